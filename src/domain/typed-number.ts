import { NUMBER_STYLE, readDecimal, tidyDigits } from './decimal';

/** What a box is for, which says how a lone point or comma in it is to be read. */
export interface NumberContext {
  language: string;
  /** The most decimals that people give such a figure: 0 for a count, 1 for an odometer, 3 for a pump. */
  decimals: number;
  max?: number;
  /** The last value, or another of the size to expect. */
  last?: number | null;
}

/** A text with its mark taken as the decimal one, and as a thousands mark. */
export type Readings = [small: number, large: number];

const ONE_MARK = /^[-−+]?[1-9]\d*(?<mark>[.,])(?<tail>\d+)$/;
const ONE_GROUP = /^[-−+]?\d{1,3}[.,]\d{3}$/;
/** A figure within this factor of the last value is of the same size. */
const SAME_SIZE = 4;

/** A number as its box shows it. */
export function writeNumber(value: number, language: string, grouped = true): string {
  const useGrouping = grouped && NUMBER_STYLE.useGrouping;
  return value.toLocaleString(language, { ...NUMBER_STYLE, useGrouping, maximumFractionDigits: 10 });
}

/** The text without the unit, or its parts: a price is printed as `$2.48/gal`. */
export function withoutUnit(text: string, unit = ''): string {
  return unit.split(/(\/)/).reduce((rest, part) => rest.replace(part, ''), text);
}

/** Both readings of a text that has one mark between digits, whatever the language. */
export function readingsOf(text: string): Readings | undefined {
  const digits = tidyDigits(text);
  const [small, large] = [readDecimal(digits), readDecimal(digits.replace(/[.,]/, ''))];
  return ONE_MARK.test(digits) && small !== undefined && large !== undefined ? [small, large] : undefined;
}

/** Reads what a person typed: a number, two readings to choose between, or nothing if it is no number. */
export function readNumber(text: string, context: NumberContext): number | Readings | undefined {
  const { language, decimals, max = Infinity, last } = context;
  const digits = tidyDigits(text);
  const readings = readingsOf(digits);
  if (!readings) return readDecimal(digits);
  if (typeof last === 'number' && digits === writeNumber(last, language)) return last;

  const [small, large] = readings;
  const { mark = '', tail = '' } = ONE_MARK.exec(digits)?.groups ?? {};
  const isThousandsMark = (1000).toLocaleString(language, NUMBER_STYLE).includes(mark);
  const isLikeLast = (value: number): boolean =>
    Boolean(last && value / last <= SAME_SIZE && value / last >= 1 / SAME_SIZE);

  if (!ONE_GROUP.test(digits)) {
    // Adding a digit to 48,210, or deleting one, leaves its thousands mark out of place.
    const mayBeStray = isThousandsMark && decimals > 0 && tail.length > decimals && large <= max;
    return mayBeStray ? readings : small;
  }
  if (decimals < 3) {
    if (isThousandsMark) return large;
    if (isLikeLast(small)) return readings;
    return decimals < 2 || isLikeLast(large) ? large : readings;
  }
  if (large > max || isLikeLast(small)) return small;
  if (isThousandsMark) return isLikeLast(large) ? large : readings;
  return isLikeLast(large) ? readings : small;
}
