import { isBlank, textOf } from '@/domain/import/cell';
import type { ColumnChoices, ImportReport } from '@/domain/import/contract';
import { applyChoices, matchColumns } from '@/domain/import/match-columns';
import { VEHICLE_TARGETS } from '@/domain/import/named-vehicle';
import type { Problem } from '@/domain/problem';
import { readerFor } from '@server/crud/reader';
import type { Remember } from '@server/platform/http/idempotency';
import { Refusal } from '@server/platform/refusal';
import { withCustomTargets } from './custom-targets';
import { noFindings, type Findings } from './findings';
import { logImport, recallChoices, rememberChoices } from './import-log';
import type { ImportRun } from './import-run';
import type { Importer } from './importer';
import { openSheet, type OpenSheet } from './open-sheet';
import { readTable } from './read-table';
import type { Table } from './table';
import { buildReport } from './report';

export interface ImportResult {
  report: ImportReport;
  table: Table;
  findings: Findings;
}

/** A count of rows starts again in each sheet or block, and so repeats as vehicles' numbers do. */
function isRowCounter({ firstRows, vehicleColumn, placeOf }: OpenSheet, index: number): boolean {
  if (Object.keys(vehicleColumn?.choices ?? {}).length > 0) return true;
  const numbered = firstRows.filter(({ cells }) => !isBlank(cells[index]));
  const distinct = new Set(
    numbered.map(({ number, cells }) => `${placeOf(number).sheet} ${textOf(cells[index])}`),
  );
  return numbered.length > 1 && distinct.size === numbered.length;
}

/** Reads the table with the detected mapping of columns, overridden by each set of choices in order. */
function readMapped(
  run: ImportRun,
  { format, mostRows }: Importer,
  sheet: OpenSheet,
  layers: ColumnChoices[],
): Promise<Table> {
  const { targets } = format;
  const { headers, layout } = sheet.start;
  const { vehicleColumn, firstRows } = sheet;
  const written = headers.slice(0, vehicleColumn?.index);
  const mapping = matchColumns(targets, written, layout, firstRows);
  const isHeaded = mapping.has('vehicleId');
  // A column that has a custom field's name is that field's, whatever its values look like.
  const named = targets.flatMap(({ name, label }) =>
    label && mapping.has(name) ? [[name, mapping.get(name)]] : [],
  );
  format.weigh?.(mapping, { targets, headers: written, layout, rows: firstRows });
  if (!isHeaded && isRowCounter(sheet, mapping.get('vehicleId') ?? -1)) mapping.delete('vehicleId');
  // A column's values may have shown that it names the vehicle, though its header did not.
  const isNamed = VEHICLE_TARGETS.some((name) => mapping.has(name));
  for (const choices of [
    Object.fromEntries(named) as ColumnChoices,
    isNamed ? {} : (vehicleColumn?.choices ?? {}),
    ...layers,
  ]) {
    const column = applyChoices(mapping, choices, targets, headers);
    if (column !== undefined)
      throw new Refusal({ code: 'unknownColumn', field: 'columns', params: { column } });
  }
  return readTable(run, sheet, { targets, mapping, mostRows });
}

function firstQuestion({ questions: [question] }: Table): Problem | undefined {
  return question && { code: question.code, field: question.field, params: question.params };
}

function mappingOf({ format }: Importer, { columns }: Table): ColumnChoices {
  const indexOf = (name: string): number | null =>
    columns.find(({ target }) => target.name === name)?.index ?? null;
  return Object.fromEntries(format.targets.map(({ name }) => [name, indexOf(name)]));
}

/** Takes a file from its bytes to its report, and stores its rows unless it is a dry run or is refused. */
export async function importFile(
  request: ImportRun,
  declared: Importer,
  remember: Remember,
): Promise<ImportResult> {
  const chosen = (request.options.update && declared.updating) || declared;
  const importer = withCustomTargets(chosen, request.actor.business);
  const { resource, format } = importer;
  const sheet = await openSheet(request, format);
  const recalled = await recallChoices(readerFor(request), resource, sheet);
  // A field may have left the declaration since.
  const kept = Object.entries(recalled ?? {}).filter(([name]) =>
    format.targets.some((target) => target.name === name),
  );
  const layers = [Object.fromEntries(kept), request.options.columns ?? {}];
  const run = {
    ...request,
    options: { ...request.options, columns: Object.assign({}, ...layers) as ColumnChoices },
  };

  const detected = await readMapped(run, importer, sheet, layers);
  const review = detected.questions.length === 0 ? importer.review?.(run, detected) : undefined;
  const table = review ? await readMapped(run, importer, sheet, [...layers, review.choices]) : detected;
  const isEmpty = table.rows.length + table.skipped === 0;
  const obstacle: Problem | undefined = isEmpty
    ? { code: 'noRows', field: 'file' }
    : (review?.obstacle ?? importer.findGap(table, run.options) ?? firstQuestion(table));

  const reportOf = (found: Findings): ImportReport =>
    buildReport(run, importer, table, found, recalled !== undefined);
  const findings = obstacle
    ? { ...noFindings(), obstacle }
    : await importer.load(run, table, async (work, found) => {
        await logImport(work, run, resource, table, found);
        const wasChosen = Object.keys(request.options.columns ?? {}).length > 0;
        if (wasChosen) await rememberChoices(work, resource, sheet, mappingOf(importer, table));
        await remember(work.db, { data: reportOf(found) });
      });
  return { table, findings, report: reportOf(findings) };
}
