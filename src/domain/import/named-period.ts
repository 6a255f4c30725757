import { textOf, type SheetRow } from './cell';
import { readMonth, readWrittenDate } from './dates';
import { filledCells } from './header-rows';
import { isPeriod } from './named-vehicle';

/* A month's sheet may date its rows by the day alone, and name the month and the year once. */

export const PERIOD_PARTS = ['month', 'year'] as const;

export type Period = Partial<Record<(typeof PERIOD_PARTS)[number], number>>;

function onlyOne(values: number[]): number | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

function periodIn(texts: string[]): Period {
  const monthsIn = (text: string): number[] =>
    (
      text.match(
        /\d\d?(?=月)|\b\d\d?(?=[-/.](?:19|20)\d\d\b)|(?<=\b(?:19|20)\d\d[-/.])\d\d?\b|\p{L}{3,}/gu,
      ) ?? []
    ).flatMap((word) => readMonth(word)?.month ?? []);
  const yearsIn = (text: string): number[] => (text.match(/(?<![\d-])(19|20)\d\d(?!\d)/g) ?? []).map(Number);
  // A year beside the month goes before any other, which may be the vehicle's.
  const years = texts.filter((text) => monthsIn(text).length > 0).flatMap(yearsIn);
  return {
    month: onlyOne(texts.flatMap(monthsIn)),
    year: onlyOne(years.length > 0 ? years : texts.flatMap(yearsIn)),
  };
}

/** Without what has another label, such as a driver called Julio, and without whole dates, such as that of printing. */
function periodTexts(row: SheetRow): string[] {
  const texts = filledCells(row).map((cell) => textOf(cell).slice(0, 200));
  return texts.filter((text, at) => {
    const label = /^([^:：]*)[:：]/.exec(text)?.[1] ?? /^(.*)[:：]$/.exec(texts[at - 1] ?? '')?.[1];
    return (
      !readWrittenDate(text) && (label === undefined || isPeriod(label) || /per[ií]od|月|年/i.test(label))
    );
  });
}

/** What a sheet's name says, and else its titles. */
export function periodOfSheet(name: string, titles: readonly SheetRow[]): Period {
  const [named, titled] = [periodIn([name]), periodIn(titles.flatMap(periodTexts))];
  return { month: named.month ?? titled.month, year: named.year ?? titled.year };
}

/** The period after a row, if that is a heading which names another. */
export function periodAfter(row: SheetRow, before: Period): Period | undefined {
  const filled = filledCells(row);
  if (filled.length > 2 || filled.some((cell) => typeof cell !== 'string')) return undefined;
  const { month, year } = periodIn(periodTexts(row));
  if (month === undefined) return undefined;
  // January after December is in another year, which the heading does not name.
  return { month, year: year ?? (Math.abs(month - (before.month ?? month)) > 6 ? undefined : before.year) };
}
