/** A day, or a time to the second. `date` holds the wall clock in its UTC fields, as workbooks do. */
export interface DateCell {
  date: Date;
  hasTime: boolean;
}

/** A text file holds only text. A workbook also holds numbers and dates, which need no interpreting. */
export type Cell = string | number | DateCell;

export interface SheetRow {
  /** As a spreadsheet numbers it, empty rows included. */
  number: number;
  cells: Cell[];
}

/** Cells that a workbook shows as one. Rows are by their numbers, and columns from 0. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export function textOf(cell: Cell | undefined): string {
  if (cell === undefined) return '';
  if (typeof cell !== 'object') return String(cell).trim();
  return cell.date
    .toISOString()
    .slice(0, cell.hasTime ? 19 : 10)
    .replace('T', ' ');
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

/** Whether a cell where a number, a date or a choice belongs says that there is none. */
export function isPlaceholder(cell: Cell | undefined): boolean {
  return (
    cell === undefined || (typeof cell === 'string' && /^([-–—]*|n\/?[ad]|null|s\/[dn])$/i.test(cell.trim()))
  );
}

/** A column's letters in a spreadsheet: A, B, and after Z, AA. */
export function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}
