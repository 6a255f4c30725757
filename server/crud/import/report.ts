import { unreadSample } from '@/domain/import/card-secrets';
import { textOf } from '@/domain/import/cell';
import {
  REPORT_LIMITS,
  withBlankExtras,
  type FileColumn,
  type ImportReport,
  type PreviewRow,
  type RowProblem,
  type RowWarning,
} from '@/domain/import/contract';
import type { Problem } from '@/domain/problem';
import { countsOf, refusalOf, type Findings } from './findings';
import type { ImportRun } from './import-run';
import type { Importer } from './importer';
import type { Table } from './table';
import { RowGroups } from './row-groups';

function inRowOrder(problems: RowProblem[]): RowProblem[] {
  return problems.toSorted((a, b) => a.row - b.row);
}

function grouped({ sheet }: Table, problems: RowProblem[]): RowWarning[] {
  const groups = new RowGroups(sheet);
  for (const problem of inRowOrder(problems)) groups.add(problem);
  return groups.list();
}

/** A refusal that names a row names its sheet too. */
function placed({ sheet }: Table, refusal: Problem): Problem {
  if (refusal.code !== 'rowsHaveErrors') return refusal;
  const place = sheet.placeOf(Number(refusal.params?.row));
  return {
    ...refusal,
    params: { ...refusal.params, row: place.sheet ? `${place.row} (${place.sheet})` : place.row },
  };
}

function fileColumns({ format }: Importer, { sheet, columns }: Table): FileColumn[] {
  return sheet.start.headers.map(({ text }, index) => {
    const target = columns.find((column) => column.index === index)?.target;
    const texts = sheet.firstRows.flatMap(({ cells: { [index]: cell = '' } }) => {
      const sample = textOf(target?.conceal?.(cell) ?? cell).slice(0, 80);
      return (format.conceal && !target ? unreadSample(sample, text) : sample) || [];
    });
    return {
      index,
      header: text,
      samples: [...new Set(texts)].slice(0, REPORT_LIMITS.samples),
      field: target?.name ?? null,
      source:
        index === sheet.vehicleColumn?.index
          ? sheet.vehicleColumn.source
          : sheet.periodColumns.find((added) => added.index === index)?.name,
    };
  });
}

function previewOf(run: ImportRun, importer: Importer, table: Table, findings: Findings): PreviewRow[] {
  if (table.questions.length > 0) return [];
  const valuesOf = importer.previewer(run, table);
  const rejected = new Set(findings.errors.map(({ row }) => row));
  const leftOut = new Set(findings.leftOut?.map(({ row }) => row));
  // An update's own rows are among its `changes`, and those that it leaves as they are may be very many.
  const rows = run.options.update
    ? table.rows.filter(
        ({ number }) => !findings.updatedRows?.has(number) && !findings.duplicates.has(number),
      )
    : table.rows;
  const shown = rows.slice(0, REPORT_LIMITS.preview).filter(({ number }) => !leftOut.has(number));
  return shown.map((row) => ({
    ...table.sheet.placeOf(row.number),
    outcome: rejected.has(row.number) ? 'error' : findings.duplicates.has(row.number) ? 'duplicate' : 'new',
    values: valuesOf(row),
  }));
}

export function buildReport(
  run: ImportRun,
  importer: Importer,
  table: Table,
  findings: Findings,
  remembered: boolean,
): ImportReport {
  const { dryRun, skipErrors } = run.options;
  const refusal = refusalOf(findings, skipErrors);
  const counts = countsOf(table, findings);
  const { sheet } = table;
  const { layout } = sheet.start;
  return {
    id: dryRun || refusal || counts.imported + counts.updated === 0 ? null : run.id,
    ...counts,
    imported: refusal && !dryRun ? 0 : counts.imported,
    updated: refusal && !dryRun ? 0 : counts.updated,
    errors: inRowOrder(findings.errors)
      .slice(0, REPORT_LIMITS.errors)
      .map((error) => ({ ...error, ...sheet.placeOf(error.row) })),
    warnings: grouped(table, [...table.warnings, ...findings.warnings]),
    leftOut: [...grouped(table, findings.leftOut ?? []), ...table.leftOut],
    notices: findings.notices ?? [],
    questions: table.questions,
    refusal: refusal ? placed(table, refusal) : null,
    layout: { id: layout.id, name: layout.name },
    remembered,
    sheets: sheet.sheets,
    statedTotals: table.statedTotals,
    columns: fileColumns(importer, table),
    fields: importer.format.targets
      .filter(({ name, rare }) => !rare || table.columns.some(({ target }) => target.name === name))
      .map(({ name, required = false }) => ({ name, required })),
    reading: { ...table.reading, encoding: sheet.encoding },
    preview: previewOf(run, importer, table, findings),
    ...withBlankExtras(findings),
  };
}
