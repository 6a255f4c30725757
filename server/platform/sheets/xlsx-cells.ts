import { DAY } from '@/domain/calendar';
import { csvText, type DateCell, type SheetCell } from '@/schema/sheet-columns';

export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

const DAY_ZERO = Date.UTC(1899, 11, 30);
/** Excel takes 1900 for a leap year, so programs disagree on what earlier day numbers mean. */
const FIRST_AGREED_DAY = 61;
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
};

/** What XML cannot hold, and the start of text that a reader would take for such an escape. */
const NEEDS_CODE = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]|_(?=x[\da-fA-F]{4}_)/gu;

export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"\r]/g, (character) => ENTITIES[character] ?? '')
    .replace(
      NEEDS_CODE,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
}

/** 0 is A, and 26 is AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

function dateValue(cell: DateCell): number | string {
  const days = (cell.date.getTime() - DAY_ZERO) / DAY;
  return days >= FIRST_AGREED_DAY ? days : csvText(cell);
}

/** Text is always written as a string, so that no program takes it for a formula. */
export function cellXml(address: string, cell: SheetCell, style: number): string {
  if (cell === null || cell === '') return '';
  const value = typeof cell === 'object' ? dateValue(cell) : cell;
  return typeof value === 'number'
    ? `<c r="${address}" s="${style}"><v>${value}</v></c>`
    : `<c r="${address}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is></c>`;
}
