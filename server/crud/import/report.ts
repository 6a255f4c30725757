import { textOf } from '@/domain/import/cell';
import {
  blankReport,
  REPORT_LIMITS,
  withBlankExtras,
  type FileColumn,
  type ImportReport,
  type PreviewRow,
  type RowProblem,
  type RowWarning,
} from '@/domain/import/contract';
import { countsOf, refusalOf, type Findings } from './findings';
import type { ImportRun } from './import-run';
import type { Importer } from './importer';
import type { Table } from './read-table';

function inRowOrder(problems: RowProblem[]): RowProblem[] {
  return problems.toSorted((a, b) => a.row - b.row);
}

/** A warning is given once for each value, with the rows that have it. */
function grouped(warnings: RowProblem[]): RowWarning[] {
  const groups = new Map<string, RowWarning>();
  for (const warning of inRowOrder(warnings)) {
    const key = JSON.stringify([warning.code, warning.column, warning.value, warning.params]);
    const group = groups.get(key) ?? { ...warning, rows: [], rowCount: 0 };
    if (group.rowCount++ < REPORT_LIMITS.warningRows) group.rows.push(warning.row);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function fileColumns({ sheet, columns }: Table): FileColumn[] {
  return sheet.start.headers.map(({ text }, index) => {
    const texts = sheet.firstRows.flatMap(({ cells }) => textOf(cells[index]).slice(0, 80) || []);
    return {
      index,
      header: text,
      samples: [...new Set(texts)].slice(0, REPORT_LIMITS.samples),
      field: columns.find((column) => column.index === index)?.target.name ?? null,
    };
  });
}

function previewOf(run: ImportRun, importer: Importer, table: Table, findings: Findings): PreviewRow[] {
  if (table.questions.length > 0) return [];
  const valuesOf = importer.previewer(run, table);
  const rejected = new Set(findings.errors.map(({ row }) => row));
  return table.rows.slice(0, REPORT_LIMITS.preview).map((row) => ({
    row: row.number,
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
  const refusal = refusalOf(findings, skipErrors) ?? null;
  const counts = countsOf(table, findings);
  const { layout } = table.sheet.start;
  return {
    ...blankReport(),
    id: dryRun || refusal || counts.imported === 0 ? null : run.id,
    ...counts,
    imported: refusal && !dryRun ? 0 : counts.imported,
    errors: inRowOrder(findings.errors).slice(0, REPORT_LIMITS.errors),
    warnings: grouped([...table.warnings, ...findings.warnings]).slice(0, REPORT_LIMITS.errors),
    leftOut: grouped(findings.leftOut ?? []).slice(0, REPORT_LIMITS.errors),
    notices: findings.notices ?? [],
    questions: table.questions,
    refusal,
    layout: { id: layout.id, name: layout.name },
    remembered,
    columns: fileColumns(table),
    fields: importer.format.targets.map(({ name, required = false }) => ({ name, required })),
    reading: table.reading,
    preview: previewOf(run, importer, table, findings),
    ...withBlankExtras(findings),
  };
}
