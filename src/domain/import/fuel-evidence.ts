import { median } from '@/domain/fuel/statistics';
import { textOf, type Cell } from './cell';
import type { DecimalMark } from './contract';
import { readMonth, readSplitDate, readWrittenDate } from './dates';
import { UNKNOWN } from './header-terms';
import type { Target } from './layout';
import { fitOf, isDoubtful, rankOf, type Header, type Mapping, type Sample } from './match-columns';
import { likelyNumber, readWrittenNumber } from './numbers';

/** Columns past this many are judged by their headers alone. */
const MOST_COLUMNS = 80;

/** The share of a column's values that must bear a guess out. */
export const MOSTLY = 0.8;

/** A mapping that is being corrected, with what the first rows say of each column. */
export class Columns {
  readonly #numbers = new Map<number, number[]>();

  constructor(
    readonly mapping: Mapping,
    readonly sample: Sample,
  ) {}

  header(index: number | undefined): Header | undefined {
    return this.sample.headers[index ?? -1];
  }

  cells(index: number | undefined): (Cell | undefined)[] {
    return this.sample.rows.map(({ cells }) => cells[index ?? -1]);
  }

  /** Its values by row, with 0 where there is no number. */
  numbers(index: number | undefined = -1): number[] {
    const known = this.#numbers.get(index);
    if (known) return known;
    const cells = this.cells(index);
    const written = cells.flatMap((cell) => (typeof cell === 'string' && readWrittenNumber(cell)) || []);
    const only = (mark: DecimalMark): boolean => written.some((number) => number[mark] === undefined);
    const hasCommas = !only(',') && (only('.') || cells.some((cell) => /^\d,\d{3}$/.test(textOf(cell))));
    const numbers = cells.map((cell) => likelyNumber(cell, hasCommas ? ',' : '.') ?? 0);
    this.#numbers.set(index, numbers);
    return numbers;
  }

  target(name: string): Target {
    return this.sample.targets.find((target) => target.name === name) ?? { name, kind: 'text', headers: [] };
  }

  /** How well a column's header names a target. */
  rank(name: string, index: number | undefined): number {
    const header = this.header(index);
    return header ? rankOf(this.target(name), header) : Infinity;
  }

  /** Whether most of a column's values are such as the target holds. */
  fits(name: string, index: number): boolean {
    return (fitOf(this.target(name), index, this.sample.rows) ?? 0) >= MOSTLY;
  }

  unread(): number[] {
    const taken = new Set(this.mapping.values());
    return [...this.sample.headers.keys()].slice(0, MOST_COLUMNS).filter((index) => !taken.has(index));
  }

  /** Whether a column's header says nothing that we understand, units aside. */
  isNameless(index: number): boolean {
    const terms = [...(this.header(index)?.terms ?? [])];
    return terms.every((term) => term.startsWith(UNKNOWN) || /^(km|l|¤|current)$/.test(term));
  }

  assign(name: string, index: number | undefined): void {
    for (const [other, held] of this.mapping) if (held === index) this.mapping.delete(other);
    if (index === undefined) this.mapping.delete(name);
    else this.mapping.set(name, index);
  }
}

function shareOf<Value>(values: Value[], test: (value: Value) => unknown): number {
  return values.length > 0 ? values.filter(test).length / values.length : 0;
}

function filled(cells: (Cell | undefined)[]): Cell[] {
  return cells.filter((cell): cell is Cell => textOf(cell) !== '');
}

/** A bare number may be a date too, but only its header can say so. */
function holdsDates(columns: Columns, index: number | undefined): boolean {
  const isDate = (cell: Cell): unknown => !/^\d{5,7}([.,]\d+)?$/.test(textOf(cell)) && readWrittenDate(cell);
  return shareOf(filled(columns.cells(index)), isDate) >= MOSTLY;
}

