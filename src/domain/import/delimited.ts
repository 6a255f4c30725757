import type { SheetRow } from './cell';

/*
 * A CSV parser that relaxes its rules on quotes lets a stray one swallow the rows after it, and says nothing.
 * Here a quote opens a quoted cell only if its partner closes one. Any other is a character.
 */

export const DELIMITERS = [',', ';', '\t', '|'] as const;

/** Cells past this many in a row are dropped. */
export const MOST_COLUMNS = 500;

const LINE_END = /\r\n?|\n/g;
const [QUOTE, SPACE, LINE_FEED, RETURN] = [34, 32, 10, 13];

/** Excel's `sep=` line names the delimiter, and is no row. */
export function splitSeparatorLine(text: string): { delimiter?: string; body: string } {
  const line = /^"?sep=(.)"?[,;\t]*(\r\n?|\n)/i.exec(text);
  return line ? { delimiter: line[1], body: text.slice(line[0].length) } : { body: text };
}

function lineEndFrom(text: string, from: number): number {
  LINE_END.lastIndex = from;
  return LINE_END.exec(text)?.index ?? text.length;
}

export function* delimitedRows(text: string, delimiter: string): Generator<SheetRow> {
  const separator = delimiter.charCodeAt(0);
  const endsCell = (at: number): boolean => {
    const code = text.charCodeAt(at);
    return code === separator || code === LINE_FEED || code === RETURN || at >= text.length;
  };
  const pastSpaces = (from: number): number => {
    let at = from;
    while (text.charCodeAt(at) === SPACE) at++;
    return at;
  };
  let [rowStart, firstLineEnd, width] = [0, 0, 0];

  /** Two stray quotes can pair up across lines. Each of those lines is then a whole row by itself. */
  const spansWholeRows = (open: number, close: number): boolean =>
    width > 2 &&
    open < firstLineEnd &&
    close > firstLineEnd &&
    text
      .slice(rowStart, lineEndFrom(text, close))
      .split(LINE_END)
      .every((line, index) => (index > 0 && line === '') || line.split(delimiter).length >= width);

  const closingQuote = (open: number): number | undefined => {
    let close = text.indexOf('"', open + 1);
    while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
    return close >= 0 && endsCell(pastSpaces(close + 1)) && !spansWholeRows(open, close) ? close : undefined;
  };

  for (let at = 0, number = 1; at < text.length; number++) {
    const cells: string[] = [];
    rowStart = at;
    firstLineEnd = lineEndFrom(text, at);
    do {
      const open = pastSpaces(at);
      const close = text.charCodeAt(open) === QUOTE ? closingQuote(open) : undefined;
      let end = close === undefined ? open : close + 1;
      while (!endsCell(end)) end++;
      if (cells.length < MOST_COLUMNS) {
        cells.push(
          close === undefined ? text.slice(open, end) : text.slice(open + 1, close).replaceAll('""', '"'),
        );
      }
      at = end + 1;
    } while (text.charCodeAt(at - 1) === separator);
    if (text.charCodeAt(at - 1) === RETURN && text.charCodeAt(at) === LINE_FEED) at++;
    if (cells.length > 1) width = cells.length;
    yield { number, cells };
  }
}
