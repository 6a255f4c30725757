import { read, set_cptable, type CellObject, type ParsingOptions } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { zipSync } from 'fflate';
import type { Cell, SheetRow } from '@/domain/import/cell';
import { MOST_COLUMNS } from '@/domain/import/delimited';
import { Refusal } from '@server/platform/refusal';
import { customStyle, numberCell, type WorkbookSheet } from './workbook-cells';
import { parseWhole } from './xml-events';
import { tooLarge, type ZipPart } from './zip-parts';

/* Every format of workbook but xlsx and xlsm, through SheetJS. It holds a whole workbook in memory, hence the limits. */

const MEGABYTE = 1024 * 1024;
const MOST = { binaryBytes: 4 * MEGABYTE, xmlBytes: 32 * MEGABYTE, cells: 1_000_000, rows: 2 ** 20 };

const OPTIONS: ParsingOptions = {
  dense: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
  UTC: true,
};

// Workbooks from before 1997 hold their text in a code page.
set_cptable(codePages);

function cellOf(cell: CellObject | undefined, countsFrom1904: boolean): Cell {
  if (cell?.t === 'e') return '#VALUE!';
  const value = cell?.v ?? '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value instanceof Date) return { date: value, hasTime: !value.toISOString().includes('T00:00:00') };
  if (typeof value === 'string' || !Number.isFinite(value)) return String(value);
  return numberCell(value, customStyle(String(cell?.z ?? '')), countsFrom1904);
}

function* rowsOf(data: (CellObject[] | undefined)[], countsFrom1904: boolean): Generator<SheetRow> {
  if (data.length > MOST.rows) throw tooLarge();
  for (const [index, row] of data.entries()) {
    if (!row) continue;
    const cells = Array.from(row.slice(0, MOST_COLUMNS), (cell) => cellOf(cell, countsFrom1904));
    yield { number: index + 1, cells: cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1) };
  }
}

function sheetsOf(content: Buffer | string, options: ParsingOptions = {}): WorkbookSheet[] {
  const { SheetNames, Sheets, Workbook } = read(content, { ...OPTIONS, ...options });
  return SheetNames.map((name, position) => {
    const sheet = Sheets[name];
    if (!sheet) throw new RangeError('A sheet could not be read.');
    return {
      name,
      isHidden: Boolean(Workbook?.Sheets?.[position]?.Hidden),
      rows: [rowsOf(sheet['!data'] ?? [], Boolean(Workbook?.WBProps?.date1904))],
      merges: (sheet['!merges'] ?? []).map(({ s, e }) => ({
        top: s.r + 1,
        bottom: e.r + 1,
        left: s.c,
        right: e.c,
      })),
    };
  });
}

function locked(): Refusal {
  return new Refusal({ code: 'oldWorkbook', field: 'file' });
}

/** An xls, or a newer workbook with a password, which is wrapped as one. */
export function binarySheets(bytes: Buffer): WorkbookSheet[] {
  if (bytes.length > MOST.binaryBytes) throw tooLarge();
  try {
    return sheetsOf(bytes);
  } catch (error) {
    throw /password|encrypt/i.test(String(error)) ? locked() : error;
  }
}

/** The text of an HTML table stays text, so that its numbers and dates are read as those of a CSV are. */
export function markupSheets(text: string): WorkbookSheet[] {
  if (text.length > MOST.binaryBytes) throw tooLarge();
  return sheetsOf(text.trimStart(), { type: 'string', raw: true });
}

/** An ods writes a run of equal cells or rows once, with a count, and the library would make each of them. */
async function requireFewCells(content: ZipPart | undefined): Promise<void> {
  let [room, rows] = [MOST.cells, 1];
  await parseWhole(content, {
    open(name, attributes) {
      if (name !== 'table-row' && name !== 'table-cell') return;
      const given = Object.entries(attributes());
      const count = Math.max(1, Number(given.find(([key]) => key.endsWith('-repeated'))?.[1]) || 1);
      if (name === 'table-row') rows = count;
      else if (given.some(([key]) => key.endsWith('value-type')) && (room -= rows * count) < 0)
        throw tooLarge();
    },
  });
}

/** An ods or an xlsb. The library trusts the sizes that an archive declares, so it gets the parts already unpacked. */
export async function zippedSheets(parts: Map<string, ZipPart>): Promise<WorkbookSheet[]> {
  const unpacked: Record<string, Buffer> = {};
  let room = parts.has('content.xml') ? MOST.xmlBytes : MOST.binaryBytes;
  for (const [path, part] of parts) {
    if (!/\.(xml|rels|bin)$/.test(path)) continue;
    if ((room -= part.size) < 0) throw tooLarge();
    const chunks: Buffer[] = [];
    for await (const chunk of part.unpack()) chunks.push(chunk);
    unpacked[path] = Buffer.concat(chunks);
  }
  if (unpacked['meta-inf/manifest.xml']?.includes('encryption-data')) throw locked();
  await requireFewCells(parts.get('content.xml'));
  return sheetsOf(Buffer.from(zipSync(unpacked, { level: 0 }).buffer));
}