/** Finds a date that is under no header we know, or in two or three columns. */
export function weighDate(columns: Columns): void {
  const { mapping } = columns;
  const [date, month, year] = [mapping.get('occurredAt'), mapping.get('month'), mapping.get('year')];
  if (date === undefined || !columns.fits('occurredAt', date)) {
    const [months, years] = [columns.cells(month).map(textOf), columns.cells(year).map(textOf)];
    const isPart = (index: number): boolean =>
      columns.rank('occurredAt', index) < Infinity &&
      columns.cells(index).some((cell, at) => cell && readSplitDate(cell, months[at], years[at]));
    const day = [date ?? [], columns.unread()].flat().find(isPart);
    if (day !== undefined) {
      if (!filled(columns.cells(month)).some(readMonth)) mapping.delete('month');
      return columns.assign('occurredAt', day);
    }
    const others = columns.unread().filter((index) => !columns.header(index)?.terms.has('other'));
    const nameless = others.filter((index) => columns.isNameless(index));
    const found = [mapping.get('timeOfDay') ?? [], nameless, others]
      .flat()
      .find((index) => holdsDates(columns, index));
    if (found !== undefined && (date === undefined || !filled(columns.cells(date)).some(readWrittenDate)))
      columns.assign('occurredAt', found);
  }
  // Beside a whole date, a year is the vehicle's or a total's.
  mapping.delete('month');
  mapping.delete('year');
  const time = mapping.get('timeOfDay');
  if (
    time !== undefined &&
    !filled(columns.cells(time)).some((cell) => !/^\d\d?([.,]\d)?$/.test(textOf(cell)))
  ) {
    mapping.delete('timeOfDay');
  }
}

const PLATE = /^(?=.*\d{2})(?=.*\p{L}.*\p{L})[\p{Lu}\p{sc=Han}\d][\p{Lu}\d ·-]{4,9}$/u;

/** Finds plates by their look, and tells a vehicle's number from a row's. */
export function weighVehicle(columns: Columns): void {
  const { mapping } = columns;
  const repeats = (index: number): boolean => {
    const texts = filled(columns.cells(index)).map(textOf);
    return new Set(texts).size < texts.length * MOSTLY;
  };
  const isNumber = (index: number): boolean => [...(columns.header(index)?.terms ?? [])].join() === 'number';
  const number = columns.unread().find(isNumber);
  if (number !== undefined && !mapping.has('vehicleId')) {
    const names = filled(columns.cells(number)).map(textOf);
    const isCounter = names.length > 1 && new Set(names).size === names.length;
    if (repeats(number) || (!isCounter && !mapping.has('plateNumber'))) mapping.set('vehicleId', number);
  }
  if (mapping.has('vehicleId') || mapping.has('plateNumber')) return;
  const holdsPlates = (index: number): boolean =>
    columns.isNameless(index) &&
    repeats(index) &&
    shareOf(filled(columns.cells(index)), (cell) => PLATE.test(textOf(cell))) >= MOSTLY;
  columns.assign('plateNumber', columns.unread().find(holdsPlates));
}

interface Step {
  value: number;
  rise: number;
  amount: number;
}

