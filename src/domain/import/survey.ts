import { isPlaceholder, textOf, type Cell } from './cell';
import { DATE_ORDERS, DECIMAL_MARKS, type DateOrder, type DecimalMark } from './contract';
import { readWrittenDate } from './dates';
import type { Target } from './layout';
import { unitsNamedIn, type NamedUnits } from './measures';
import { readWrittenNumber } from './numbers';

const LONGEST_SAMPLE = 60;

/** What a column's values say about which of two ways they were written in. */
export class Evidence<Way extends string> {
  /** The formats for which there is evidence: a value that can be read in that format only. */
  readonly proven = new Set<Way>();
  /** The first value that reads both ways, and differently. */
  doubt: string | undefined;

  constructor(private readonly ways: readonly [Way, Way]) {}

  add(readings: Partial<Record<Way, number>>, cell: Cell): void {
    const [one, other] = this.ways;
    if (readings[one] === readings[other]) return;
    if (readings[one] === undefined) this.proven.add(other);
    else if (readings[other] === undefined) this.proven.add(one);
    else this.doubt ??= textOf(cell);
  }
}

/** All that is learnt from a column's values before any of them is read. */
export class ColumnSurvey {
  readonly marks = new Evidence<DecimalMark>(DECIMAL_MARKS);
  readonly orders = new Evidence<DateOrder>(DATE_ORDERS);
  /** The first units written beside its numbers. */
  readonly units: NamedUnits = {};
  /** Each currency that it names, with a cell that does. */
  readonly currencies = new Map<string, string>();
  /** The first value that is not zero and names no unit of its own. */
  bareSample: string | undefined;
  sample: string | undefined;
  /** Where every time is midnight, a spreadsheet has added them to plain dates. */
  hasTimes = false;
  readonly #seenCurrencies = new Set<string>();

  constructor(private readonly target: Target) {}

  add(cell: Cell | undefined): void {
    if (cell === undefined || isPlaceholder(cell)) return;
    this.sample ??= textOf(cell).slice(0, LONGEST_SAMPLE);
    if (this.target.kind === 'number') this.#addNumber(cell);
    else if (this.target.kind === 'date' || this.target.kind === 'instant') this.#addDate(cell);
    else if (this.target.name === 'currency') this.#addCurrency(textOf(cell).slice(0, LONGEST_SAMPLE));
  }

  #addCurrency(text: string): void {
    if (!this.#seenCurrencies.has(text))
      this.currencies.set(unitsNamedIn(text).currency ?? text.toUpperCase(), text);
    this.#seenCurrencies.add(text);
  }

  #addNumber(cell: Cell): void {
    if (typeof cell === 'number' && cell !== 0) this.bareSample ??= textOf(cell);
    const written = typeof cell === 'string' ? readWrittenNumber(cell) : undefined;
    if (!written) return;
    this.marks.add(written, cell);
    const { distanceUnit, volumeUnit, currency } = written.units ?? {};
    this.units.distanceUnit ??= distanceUnit;
    this.units.volumeUnit ??= volumeUnit;
    if (currency) this.currencies.set(currency, textOf(cell));
    if (!distanceUnit && !volumeUnit && (written['.'] ?? written[',']) !== 0)
      this.bareSample ??= textOf(cell);
  }

  #addDate(cell: Cell): void {
    const written = readWrittenDate(cell);
    if (!written) return;
    if (written.isDoubtful) this.orders.doubt ??= textOf(cell);
    else this.orders.add(written, cell);
    if (written.time) this.hasTimes = true;
  }
}
