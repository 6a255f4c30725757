import { addDays, isCalendarDate } from '@/domain/calendar';
import type { Figure } from './reading';
import { boxOfSpan, chanceOfSpan, spansOf, type Row, type Span } from './receipt-text';

/** A date in these days before the log needs no more proof. An older one must be clear in print and in order. */
const RECENT_DAYS = 31;
const SURE = 0.8;

const MONTHS = [
  'jan|ene|gen',
  'feb|fev',
  'mar',
  'apr|abr|avr',
  'ma[yig]',
  'jun|giu',
  'jul|lug',
  'aug|ago',
  'se[pt]',
  'o[ckt]t|out',
  'nov',
  'de[cz]|dic',
];
const MONTH = `((?:${MONTHS.join('|')})[a-z]*)`;
/** A time often follows without its space. */
const END = '(?=$|[^\\d]|\\d\\d?:\\d\\d)';
const YEAR_FIRST = new RegExp(`(?<!\\d)(20\\d\\d) ?[-/.年] ?(\\d\\d?) ?[-/.月] ?(\\d\\d?)${END}`, 'g');
const YEAR_LAST = new RegExp(
  `(?<![\\d/-])(\\d\\d?) ?([-/.]) ?(\\d\\d?) ?\\2 ?(20\\d\\d|\\d\\d)(?![/-]\\d)${END}`,
  'g',
);
const DAY_AND_NAME = new RegExp(`(?<!\\d)(\\d\\d?)[-/. ]*${MONTH}[-/., ]*(20\\d\\d|\\d\\d(?!:))${END}`, 'g');
const NAME_AND_DAY = new RegExp(`${MONTH}[. ]*(\\d\\d?)[, ]+(20\\d\\d)${END}`, 'g');

const NOT_THE_SALE = /venc|valid|expir|caduc|scad|gultig|until|hasta|resol|有效/;
/** Signs of a country that puts the day first. */
const DAY_FIRST = /\d,\d\d(?!\d)|litre|\bvat|\biva\b|fecha|datum|\bgbp|\beur/;
/** Gallons sold in English are sold in the United States. */
const MONTH_FIRST = [/gallon|\dg\b|\/g|\bgal\b/, /\bpump|\bdate\b|unlead|\bsale\b/];

function dateOf(year = '', month = '', day = ''): string {
  const number = /\d/.test(month)
    ? month
    : String(MONTHS.findIndex((names) => new RegExp(`^(?:${names})`).test(month)) + 1);
  return `${year.padStart(4, '20')}-${number.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** The day of the sale. 03/04 is the one of its two days that is recent, or else the one that the language says. */
export function findDate(rows: readonly Row[], today: string): Figure<string> | null {
  const isDayFirst = rows.some(({ text }) => DAY_FIRST.test(text));
  const isMonthFirst = !isDayFirst && MONTH_FIRST.every((sign) => rows.some(({ text }) => sign.test(text)));
  const usable = rows
    .filter(({ text }) => !NOT_THE_SALE.test(text))
    .map((row) => ({ ...row, text: row.text.replace(/(\d\d)[.,](\d\d)[.,](?=20\d\d)/g, '$1.$2.') }));
  const found = (pattern: RegExp, dates: (parts: string[]) => string[]): (Span & { dates: string[] })[] =>
    spansOf(usable, pattern).map(({ match, ...span }) => ({
      ...span,
      dates: [...new Set(dates(match.slice(1)))].filter(
        (date) => isCalendarDate(date) && date <= addDays(today, 1),
      ),
    }));
  const printed = [
    ...found(YEAR_FIRST, ([year, month, day]) => [dateOf(year, month, day)]),
    ...found(YEAR_LAST, ([first, mark, second, year]) => [
      ...(isMonthFirst && Number(first) <= 12 ? [] : [dateOf(year, second, first)]),
      ...(mark === '.' || (isDayFirst && Number(second) <= 12) ? [] : [dateOf(year, first, second)]),
    ]),
    ...found(DAY_AND_NAME, ([day, month, year]) => [dateOf(year, month, day)]),
    ...found(NAME_AND_DAY, ([month, day, year]) => [dateOf(year, month, day)]),
  ];
  const clear = printed.flatMap((span) => {
    const recent = span.dates.filter((date) => date >= addDays(today, -RECENT_DAYS));
    const [value, other] = recent.length > 0 ? recent : span.dates;
    const isSure = chanceOfSpan(span) >= (value === today ? 0 : SURE);
    return value && !other && isSure ? [{ value, box: boxOfSpan(span) }] : [];
  });
  const [first] = clear;
  return (
    clear.find(({ value }) => value === today) ??
    (first && clear.every(({ value }) => value === first.value) ? first : null)
  );
}
