import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Cell, SheetRow } from '@/domain/import/cell';
import type { Resource } from '@/schema/resource';
import { csvText, unguardedText } from '@/schema/sheet-columns';
import { fieldLabel, problemMessage, type Translate } from '@/schema/wording';
import type { ImportResult } from './import-file';

/**
 * The rows with errors as they were written, under their headers, each with its number and its reasons. The
 * delimiter stays, and so do the sections above the table, so that the mended file is read as the first one was.
 */
export async function* rejectedRows(
  { table, findings }: ImportResult,
  resource: Resource,
  translate: Translate,
): AsyncGenerator<string> {
  const { sheet } = table;
  const reasons = new Map<number, string[]>();
  for (const error of findings.errors) {
    reasons.set(error.row, [
      ...(reasons.get(error.row) ?? []),
      problemMessage(translate, error, resource.name),
    ]);
  }
  const width = sheet.start.headers.length;
  const guarded = (cell: Cell): string => {
    if (typeof cell !== 'string') return csvText(cell);
    return /^[-+]?[\d.,]*$/.test(cell) ? cell : csvText(sheet.delimiter ? unguardedText(cell) : cell);
  };
  // Cells past the headers go last, where the row is still seen to have too many.
  const widened = (cells: Cell[], added: Cell[]): Cell[] => [
    ...Array.from({ length: width }, (_, index) => cells[index] ?? ''),
    ...added,
    ...cells.slice(width),
  ];
  const captions = ['sourceRow', 'rowErrors'].map((name) => fieldLabel(translate, undefined, name));

  const written = (rows: Cell[][]): string =>
    stringify(
      rows.map((cells) => cells.map(guarded)),
      { delimiter: sheet.delimiter ?? ',', record_delimiter: 'windows', quoted_match: /[,;\t\r\n]/ },
    );
  const records = new Map(
    table.rows.filter(({ number }) => reasons.has(number)).map((row) => [row.number, row]),
  );
  const rejected = ({ number, cells }: SheetRow): Cell[][] => {
    const record = records.get(number);
    if (!record) return [];
    // With what it took from the rows above, which will not be there.
    const whole = [...cells];
    for (const [at, { index }] of table.columns.entries()) whole[index] = record.cells[at] ?? '';
    const { sheet: name, row } = sheet.placeOf(number);
    return [widened(whole, [name ? `${name}!${row}` : row, reasons.get(number)?.join(' ') ?? ''])];
  };

  const { headerRows, isInSection } = sheet.start;
  const headers = sheet.start.headers.map(({ text }, index) => {
    const column = table.columns.find((found) => found.index === index);
    return column && index === sheet.vehicleColumn?.index
      ? fieldLabel(translate, resource.name, column.target.name)
      : text;
  });
  yield '\ufeff';
  if (isInSection) {
    const [first = []] = sheet.parts()[0] ?? [];
    yield written(first.filter(({ outside }) => outside === 'aboveTable').map(({ cells }) => cells));
  }
  if (headerRows.length > 0) yield written([widened(headers, captions)]);
  for (const part of sheet.parts()) {
    for (const batch of part) {
      yield written(batch.flatMap(rejected));
      await setImmediate();
    }
  }
}
