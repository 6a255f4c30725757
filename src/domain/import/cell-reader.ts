import { HOUR } from '@/domain/calendar';
import type { Problem } from '@/domain/problem';
import type { Units } from '@/domain/units';
import { isBlank, isPlaceholder, textOf, type Cell } from './cell';
import type { Convention, SurveyedColumn } from './conventions';
import { canMeanCurrency, currencyNamed } from './currencies';
import { readSplitDate, readTimeOfDay, readWrittenDate, type TimeOfDay } from './dates';
import { convertMeasure, isLiquid, zoneNamedIn, type AmountUnit } from './measures';
import { readWrittenNumber, suitsMeasure } from './numbers';
import { wallClock } from './wall-clock';
import { meaningOf } from './words';

export const NOON = 12 * HOUR;

/** What other cells of the row say about this one. */
export interface RowFacts {
  timeOfDay?: TimeOfDay;
  month?: string;
  year?: string;
  volumeUnit?: AmountUnit;
  meter?: string;
  /** And any other target that names a product: see `Target.productFrom`. */
  fuelType?: string;
}

export class Unreadable {
  constructor(readonly problem: Problem) {}
}

/** Gives the value as the API spells it, but a number is not yet rounded. An empty cell gives nothing. */
export type CellReader = (cell: Cell | undefined, row: RowFacts) => unknown;

type Settings = Units & { timeZone: string };
type FilledCellReader = (cell: Cell, row: RowFacts) => unknown;

const NOT_A_NUMBER = new Unreadable({ code: 'notANumber' });
const NOT_A_DATE = new Unreadable({ code: 'invalidDate' });
const NOT_A_TIME = new Unreadable({ code: 'invalidTime' });

/** How programs, and people, write that they have no value. */
const NO_VALUE = /^(\?+|nan|none|nil|undefined|\\n|n\.[ad]\.?|k\.a\.|无|\p{Sc}?\s*[-–—]\s*\p{Sc}?)$/iu;
const FREE = /^(free|gratis|gratuito?|grátis|kostenlos|sin costo|免费)$/i;

/** Makes the test that a currency is the file's, since amounts in two cannot be added up. */
function currencyCheck({ currency }: Convention): (named: string) => Unreadable | undefined {
  const outcomes = new Map<string, Unreadable | undefined>();
  return (named) => {
    if (currency === undefined) return undefined;
    if (!outcomes.has(named)) {
      const isSame = canMeanCurrency(named, currency) || canMeanCurrency(currency, named);
      outcomes.set(
        named,
        isSame ? undefined : new Unreadable({ code: 'rowCurrency', params: { named, currency } }),
      );
    }
    return outcomes.get(named);
  };
}

/** A column headed `Litres` holds a van's kWh too, and those are not converted. */
function amountUnit(
  named: AmountUnit | undefined,
  usual: AmountUnit | undefined,
  product: unknown,
): AmountUnit | undefined {
  const unit = named === undefined || (named === 'gal' && usual === 'imperialGal') ? usual : named;
  return isLiquid(unit) && (product === 'electric' || product === 'cng') ? undefined : unit;
}

function numberReader(
  { target }: SurveyedColumn,
  convention: Convention,
  business: Settings,
): FilledCellReader {
  const { decimal } = convention;
  const { measure, productFrom } = target;
  const checkCurrency = currencyCheck(convention);
  return (cell, row) => {
    const written = typeof cell === 'string' ? readWrittenNumber(cell) : undefined;
    const fromText = decimal ? written?.[decimal] : (written?.['.'] ?? written?.[',']);
    const value = typeof cell === 'number' ? cell : fromText;
    if (value === undefined) {
      const isFree = (measure === 'money' || measure === 'unitPrice') && FREE.test(textOf(cell));
      return isFree ? 0 : (meaningOf(target, textOf(cell)) ?? NOT_A_NUMBER);
    }
    const units = written?.units;
    if (!suitsMeasure(units, measure)) return NOT_A_NUMBER;
    const foreign = units?.currency && checkCurrency(units.currency);
    if (foreign) return foreign;
    const product = row[(productFrom ?? 'fuelType') as 'fuelType'];
    const named = units?.volumeUnit ?? (productFrom ? undefined : row.volumeUnit);
    const from = {
      distanceUnit: units?.distanceUnit ?? convention.distanceUnit,
      volumeUnit: amountUnit(named, convention.volumeUnit, product),
      inCents: units?.inCents ?? convention.inCents,
      inHours: units?.inHours ?? row.meter === 'hours',
    };
    return convertMeasure(value, measure, from, business);
  };
}

