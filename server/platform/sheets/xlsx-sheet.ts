import { DAY } from '@/domain/calendar';
import { columnLetters } from '@/domain/import/cell';
import { csvText, type DateCell, type SheetCell } from '@/schema/sheet-columns';
import type { Column, ColumnFormat, Sheet } from './sheet';

const HEADER_STYLES = { text: 1, figure: 2 };
const FIRST_COLUMN_STYLE = 3;
const FIRST_CUSTOM_FORMAT = 164;

/** Text keeps clear of the figure before it. A figure's header stands over it, and clear of the filter's button. */
const TEXT_ALIGNMENT = '<alignment horizontal="left" indent="1"/>';
const FIGURE_HEADER_ALIGNMENT = '<alignment horizontal="right" indent="2"/>';

function formatCode(format: ColumnFormat): string {
  if (format.type !== 'number')
    return { text: '@', date: 'yyyy\\-mm\\-dd', dateTime: 'yyyy\\-mm\\-dd\\ hh:mm:ss' }[format.type];
  if (format.decimals === undefined) return 'General';
  return (format.grouped ? '#,##0' : '0') + (format.decimals > 0 ? `.${'0'.repeat(format.decimals)}` : '');
}

/** Gives each format that a workbook uses its number. */
export class Styles {
  readonly #codes: string[] = [];

  of(format: ColumnFormat): number {
    const code = formatCode(format);
    if (!this.#codes.includes(code)) this.#codes.push(code);
    return FIRST_COLUMN_STYLE + this.#codes.indexOf(code);
  }

  toXml(): string {
    const formats = this.#codes.map(
      (code, index) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + index}" formatCode="${code}"/>`,
    );
    const columns = this.#codes.map(
      (code, index) =>
        `<xf numFmtId="${FIRST_CUSTOM_FORMAT + index}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1">${code === '@' ? TEXT_ALIGNMENT : ''}</xf>`,
    );
    return [
      `${XML_HEAD}<styleSheet xmlns="${MAIN_NAMESPACE}">`,
      `<numFmts count="${formats.length}">${formats.join('')}</numFmts>`,
      '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>',
      '<font><b/><sz val="11"/><color rgb="FFFFFFFF"/><name val="Calibri"/></font></fonts>',
      // The first two fills are fixed by the standard.
      '<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>',
      '<fill><patternFill patternType="solid"><fgColor rgb="FF1D4BA3"/></patternFill></fill></fills>',
      '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
      '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
      `<cellXfs count="${FIRST_COLUMN_STYLE + columns.length}"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>`,
      ...[TEXT_ALIGNMENT, FIGURE_HEADER_ALIGNMENT].map(
        (alignment) =>
          `<xf numFmtId="0" fontId="1" fillId="2" borderId="0" xfId="0" applyFont="1" applyFill="1" applyAlignment="1">${alignment}</xf>`,
      ),
      `${columns.join('')}</cellXfs>`,
      '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
    ].join('');
  }
}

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

function dateValue(cell: DateCell): number | string {
  const days = (cell.date.getTime() - DAY_ZERO) / DAY;
  return days >= FIRST_AGREED_DAY ? days : csvText(cell);
}

/** Text is always written as a string, so that no program takes it for a formula. */
function cellXml(address: string, cell: SheetCell, style: number): string {
  if (cell === null || cell === '') return '';
  const value = typeof cell === 'object' ? dateValue(cell) : cell;
  return typeof value === 'number'
    ? `<c r="${address}" s="${style}"><v>${value}</v></c>`
    : `<c r="${address}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is></c>`;
}

/** The most that Excel opens, with the header. */
export const SHEET_ROWS = 1_048_576;

const WIDTHS = { text: 16, number: 12, date: 12, dateTime: 20 };
const FILTER_BUTTON_WIDTH = 5;
const LONGEST_CHOICE_LIST = 255;

const FROZEN_HEADER =
  '<sheetViews><sheetView workbookViewId="0">' +
  '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>' +
  '</sheetView></sheetViews>';

function widthOf({ header, format, width }: Column): number {
  const wideCharacters = header.match(/\p{Script=Han}/gu)?.length ?? 0;
  return Math.max(width ?? WIDTHS[format.type], header.length + wideCharacters + FILTER_BUTTON_WIDTH);
}

function choiceLists(columns: readonly Column[]): string {
  const lists = columns.flatMap(({ choices = [] }, index) => {
    const list = choices.join(',');
    if (!list || list.length > LONGEST_CHOICE_LIST || choices.some((choice) => /[,"]/.test(choice)))
      return [];
    const letters = columnLetters(index);
    const range = `${letters}2:${letters}${SHEET_ROWS}`;
    return `<dataValidation type="list" allowBlank="1" sqref="${range}"><formula1>"${escapeXml(list)}"</formula1></dataValidation>`;
  });
  return lists.length > 0
    ? `<dataValidations count="${lists.length}">${lists.join('')}</dataValidations>`
    : '';
}

/** The XML of one worksheet: `start`, any number of `rows`, then `end`. */
export class SheetXml {
  #lastRow = 1;
  readonly #columns: (Column & { letters: string; style: number })[];
  readonly #cellStyles: (number | undefined)[][];

  constructor({ columns, formats = [] }: Sheet, styles: Styles) {
    this.#cellStyles = formats.map((row) => row.map((format) => format && styles.of(format)));
    this.#columns = columns.map((column, index) => ({
      ...column,
      letters: columnLetters(index),
      style: styles.of(column.format),
    }));
  }

  /** How many more rows fit. */
  get room(): number {
    return SHEET_ROWS - this.#lastRow;
  }

  /** The cells that the filters cover. */
  get range(): string {
    return `$A$1:$${columnLetters(this.#columns.length - 1)}$${this.#lastRow}`;
  }

  start(): string {
    const widths = this.#columns.map(
      (column, index) =>
        `<col min="${index + 1}" max="${index + 1}" width="${widthOf(column)}" style="${column.style}" customWidth="1"/>`,
    );
    const headers = this.#columns.map(({ letters, header, format }) =>
      cellXml(`${letters}1`, header, HEADER_STYLES[format.type === 'text' ? 'text' : 'figure']),
    );
    return `${XML_HEAD}<worksheet xmlns="${MAIN_NAMESPACE}">${FROZEN_HEADER}<cols>${widths.join('')}</cols><sheetData><row r="1">${headers.join('')}</row>`;
  }

  rows(rows: readonly SheetCell[][]): string {
    let xml = '';
    for (const cells of rows) {
      const own = this.#cellStyles[this.#lastRow - 1];
      const row = ++this.#lastRow;
      const written = this.#columns.map(({ letters, style }, index) =>
        cellXml(letters + row, cells[index] ?? null, own?.[index] ?? style),
      );
      xml += `<row r="${row}">${written.join('')}</row>`;
    }
    return xml;
  }

  end(): string {
    return `</sheetData><autoFilter ref="${this.range.replaceAll('$', '')}"/>${choiceLists(this.#columns)}</worksheet>`;
  }
}
