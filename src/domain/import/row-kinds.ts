import type { Problem } from '@/domain/problem';
import { isBlank, isPlaceholder, textOf, type Cell } from './cell';
import { readWrittenDate } from './dates';
import { fillDown } from './fill-down';
import { isDatedTarget } from './find-header';
import { filledCells, isFigure } from './header-rows';
import type { Target } from './layout';
import { PERIOD_PARTS } from './named-period';
import { isPeriod, VEHICLE_TARGETS } from './named-vehicle';
import { RunningSums } from './running-sums';
import type { PlacedRow } from './sections';
import { isSummaryCaption, plainText } from './words';

/** A record, with only the cells of the mapped columns, in their order. */
export interface TableRow {
  /** No other row of the file has it. Only in the first sheet is it the row's own number. */
  number: number;
  cells: (Cell | undefined)[];
  overflows: boolean;
}

/** One sheet's rows by what they are. */
export interface SortedRows {
  records: TableRow[];
  /** Purchases of other things, which the file's totals include. */
  others: TableRow[];
  totals: TableRow[];
}

export interface RowListener {
  leftOut(number: number, code: Problem['code'], text: string): void;
  /** The blank cell in the column at this position was given the value above it. */
  filled(number: number, at: number): void;
}

/** Why a row is no record. A doubt holds only if other rows bear it out. */
interface Verdict {
  code?: Problem['code'];
  doubt?: 'unreadNote' | 'unusedRow' | 'totalsRow' | 'nothingBought';
}

/** Rows that are no records are held too, for what the rows below may take from them. */
type Held = TableRow & Verdict & { text?: string };

const AVERAGE = /\b(average|avg|mean|promedio|media|medio|moyenne|durchschnitt|mittelwert|max|min)|平均/;
const LONGEST_CAPTION = 80;

export function isSummable({ measure }: Target): boolean {
  return measure === 'volume' || measure === 'money';
}