function textReader({ target }: SurveyedColumn, convention: Convention): FilledCellReader {
  if (target.name !== 'currency')
    return target.isOneLine
      ? (cell) => textOf(cell).replace(/\s+/g, (gap) => (/^ +$/.test(gap) ? gap : ' '))
      : textOf;
  const checkCurrency = currencyCheck(convention);
  const codes = new Map<string, string>();
  return (cell) => {
    const text = textOf(cell).slice(0, 60);
    const code = codes.get(text) ?? currencyNamed(text);
    codes.set(text, code);
    return isPlaceholder(cell) ? undefined : (checkCurrency(code) ?? code);
  };
}

function dateReader(
  column: SurveyedColumn,
  { dateOrder = 'dmy' }: Convention,
  business: Settings,
): FilledCellReader {
  const zone = zoneNamedIn(column.header.text);
  const clock = wallClock(zone ?? business.timeZone);
  const keepsMidnight = column.survey.hasTimes || zone !== undefined;
  return (cell, row) => {
    const written = readWrittenDate(cell) ?? readSplitDate(cell, row.month, row.year);
    const midnight = written?.[dateOrder];
    if (!written || midnight === undefined) return NOT_A_DATE;
    if (column.target.kind === 'date') return new Date(midnight).toISOString().slice(0, 10);
    const own = keepsMidnight || written.offset !== undefined ? written : {};
    const { time = NOON, offset } = (written.time ? written : row.timeOfDay) ?? own;
    const reading = midnight + time;
    return new Date(offset === undefined ? clock.instantOf(reading) : reading - offset).toISOString();
  };
}

/** Among packed times, `45` is 00:45 without its zeros. */
function timeReader({ survey }: SurveyedColumn): FilledCellReader {
  const texts = survey.head.map(textOf);
  const isPacked = texts.every((text) => /^\d*$/.test(text));
  const width = texts.some((text) => text.length > 4) ? 6 : 4;
  return (cell) =>
    readTimeOfDay(isPacked && /^\d+$/.test(textOf(cell)) ? textOf(cell).padStart(width, '0') : cell) ??
    NOT_A_TIME;
}

function wordReader({ target }: SurveyedColumn): FilledCellReader {
  const meanings = new Map<string, unknown>();
  return (cell) => {
    const text = textOf(cell);
    if (!meanings.has(text)) {
      meanings.set(
        text,
        meaningOf(target, text) ??
          new Unreadable({ code: 'unknownWord', params: { value: text.slice(0, 60) } }),
      );
    }
    return meanings.get(text);
  };
}

function filledCellReader(
  column: SurveyedColumn,
  convention: Convention,
  business: Settings,
): FilledCellReader {
  switch (column.target.kind) {
    case 'text':
      return textReader(column, convention);
    case 'number':
      return numberReader(column, convention, business);
    case 'date':
    case 'instant':
      return dateReader(column, convention, business);
    case 'time':
      return timeReader(column);
    case 'word':
      return wordReader(column);
    case 'words': {
      const read = wordReader(column);
      return (cell, row) => {
        const values = textOf(cell)
          .split(';')
          .map((word) => read(word, row));
        return values.find((value) => value instanceof Unreadable) ?? values;
      };
    }
  }
}

export function cellReader(column: SurveyedColumn, convention: Convention, business: Settings): CellReader {
  const read = filledCellReader(column, convention, business);
  const isEmpty = column.target.kind === 'text' ? isBlank : isPlaceholder;
  return (cell, row) => {
    const value = cell === undefined || isEmpty(cell) ? undefined : read(cell, row);
    return value instanceof Unreadable && NO_VALUE.test(textOf(cell)) ? undefined : value;
  };
}
