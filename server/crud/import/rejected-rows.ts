import { stringify } from 'csv-stringify/sync';
import type { Cell } from '@/domain/import/cell';
import type { Resource } from '@/schema/resource';
import { csvText, unguardedText } from '@/schema/sheet-columns';
import { fieldLabel, problemMessage, type Translate } from '@/schema/wording';
import type { ImportResult } from './import-file';

/**
 * The rows with errors as they were written, under their headers, each with its number and its reasons. What was
 * above the header stays, and so does the delimiter, so that the mended file is read as the first one was.
 */
export async function* rejectedRows(
  { sheet, findings }: ImportResult,
  resource: Resource,
  translate: Translate,
): AsyncGenerator<string> {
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

  yield '\ufeff';
  for await (const batch of sheet.batches()) {
    const rows = batch.flatMap(({ number, cells }) => {
      if (number === sheet.headerRow && sheet.start.hasHeaderRow) return [widened(cells, captions)];
      if (number <= sheet.headerRow) return sheet.start.isInSection ? [cells] : [];
      const messages = reasons.get(number);
      return messages ? [widened(cells, [number, messages.join(' ')])] : [];
    });
    yield stringify(
      rows.map((cells) => cells.map(guarded)),
      { delimiter: sheet.delimiter ?? ',', record_delimiter: 'windows', quoted_match: /[,;\t\r\n]/ },
    );
  }
}
