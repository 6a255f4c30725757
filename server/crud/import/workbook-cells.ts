import type { Cell, Merge, SheetRow } from '@/domain/import/cell';
import { EXCEL_EPOCH, fromExcelDays } from '@/domain/import/dates';

/** What each reader of workbooks gives. `merges` is complete once the rows have been read. */
export interface WorkbookSheet {
  name: string;
  isHidden: boolean;
  rows: AsyncIterable<SheetRow[]> | Iterable<Iterable<SheetRow>>;
  merges: Merge[];
}

/** What a cell's format makes of its number. */
export type NumberStyle = 'plain' | 'percent' | 'date' | 'dateTime';

const MAC_EPOCH = Date.UTC(1904, 0, 1);
const LAST_EXCEL_DAY = 2_958_465;

export function builtInStyle(id: number): NumberStyle {
  const isIn = (first: number, last: number): boolean => id >= first && id <= last;
  if (isIn(18, 22) || isIn(32, 35) || isIn(45, 47) || isIn(55, 56)) return 'dateTime';
  if (isIn(14, 17) || isIn(27, 36) || isIn(50, 58)) return 'date';
  return isIn(9, 10) ? 'percent' : 'plain';
}

export function customStyle(code: string): NumberStyle {
  const symbols = code.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '');
  if (/[0#]/.test(symbols) && !/ss/i.test(symbols)) return symbols.includes('%') ? 'percent' : 'plain';
  if (/[hs]/i.test(symbols)) return 'dateTime';
  return /[dmy]/i.test(symbols) ? 'date' : 'plain';
}

export function numberCell(value: number, style: NumberStyle, countsFrom1904: boolean): Cell {
  if ((style === 'date' || style === 'dateTime') && value >= 0 && value <= LAST_EXCEL_DAY) {
    const date = new Date((countsFrom1904 ? MAC_EPOCH : EXCEL_EPOCH) + fromExcelDays(value));
    return { date, hasTime: style === 'dateTime' || value % 1 !== 0 };
  }
  // Excel shows 15 digits, and keeps a few more that are noise.
  const shown = style === 'percent' ? value * 100 : value;
  return Number.isInteger(shown) ? shown : Number(shown.toPrecision(15));
}
