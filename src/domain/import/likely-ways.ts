import { median } from '@/domain/fuel/statistics';
import { textOf } from './cell';
import type { DateOrder, DecimalMark } from './contract';
import { isLitrePrice } from './currencies';
import { readWrittenDate, type WrittenDate } from './dates';
import { unsteadiness } from './fuel-receipt';
import type { Target } from './layout';
import type { Header } from './match-columns';
import { convertMeasure, isLiquid, type NamedUnits } from './measures';
import { likelyNumber, readWrittenNumber } from './numbers';
import type { ColumnSurvey } from './survey';

/* Where no value proves how a column is written, the size and order of its first values often leave only one way. */

interface Column {
  target: Target;
  header: Header;
  survey: ColumnSurvey;
}

type ReadColumn = Column & { convention: NamedUnits & { decimal?: DecimalMark } };

/** No vehicle takes this much, fill after fill. */
const TOO_MUCH_FUEL = 3000;

/** Fewer dates than this may be in order by chance. */
const ENOUGH_DATES = 6;

/** Where pumps show pence or cents. */
const PRICED_IN_CENTS = ['GBP', 'EUR', 'CAD', 'AUD', 'NZD'];
const BY_SIGN: Record<string, string> = { '£': 'GBP', '€': 'EUR' };

/** What the mark in `9.135` is: no reading has three decimals, and no fill is of 40,125 litres. */
export function likelyMark({ target, survey }: Column, currency: string): DecimalMark | undefined {
  const doubtful = survey.head.map(textOf).filter((text) => /\d[.,]\d{3}/.test(text));
  const mark = doubtful[0]?.match(/\d([.,])\d{3}/)?.[1] as DecimalMark | undefined;
  if (!mark || doubtful.some((text) => !text.includes(mark))) return undefined;
  const other = mark === '.' ? ',' : '.';
  const grouped = median(doubtful.flatMap((text) => readWrittenNumber(text)?.[other] ?? []));
  if (target.measure === 'distance') return other;
  if (target.name === 'fuelAmount') return grouped > TOO_MUCH_FUEL ? mark : undefined;
  const isFamiliar = isLitrePrice(1, currency) !== undefined;
  return target.measure === 'unitPrice' && isFamiliar && grouped < 10_000 && survey.currencies.size === 0
    ? mark
    : undefined;
}

function orderInHeader({ text }: Header): DateOrder | undefined {
  if (/\b(dd|gg|jj|tt)\W?mm/i.test(text)) return 'dmy';
  if (/\b(yy|aa)+\W?mm/i.test(text)) return 'ymd';
  return /\bmm\W?dd/i.test(text) ? 'mdy' : undefined;
}

function spanOf(dates: WrittenDate[], order: DateOrder): number {
  const days = dates.map((date) => date[order] ?? NaN);
  return days.some(Number.isNaN) ? Infinity : Math.max(...days) - Math.min(...days);
}

function isSorted(dates: WrittenDate[], order: DateOrder): boolean {
  const steps = dates.slice(1).map((date, at) => (date[order] ?? NaN) - (dates[at]?.[order] ?? NaN));
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}

/** By the header, by dots, or as the only order in which the dates are close together or follow one another. */
export function likelyOrder({ header, survey }: Column): DateOrder | undefined {
  const texts = [...new Set(survey.head.map(textOf))];
  const dates = texts.flatMap((text) => readWrittenDate(text) ?? []).filter((date) => date.dmy !== date.ymd);
  if (dates.length === 0) return orderInHeader(header) === 'ymd' ? undefined : orderInHeader(header);
  const [dmy, mdy, ymd] = [spanOf(dates, 'dmy'), spanOf(dates, 'mdy'), spanOf(dates, 'ymd')];
  const stated = orderInHeader(header);
  if (stated && spanOf(dates, stated) < Infinity) return stated;
  // Read the wrong way round, each day is a year.
  const isDoubtful = dates.every((date) => date.isDoubtful);
  if (dates.length >= (isDoubtful ? 2 : ENOUGH_DATES) && ymd * 5 < Math.min(dmy, mdy)) return 'ymd';
  if (isDoubtful && !(Math.min(dmy, mdy) * 5 < ymd)) return undefined;
  if (dmy === Infinity || mdy === Infinity) return dmy === mdy ? undefined : dmy < mdy ? 'dmy' : 'mdy';
  if (texts.every((text) => text === '' || /^\d+\.\d+\.\d+/.test(text))) return 'dmy';
  if (dates.length < ENOUGH_DATES || isSorted(dates, 'dmy') === isSorted(dates, 'mdy')) return undefined;
  return isSorted(dates, 'dmy') ? 'dmy' : 'mdy';
}

function valuesOf({ survey, convention }: ReadColumn): number[] {
  return survey.head.map((cell) => likelyNumber(cell, convention.decimal) ?? 0);
}

/** Whether a column of money is in pence or cents: by its header, by the other figures of its rows, or by its size. */
export function looksLikeCents(column: ReadColumn, columns: ReadColumn[], named: string): boolean {
  const { target, header, convention } = column;
  if (target.measure === 'money') return header.units.inCents === true && !header.units.currency;
  if (target.measure !== 'unitPrice') return false;
  const currency = BY_SIGN[named] ?? named;
  const beside = (measure: string): ReadColumn[] =>
    columns.filter(
      (other) => other.target.measure === measure && other.target.productFrom === target.productFrom,
    );
  const prices = valuesOf(column);
  const typical = median(prices.filter(Boolean));
  const perLitre = convertMeasure(typical, 'unitPrice', convention, { distanceUnit: 'km', volumeUnit: 'l' });
  if (header.units.inCents && !header.units.currency) return true;
  if (isLitrePrice(perLitre, currency)) return false;

  const amounts = beside('volume').map(valuesOf)[0] ?? [];
  const ratios = beside('money').map((money) => {
    const scale = money.header.units.inCents ? 100 : 1;
    const totals = valuesOf(money);
    const each = prices.map((price, at) => (price * (amounts[at] ?? 0) * scale) / (totals[at] ?? 0));
    return median(each.filter((ratio) => ratio > 0 && ratio < Infinity));
  });
  if (ratios.some((ratio) => ratio > 0.7 && ratio < 1.4)) return false;
  if (ratios.some((ratio) => ratio > 70 && ratio < 140)) return true;
  // A bare `Price` may be the total, which the importer looks into.
  const followsAmount = unsteadiness(prices.filter(Boolean)) * 5 >= unsteadiness(amounts.filter(Boolean));
  const isPerUnit =
    header.units.volumeUnit !== undefined ||
    header.terms.has('unit') ||
    (prices.length >= 5 && !followsAmount);
  const isUsual = PRICED_IN_CENTS.includes(currency) || /^[pc]p[lg]$/.test(header.bareKey);
  const isCents = isLiquid(convention.volumeUnit) ? isLitrePrice(perLitre / 100, currency) : typical > 5;
  return (
    isPerUnit && isUsual && !header.units.currency && isCents === true && !ratios.some((ratio) => ratio > 0)
  );
}
