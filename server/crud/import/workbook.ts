import { posix } from 'node:path';
import { decode } from 'saxen';
import { EXCEL_EPOCH } from '@/domain/import/dates';
import { Refusal } from '@server/platform/refusal';
import { CellText, parseWhole } from './xml-events';
import { listParts, type ZipPart } from './zip-parts';

/** What a cell's format makes of its number. */
export type NumberStyle = 'plain' | 'percent' | 'date' | 'dateTime';

export interface Workbook {
  /** The visible ones, in order. */
  sheets: { name: string; part: ZipPart }[];
  strings: string[];
  styles: NumberStyle[];
  epoch: number;
}

const MAC_EPOCH = Date.UTC(1904, 0, 1);
const MOST_STRING_BYTES = 80 * 1024 * 1024;
const MOST_SHEETS = 50;

function builtInStyle(id: number): NumberStyle {
  const isIn = (first: number, last: number): boolean => id >= first && id <= last;
  if (isIn(18, 22) || isIn(32, 35) || isIn(45, 47) || isIn(55, 56)) return 'dateTime';
  if (isIn(14, 17) || isIn(27, 36) || isIn(50, 58)) return 'date';
  return isIn(9, 10) ? 'percent' : 'plain';
}

function customStyle(code: string): NumberStyle {
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '');
  if (/[0#]/.test(symbols) && !/ss/i.test(symbols)) return symbols.includes('%') ? 'percent' : 'plain';
  if (/[hs]/i.test(symbols)) return 'dateTime';
  return /[dmy]/i.test(symbols) ? 'date' : 'plain';
}

async function readStyles(part: ZipPart | undefined): Promise<NumberStyle[]> {
  const custom = new Map<number, NumberStyle>();
  const styles: NumberStyle[] = [];
  let isInCellFormats = false;
  await parseWhole(part, {
    open(name, attributes) {
      if (name === 'cellXfs') isInCellFormats = true;
      if (name !== 'numFmt' && !(name === 'xf' && isInCellFormats)) return;
      const { numFmtId, formatCode = '' } = attributes();
      const id = Number(numFmtId);
      if (name === 'numFmt') custom.set(id, customStyle(decode(formatCode)));
      else styles.push(custom.get(id) ?? builtInStyle(id));
    },
    close(name) {
      if (name === 'cellXfs') isInCellFormats = false;
    },
  });
  return styles;
}

async function readStrings(part: ZipPart | undefined): Promise<string[]> {
  if (part && part.size > MOST_STRING_BYTES) throw new Refusal({ code: 'workbookTooLarge', field: 'file' });
  const strings: string[] = [];
  const text = new CellText();
  await parseWhole(part, {
    open: (name) => text.open(name),
    text: (piece) => text.add(piece),
    close(name) {
      text.close(name);
      if (name === 'si') strings.push(text.take());
    },
  });
  return strings;
}

/**
 * Reads what a workbook's sheets depend on. We read the format ourselves, a piece at a time, because libraries
 * hold a whole sheet in memory, and trust the sizes that the archive declares.
 */
export async function openWorkbook(zip: Buffer): Promise<Workbook> {
  const parts = await listParts(zip);
  if (!parts.has('xl/workbook.xml')) throw new Refusal({ code: 'notATable', field: 'file' });

  // By the relation's id, and by the last word of its type.
  const related = new Map<string, ZipPart | undefined>();
  await parseWhole(parts.get('xl/_rels/workbook.xml.rels'), {
    open(_name, attributes) {
      const { Id = '', Type = '', Target = '' } = attributes();
      const part = parts.get(posix.resolve('/xl', Target).slice(1).toLowerCase());
      related.set(Id, part).set(posix.basename(Type), part);
    },
  });

  const sheets: Workbook['sheets'] = [];
  let epoch = EXCEL_EPOCH;
  await parseWhole(parts.get('xl/workbook.xml'), {
    open(element, attributes) {
      const { name = '', state = 'visible', date1904, ...others } = attributes();
      if (date1904 === '1' || date1904 === 'true') epoch = MAC_EPOCH;
      if (element !== 'sheet' || state !== 'visible' || sheets.length >= MOST_SHEETS) return;
      const part = related.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (part && !sheets.some((sheet) => sheet.part === part)) sheets.push({ name: decode(name), part });
    },
  });
  return {
    sheets,
    epoch,
    strings: await readStrings(related.get('sharedStrings')),
    styles: await readStyles(related.get('styles')),
  };
}