/** How a column changes from each of a vehicle's fills to its next. */
function stepsOf(columns: Columns, index: number): Step[] {
  const { mapping } = columns;
  const names = columns.cells(mapping.get('plateNumber') ?? mapping.get('vehicleId')).map(textOf);
  const dates = columns.cells(mapping.get('occurredAt')).map((cell) => cell && readWrittenDate(cell));
  const order = dates.every((date) => !date || date.dmy !== undefined) ? 'dmy' : 'mdy';
  const amounts = columns.numbers(mapping.get('fuelAmount'));
  const isGrouped = columns
    .cells(index)
    .some((cell) => typeof cell === 'string' && /^\d+[.,]\d{3}$/.test(cell));
  const fills = columns
    .numbers(index)
    .map((value, at) => ({
      value: isGrouped && value < 1000 ? value * 1000 : value,
      at,
      day: (dates[at] || {})[order] ?? 0,
    }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => a.day - b.day || a.value - b.value);
  const latest = new Map<string | undefined, number>();
  return fills.flatMap(({ value, at }) => {
    const before = latest.get(names[at]);
    latest.set(names[at], value);
    return before === undefined ? [] : [{ value, rise: value - before, amount: amounts[at] ?? 0 }];
  });
}

/** Distance for a unit of fuel, in any of our units: wide enough for a lorry and a moped. */
function isEconomy(value: number): boolean {
  return value >= 1 && value <= 150;
}

/** A meter rises, by about as much for each litre. A trip's length, or the hours of one shift, go up and down. */
function isMeter(columns: Columns, name: string, index: number): boolean {
  const steps = stepsOf(columns, index);
  const values = columns.numbers(index).filter(Boolean);
  if (steps.length === 0) return values.length > 0 || !isDoubtful(columns.rank(name, index));
  const fuelled = steps.filter(({ amount }) => amount > 0);
  const ifMeter = fuelled.map(({ rise, amount }) => rise / amount);
  const ifTrip = fuelled.map(({ value, amount }) => value / amount);
  const typical = median(steps.map(({ value }) => value));
  const isSmall = name === 'mileage' ? typical < 2000 || median(ifTrip) < 15 : typical < 250;
  if (!isSmall) return true;
  if (shareOf(steps, ({ rise }) => rise >= 0) < (steps.length > 5 ? MOSTLY : 0.7)) return false;
  return name !== 'mileage' || fuelled.length === 0 || median(ifMeter) >= 1;
}

/** Drops a column that is named like a meter and does not rise, and finds one that rises under any name. */
export function weighMeter(columns: Columns): void {
  const { mapping } = columns;
  const odometer = columns.header(mapping.get('mileage'));
  if (odometer?.asides.has('hours') && !odometer.units.distanceUnit && !mapping.has('hourMeter'))
    columns.assign('hourMeter', mapping.get('mileage'));
  for (const name of ['mileage', 'hourMeter']) {
    const index = mapping.get(name);
    const terms = columns.header(index)?.terms;
    // `Mileage` is the economy to some, and the trip to others. A misread odometer is the ledger's to flag.
    const hasRival = columns.unread().some((other) => columns.rank(name, other) < Infinity);
    const isLoose = terms?.has('mileage') && (hasRival || stepsOf(columns, index ?? -1).length > 3);
    const isSure = !isDoubtful(columns.rank(name, index)) && !isLoose;
    if (index !== undefined && !isSure && !isMeter(columns, name, index)) mapping.delete(name);
  }
  if (mapping.has('mileage') || mapping.has('hourMeter')) return;
  const totals = median(columns.numbers(mapping.get('totalExpense')).filter(Boolean));
  const rises = (index: number): boolean => {
    const steps = stepsOf(columns, index);
    const rise = median(steps.map((step) => step.rise));
    const economy = median(steps.filter(({ amount }) => amount).map(({ rise: own, amount }) => own / amount));
    // A running total of fuel or of money rises too.
    const isRunningTotal = Math.abs(economy - 1) < 0.05 || Math.abs(rise / totals - 1) < 0.05;
    const isSteady = steps.length >= 2 && shareOf(steps, (step) => step.rise > 0) >= MOSTLY;
    return isSteady && isEconomy(economy) && !isRunningTotal && isMeter(columns, 'mileage', index);
  };
  const numeric = columns.unread().filter((index) => columns.fits('mileage', index));
  const named = numeric
    .filter((index) => !isDoubtful(columns.rank('mileage', index)) && isMeter(columns, 'mileage', index))
    .sort((a, b) => columns.rank('mileage', a) - columns.rank('mileage', b));
  const mayBeMeter = (index: number): boolean =>
    columns.isNameless(index) || columns.rank('mileage', index) < Infinity;
  columns.assign('mileage', named[0] ?? numeric.filter(mayBeMeter).find(rises));
}
