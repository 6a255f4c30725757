import type { StatedTotal } from '@/domain/import/contract';
import { isSummable, type SortedRows, type TableRow } from '@/domain/import/row-kinds';
import type { ImportRun } from './import-run';
import type { Table } from './table';
import { recordReader } from './records';

/** People round their totals, and a spreadsheet adds up digits that it does not show. */
function agrees(stated: number, summed: number): boolean {
  return (
    Math.abs(stated - summed) <= Math.max(Number.isInteger(stated) ? 0.5 : 0.02, Math.abs(stated) * 0.0002)
  );
}

/** What a sheet's rows of totals come to: the one that agrees with its rows, or else the grand total, or else their sum. */
function statedBy(totals: { value: number; row: number }[], summed: number): number {
  const subtotals = totals.reduce((sum, { value }) => sum + value, 0);
  const agreeing = [...totals.map(({ value }) => value), subtotals].findLast((value) =>
    agrees(value, summed),
  );
  const [before, last] = totals.slice(-2);
  const isGrand =
    before && last && (last.row - before.row <= 1 || agrees(last.value, subtotals - last.value));
  return agreeing ?? (isGrand ? last.value : subtotals);
}

/** Adds up each column for which the file states a total, in the sheets where it does. */
export async function statedTotals(
  run: ImportRun,
  table: Table,
  sheets: SortedRows[],
): Promise<StatedTotal[]> {
  const byColumn = table.byColumn.map((own) => ({ ...own, decimal: own.decimal ?? table.reading.decimal }));
  const read = recordReader({ ...table, byColumn }, run.actor.business);
  const fields = table.columns.flatMap(({ target }) => (isSummable(target) ? target.name : []));
  const amountsOf = (row: TableRow): number[] => {
    const { values } = read(row);
    return fields.map((field) => Number(values[field]) || 0);
  };
  const found = fields.map((field) => ({ field, stated: 0, summed: 0, agrees: true }));

  for (const { records, others, totals } of sheets.filter((sheet) => sheet.totals.length > 0)) {
    const sums = fields.map(() => 0);
    const stated: { amounts: number[]; row: number }[] = [];
    // Totals cover the rows above them, unless they head the table.
    const lastTotals = totals.at(-1)?.number ?? 0;
    const end = lastTotals < (records[0]?.number ?? 0) ? Infinity : lastTotals;
    for (const row of totals) {
      stated.push({ amounts: amountsOf(row), row: row.number });
      await run.advance('reading', table.rows.length, table.rows.length);
    }
    for (const row of [...records, ...others].filter(({ number }) => number < end)) {
      for (const [at, amount] of amountsOf(row).entries()) sums[at] = (sums[at] ?? 0) + amount;
      await run.advance('reading', table.rows.length, table.rows.length);
    }
    for (const [at, total] of found.entries()) {
      const own = stated
        .map(({ amounts, row }) => ({ value: amounts[at] ?? 0, row }))
        .filter(({ value }) => value !== 0);
      if (own.length === 0) continue;
      const summed = sums[at] ?? 0;
      const value = statedBy(own, summed);
      Object.assign(total, {
        stated: total.stated + value,
        summed: total.summed + summed,
        agrees: total.agrees && agrees(value, summed),
      });
    }
  }
  const rounded = (value: number): number => Math.round(value * 1000) / 1000;
  return found
    .filter(({ stated }) => stated !== 0)
    .map((total) => ({ ...total, stated: rounded(total.stated), summed: rounded(total.summed) }));
}