/** What a form's formula shows in a row that nobody filled in. */
function isUnfilled(cell: Cell | undefined): boolean {
  if (typeof cell === 'object') return cell.date.getUTCFullYear() <= 1900;
  if (typeof cell !== 'string') return !cell;
  return (
    isPlaceholder(cell) ||
    (cell.length < 20 && /^(#\S+|false|00?\/0?1\/1900|[\s\p{Sc}-]*(0+([.,:]0+)*)?[\s\p{Sc}%]*)$/iu.test(cell))
  );
}

/** `Total`, `Subtotal March`, or `ABC-123 Total` as Excel writes it. */
function isCaption(cell: Cell | undefined): boolean {
  if (typeof cell !== 'string' || cell.length > LONGEST_CAPTION) return false;
  const words = cell.trim().split(/\s+/);
  return (
    isSummaryCaption(cell.replace(/^[^\p{L}]+/u, '')) ||
    isSummaryCaption(words.at(-1) ?? '') ||
    /[合小总]计/.test(cell)
  );
}

/** The start of a row, to know it by. A long number may be a card's, and keeps only its end. */
export function rowText(row: PlacedRow): string {
  return filledCells(row)
    .slice(0, 8)
    .map((cell) => textOf(cell).slice(0, 120))
    .join(' · ')
    .replace(/\d[\d -]{4,}(?=\d{2} ?\d{4}\b)/g, '…')
    .slice(0, 120);
}

/** Tells one sheet's records from its totals, headings, footers and unused rows. */
export class RowSorter {
  readonly #held: Held[] = [];
  readonly #totals: TableRow[] = [];
  /** Positions among the mapped columns. */
  readonly #at: Record<'dates' | 'vehicles' | 'sums' | 'figures' | 'texts', number[]>;
  /** Whether a row with no amount is no record. A log that only reads a gauge has none either. */
  readonly #needsAmount: boolean;
  /** A statement's row may have no vehicle, and must not be given the one above. */
  readonly #needsVehicle: boolean;
  /** Texts that look like captions and are names, since a record has them: a station may be called Total. */
  readonly #names = new Set<string>();
  readonly #sums: RunningSums;

  constructor(
    private readonly columns: readonly { target: Target; index: number }[],
    targets: readonly Target[],
    private readonly listener: RowListener,
  ) {
    const where = (test: (target: Target) => boolean): number[] =>
      columns.flatMap(({ target }, at) => (test(target) ? at : []));
    const isLog = targets.some(isDatedTarget);
    const isVehicle = ({ name }: Target): boolean => isLog && VEHICLE_TARGETS.includes(name);
    this.#at = {
      dates: where(
        (target) => isDatedTarget(target) || (isLog && PERIOD_PARTS.some((part) => part === target.name)),
      ),
      vehicles: where(isVehicle),
      sums: where(isSummable),
      figures: where(({ kind }) => kind === 'number'),
      texts: where((target) => target.kind === 'text' && !isVehicle(target)),
    };
    this.#sums = new RunningSums(this.#at.sums);
    this.#needsVehicle = targets.some(({ name, required }) => name === 'vehicleId' && required);
    this.#needsAmount =
      targets.some(({ measure }) => measure === 'unitPrice') &&
      where(({ measure }) => measure === 'volume').length > 0 &&
      where(({ name }) => name === 'kind').length === 0;
  }

  get size(): number {
    return this.#held.length + this.#totals.length;
  }

  add(row: PlacedRow): void {
    const cells = this.columns.map(({ index }) => row.cells[index]);
    const held: Held = { number: row.number, cells, overflows: row.overflows === true };
    const skips = ({ target }: { target: Target }, at: number): unknown =>
      target.isOtherPurchase?.(textOf(cells[at]));
    const isDated = this.#isDated(cells);
    let verdict: Verdict | undefined;
    if (this.#isTotals(row, cells, isDated)) verdict = { code: 'totalsRow' };
    else if (this.columns.some(skips)) verdict = { code: 'otherPurchase' };
    else if (cells.length > 0 && !held.overflows)
      verdict = isDated ? this.#judgeDated(cells) : this.#judgeUndated(row, cells);

    const code = verdict?.code;
    if (!verdict || code === 'otherPurchase') this.#sums.add(cells);
    if (verdict)
      Object.assign(held, verdict, { text: (code ?? verdict.doubt) === 'unusedRow' ? '' : rowText(row) });
    if (code === 'totalsRow' && !AVERAGE.test(plainText(held.text ?? ''))) {
      this.#totals.push(held);
      this.#sums.endRun();
    }
    // Nothing is taken from these by the rows below, and a form may have a million unused rows.
    const isMonth = code === 'unreadNote' && filledCells(row).length === 1 && isPeriod(held.text ?? '');
    if (code && (code === 'totalsRow' || isMonth || cells.every(isUnfilled)))
      return this.listener.leftOut(row.number, code, held.text ?? '');
    // One total that is merged over two rows was paid once.
    for (const [at, { target, index }] of row.inherited ? this.columns.entries() : []) {
      if (target.kind !== 'number' && isBlank(cells[at])) cells[at] = row.inherited?.[index];
    }
    this.#held.push(held);
  }

  /** A date that is written wrongly counts, since its row must become an error. */
  #isDated(cells: TableRow['cells']): boolean {
    return this.#at.dates.some((at) => {
      const cell = cells[at];
      if (cell === undefined || isUnfilled(cell)) return false;
      return (
        typeof cell !== 'string' || /^[\d\s/.:,TZ+-]+$/.test(cell) || readWrittenDate(cell) !== undefined
      );
    });
  }

  #isTotals(row: PlacedRow, cells: TableRow['cells'], isDated: boolean): boolean {
    const { dates, vehicles, texts } = this.#at;
    const hasVehicle = vehicles.some((at) =>
      isBlank(cells[at]) ? row.inherited?.[this.columns[at]?.index ?? -1] : !isCaption(cells[at]),
    );
    if (isDated && (hasVehicle || vehicles.length === 0)) {
      if (this.#names.size < 1000)
        for (const at of texts) if (/total/i.test(textOf(cells[at]))) this.#names.add(textOf(cells[at]));
      return false;
    }
    const filled = row.cells.filter((cell) => !isPlaceholder(cell));
    const captions = filled.filter((cell) => isCaption(cell) && !this.#names.has(textOf(cell)));
    if (captions.length === 0) return false;
    const isBare = (cell: Cell | undefined): boolean => isCaption(cell) && !/\s/.test(textOf(cell));
    if (isDated) return vehicles.some((at) => isBare(cells[at])) || this.#sums.areIn(cells);
    const words = filled.filter((cell) => !isFigure(cell) && !isCaption(cell));
    // With no date to go by, a name such as Total Norte needs more than its first word to be a caption.
    if (dates.length === 0) {
      const caption = filled.find((cell) => !isFigure(cell));
      const isCount = /[:：]\s*\d|^\S+ \d+ \p{L}/u.test(filled.map(textOf).join(' '));
      return words.length === 0 && (isCount || (filled.length > 1 && isBare(caption)));
    }
    const isInName = texts.some((at) => captions.includes(cells[at] ?? ''));
    return words.length === 0 || !isInName || this.#sums.areIn(cells);
  }

  #isEmpty(cells: TableRow['cells'], kind: 'dates' | 'vehicles' | 'sums'): boolean {
    return this.#at[kind].every((at) => isUnfilled(cells[at]));
  }

  #judgeDated(cells: TableRow['cells']): Verdict | undefined {
    return this.#needsAmount && this.#isEmpty(cells, 'sums') ? { doubt: 'nothingBought' } : undefined;
  }

  #judgeUndated(row: PlacedRow, cells: TableRow['cells']): Verdict | undefined {
    const { dates, vehicles, figures } = this.#at;
    const filled = row.cells.filter((cell) => !isUnfilled(cell));
    const words = filled.filter((cell) => !isFigure(cell)).map((cell) => textOf(cell).slice(0, 200));
    const alone = filled.length === 1 ? (words[0] ?? '') : '';
    if (cells.every(isUnfilled)) return { code: words.length > 0 ? 'unreadNote' : 'unusedRow' };
    if (dates.length === 0) {
      // A form numbers its rows before anyone fills them in.
      if (
        filled.length === 1 &&
        row.cells.length > 2 &&
        textOf(row.cells[0]) === String(this.#held.length + 1)
      )
        return { doubt: 'unusedRow' };
      const needsSeveral =
        row.cells.length > 2 && this.columns.filter(({ target }) => target.required).length > 1;
      return needsSeveral && /\p{L}.*\s.*\p{L}|\p{sc=Han}{2}/u.test(alone)
        ? { doubt: 'unreadNote' }
        : undefined;
    }
    // A whole record in one cell was split by the wrong delimiter.
    if (/([,;\t|]\s*[\d.]+){2}/.test(alone)) return undefined;

    const hasNoAmount = this.#isEmpty(cells, 'sums');
    if (hasNoAmount && words.length === 0 && (this.#needsAmount || filled.length === 1))
      return { code: 'unusedRow' };
    if (figures.every((at) => isUnfilled(cells[at]) || !isFigure(cells[at] ?? ''))) {
      if (alone || (hasNoAmount && this.#needsAmount) || words.some((word) => /[:：]$|^_+$/.test(word)))
        return { code: 'unreadNote' };
      return filled.length < 3 || this.#isEmpty(cells, 'vehicles') ? { doubt: 'unreadNote' } : undefined;
    }
    if (hasNoAmount && this.#needsAmount && this.#isEmpty(cells, 'dates')) return { code: 'nothingBought' };

    const isBare = cells.every(
      (cell, at) => isPlaceholder(cell) || vehicles.includes(at) || isFigure(cell ?? ''),
    );
    // The sum of one row is also what a second fill like it would be.
    if (isBare && this.#sums.areIn(cells))
      return this.#sums.length === 1 && this.#totals.length === 0
        ? { doubt: 'totalsRow' }
        : { code: 'totalsRow' };
    // Under the totals may come a summary, with names where the dates were.
    const followsTotals = this.#totals.length > 0 && this.#sums.length === 0;
    if (followsTotals && dates.some((at) => /^\p{L}/u.test(textOf(cells[at]))))
      return { doubt: 'unreadNote' };
    // Or such lines as the price or the tax.
    return filled.length === 2 && words.length === 1 && !isFigure(filled[0] ?? '')
      ? { doubt: 'unreadNote' }
      : undefined;
  }

  finish(): SortedRows {
    const held = this.#held;
    const lastRecord = held.findLastIndex(
      ({ code, doubt }) => !code && doubt !== 'unreadNote' && doubt !== 'unusedRow',
    );
    const idle = held.filter(({ doubt }) => doubt === 'nothingBought').length;
    const opensWithReading = this.#at.figures.some(
      (at) => !isUnfilled(held[0]?.cells[at]) && this.columns[at]?.target.measure !== 'unitPrice',
    );
    for (const [at, row] of held.entries()) {
      // Between records, a stray text is a broken row.
      const isUnderTable = at > lastRecord && lastRecord >= 0;
      const isBorneOut = {
        unreadNote: isUnderTable,
        unusedRow: isUnderTable,
        totalsRow: this.#totals.length > 0,
        // One fill with no amounts is a mistake, unless it is the opening reading. Several are a diary.
        nothingBought: idle > 1 || (at === 0 && opensWithReading),
      };
      if (!row.doubt || !isBorneOut[row.doubt]) continue;
      row.code = row.doubt;
      if (row.code === 'totalsRow') this.#totals.push(row);
    }
    const { dates, vehicles } = this.#at;
    const sources = held.filter(({ code }) => code !== 'totalsRow');
    fillDown(sources, { dates, vehicles: this.#needsVehicle ? vehicles : [] }, this.listener.filled);
    for (const { number, code, text = '' } of held) if (code) this.listener.leftOut(number, code, text);
    return {
      records: held.filter(({ code }) => !code),
      others: held.filter(({ code }) => code === 'otherPurchase'),
      totals: this.#totals.sort((a, b) => a.number - b.number),
    };
  }
}
