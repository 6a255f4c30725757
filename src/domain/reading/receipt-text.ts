import { plainText } from '@/domain/import/words';
import { boxAround, type Box } from './reading';

/** A character as it was recognised. */
export interface Glyph {
  text: string;
  chance: number;
  box: Box;
}

/** A row of print, from left to right, with two spaces between its columns. */
export interface Row {
  /** Counted from the top. */
  index: number;
  /** In lower case and without accents. */
  text: string;
  /** The text, or for a figure that stands alone, the caption in the row above it. */
  words: string;
  /** One for each place in `text`. */
  glyphs: Glyph[];
}

/** A stretch of a row. */
export interface Span {
  row: Row;
  start: number;
  end: number;
}

/** One way to read a printed number: 1.250 is both 1.25 and 1250. */
export interface Numeral extends Span {
  value: number;
  decimals: number;
  /** Whether its last 1 was taken for a litre sign. */
  endsInLitreSign?: boolean;
}

const LONE_FIGURE = /^\W*(?:eur|usd|gbp)? *\d[\d., ]*(?:eur|usd|gbp)?\W*$/;

/** Far more characters than a till prints in a row. What is beside a number is searched for each number. */
const WIDEST_ROW = 300;

export function rowsOf(printed: readonly (readonly Glyph[])[]): Row[] {
  const rows = printed.map((row, index) => {
    const glyphs = row.slice(0, WIDEST_ROW).flatMap((glyph) =>
      plainText(glyph.text.replace('。', '.').replace('×', 'x'))
        .split('')
        .map((text) => ({ ...glyph, text })),
    );
    const text = glyphs
      .map((glyph) => glyph.text)
      .join('')
      .replace(/(?<=\d[.,]?)o(?![a-z])|(?<=\d[.,]?)o(?=o)|(?<=\d[.,]o)o|(?<![a-z])o(?=[.,]\d)/g, '0')
      .replace(/(?<=[a-z]{2})[06](?=[a-z]{2})/g, 'o');
    return { index, text, glyphs };
  });
  return rows.map((row) => {
    const above = rows[row.index - 1]?.text ?? '';
    return { ...row, words: LONE_FIGURE.test(row.text) && !/\d/.test(above) ? above : row.text };
  });
}

export const textBefore = ({ row, start }: Span): string => row.text.slice(0, start);
export const textAfter = ({ row, end }: Span): string => row.text.slice(end);
export const isSameSpan = (a: Span, b: Span): boolean =>
  a.row === b.row && a.start < b.end && b.start < a.end;

export function boxOfSpan({ row, start, end }: Span): Box {
  return boxAround(row.glyphs.slice(start, end).map((glyph) => glyph.box));
}

/** The chance of its least certain letter or digit. */
export function chanceOfSpan({ row, start, end }: Span): number {
  const glyphs = row.glyphs.slice(start, end).filter((glyph) => /\w/.test(glyph.text));
  return Math.min(1, ...glyphs.map((glyph) => glyph.chance));
}

/** Where a pattern matches, which must have the `g` flag. */
export function spansOf(rows: readonly Row[], pattern: RegExp): (Span & { match: RegExpExecArray })[] {
  return rows.flatMap((row) =>
    [...row.text.matchAll(pattern)].map((match) => ({
      row,
      start: match.index,
      end: match.index + match[0].length,
      match,
    })),
  );
}

const NUMBERS = [
  /\d+(?:[.,']\d+)*/g,
  // A mark takes a whole cell of a till's print, and so is read with a space beside it.
  /(?<![\d.,])\d+(?: [.,] ?|[.,] )\d+(?:[.,] ?\d+)?/g,
  /(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)/g,
];
const GROUPED = /^[1-9]\d{0,2}(?:([.,'])\d{3})(?:\1\d{3})*$/;
const MOST_DIGITS = 10;

function readingsOf(printed: string): Pick<Numeral, 'value' | 'decimals'>[] {
  const text = printed.replaceAll(' ', '');
  const digits = text.replace(/\D/g, '');
  if (digits.length > MOST_DIGITS || /^0\d{3,}$/.test(text)) return [];
  const whole = { value: Number(digits), decimals: 0 };
  const [, head, mark = '', tail = ''] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  if (head === undefined) return [whole];
  const hasDecimals = /^\d+$/.test(head) || (GROUPED.test(head) && !head.includes(mark));
  return [
    ...(hasDecimals ? [{ value: whole.value / 10 ** tail.length, decimals: tail.length }] : []),
    ...(GROUPED.test(text) ? [whole] : []),
  ];
}

/** Every reading of every number that could be a quantity or money. Times, dates and rates are not. */
export function numeralsOf(row: Row): Numeral[] {
  const spans = NUMBERS.map((pattern) => spansOf([row], pattern));
  const [plain = [], spaced = [], grouped = []] = spans;
  const unbroken = plain.filter(
    (span) => /[.,]/.test(span.match[0]) || !spaced.some((other) => isSameSpan(span, other)),
  );
  return [...unbroken, ...spaced, ...grouped].flatMap(({ match, ...span }) => {
    const [printed] = match;
    if (/^ ?%/.test(textAfter(span))) return [];
    const isWhole = /^\d+$/.test(printed);
    if (isWhole && (/\d[:/-]$/.test(textBefore(span)) || /^[:/-]\d/.test(textAfter(span)))) return [];
    const litres = /[.,] ?\d{2,3}1$/.test(printed) ? readingsOf(printed.slice(0, -1)).slice(0, 1) : [];
    return [
      ...readingsOf(printed).map((reading) => ({ ...span, ...reading })),
      ...litres.map((reading) => ({ ...span, ...reading, endsInLitreSign: true })),
    ];
  });
}

/** The percentages in print that could be rates of tax, as shares. */
export function ratesOf(rows: readonly Row[]): number[] {
  return spansOf(rows, /(?<![\d.,])(\d{1,2})(?:[.,] ?(\d{1,3}))? ?%/g)
    .map(({ match }) => Number(`${match[1]}.${match[2] ?? 0}`) / 100)
    .filter((rate) => rate >= 0.04 && rate <= 0.28);
}
