import { isPlaceholder, textOf, type Cell } from './cell';
import { DECIMAL_MARKS, type DateOrder, type DecimalMark } from './contract';
import { currencyNamed } from './currencies';
import { readSplitDate, readWrittenDate } from './dates';
import type { Target } from './layout';
import type { NamedUnits } from './measures';
import { readWrittenNumber } from './numbers';

const LONGEST_SAMPLE = 60;
const HEAD_ROWS = 200;
const MOST_CURRENCIES = 50;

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
  readonly orders = new Evidence<DateOrder>(['dmy', 'mdy']);
  /** The first units written beside its numbers. */
  readonly units: NamedUnits = {};
  /** Each currency that it names, with a cell that does, and how many do. */
  readonly currencies = new Map<string, { sample: string; count: number }>();
  /** Its first cells, empty ones too, so that they line up with other columns'. */
  readonly head: (Cell | undefined)[] = [];
  /** The first value that is not zero and names no unit of its own. */
  bareSample: string | undefined;
  sample: string | undefined;
  /** Where every time is midnight, a spreadsheet has added them to plain dates. */
  hasTimes = false;
  readonly #currencyByText = new Map<string, string>();

  constructor(private readonly target: Target) {}

  add(cell: Cell | undefined): void {
    if (this.head.length < HEAD_ROWS) this.head.push(cell);
    if (cell === undefined || isPlaceholder(cell)) return;
    this.sample ??= textOf(cell).slice(0, LONGEST_SAMPLE);
    if (this.target.kind === 'number') this.#addNumber(cell);
    else if (this.target.kind === 'date' || this.target.kind === 'instant') this.#addDate(cell);
    else if (this.target.name === 'currency') this.#addCurrency(textOf(cell).slice(0, LONGEST_SAMPLE));
  }

  #addCurrency(text: string): void {
    const currency = this.#currencyByText.get(text) ?? currencyNamed(text);
    this.#currencyByText.set(text, currency);
    this.#count(currency, text);
  }

  #count(currency: string, sample: string): void {
    const seen = this.currencies.get(currency);
    if (seen) seen.count++;
    else if (this.currencies.size < MOST_CURRENCIES) this.currencies.set(currency, { sample, count: 1 });
  }

  #addNumber(cell: Cell): void {
    if (typeof cell === 'number' && cell !== 0) this.bareSample ??= textOf(cell);
    const written = typeof cell === 'string' ? readWrittenNumber(cell) : undefined;
    if (!written) return;
    this.marks.add(written, cell);
    const { distanceUnit, volumeUnit, currency, inHours } = written.units ?? {};
    this.units.distanceUnit ??= distanceUnit;
    this.units.volumeUnit ??= volumeUnit;
    if (currency) this.#count(currency, textOf(cell));
    if (!distanceUnit && !volumeUnit && !inHours && (written['.'] ?? written[',']) !== 0)
      this.bareSample ??= textOf(cell);
  }

  #addDate(cell: Cell): void {
    // Its year may be in another column. A leap year lets every day be read.
    const written = readWrittenDate(cell) ?? readSplitDate(cell, undefined, '2000');
    if (!written) return;
    if (written.isDoubtful) this.orders.doubt ??= textOf(cell);
    else this.orders.add(written, cell);
    if (written.time) this.hasTimes = true;
  }
}
