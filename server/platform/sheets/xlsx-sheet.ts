import type { SheetCell } from '@/schema/sheet-columns';
import type { Column, Sheet } from './sheet';
import { cellXml, columnLetters, escapeXml, MAIN_NAMESPACE, XML_HEAD } from './xlsx-cells';
import { HEADER_STYLE, type Styles } from './xlsx-styles';

/** The most that Excel opens, with the header. */
export const SHEET_ROWS = 1_048_576;

const WIDTHS = { text: 16, number: 12, date: 12, dateTime: 20 };
const FILTER_BUTTON_WIDTH = 4;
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
    const headers = this.#columns.map(({ letters, header }) => cellXml(`${letters}1`, header, HEADER_STYLE));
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
