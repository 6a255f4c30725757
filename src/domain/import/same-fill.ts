import { familyOf, type FuelType } from '@/domain/fuel/fuel-types';
import { wordKey } from './words';

/** What tells apart two fills of one vehicle that have the same time, reading and amount. Any of it may be unknown. */
export interface FillDetails {
  fuelType?: FuelType | null;
  /** In thousandths. */
  totalExpense?: number | null;
  station?: string | null;
  receiptNumber?: string | null;
}

type Marks = (string | number | undefined)[];

/** Of fills that are alike in all the rest, only this many are tried one by one. */
const MOST_TRIED = 50;

/** A total that was worked out may be a cent from the one that is stated. */
const CENT = 10;

function marksOf({ fuelType, totalExpense, station, receiptNumber }: FillDetails, isExact: boolean): Marks {
  const spelling = (text?: string | null): string | undefined =>
    text ? wordKey(text).replace(/^0+(?=\d)/, '') || undefined : undefined;
  const product = isExact ? fuelType : familyOf(fuelType);
  return [product ?? undefined, totalExpense ?? undefined, spelling(station), spelling(receiptNumber)];
}

/** How many marks both have, or -1 where one differs. */
function likeness(one: Marks, other: Marks): number {
  let shared = 0;
  for (const [at, mark] of one.entries()) {
    const theirs = other[at];
    if (mark === undefined || theirs === undefined) continue;
    if (typeof mark === 'number' ? Math.abs(mark - Number(theirs)) > CENT : mark !== theirs) return -1;
    shared++;
  }
  return shared;
}

/**
 * The fills seen so far, each under a key that holds its vehicle, time, reading and amount. A row is one of them if its
 * product is the same, and its total, station and receipt do not differ where both have them.
 */
export class SeenFills {
  readonly #byKey = new Map<string, FillDetails[]>();
  readonly #marks = new Map<FillDetails, Marks>();
  /** Those past `MOST_TRIED`, which are known only when spelled in full. */
  readonly #rest = new Set<string>();

  /** A stored log may have its vehicle's grade of fuel rather than its own, so those are compared by `family`. */
  constructor(private readonly products: 'exact' | 'family') {}

  #marksOf(fill: FillDetails): Marks {
    const marks = this.#marks.get(fill) ?? marksOf(fill, this.products === 'exact');
    this.#marks.set(fill, marks);
    return marks;
  }

  add(key: string, fill: FillDetails): void {
    const alike = this.#byKey.get(key);
    if (!alike) this.#byKey.set(key, [fill]);
    else if (alike.length < MOST_TRIED) alike.push(fill);
    else this.#rest.add(JSON.stringify([key, marksOf(fill, this.products === 'exact')]));
  }

  /** The fill that it is takes on its details, so that a fill with no station cannot stand for those of two. */
  has(key: string, fill: FillDetails): boolean {
    const alike = this.#byKey.get(key);
    if (!alike) return false;
    const marks = marksOf(fill, this.products === 'exact');
    if (this.#rest.has(JSON.stringify([key, marks]))) return true;
    const [best] = alike
      .map((seen) => this.#marksOf(seen))
      .filter((seen) => likeness(seen, marks) >= 0)
      .sort((a, b) => likeness(b, marks) - likeness(a, marks));
    if (best) marks.forEach((mark, at) => (best[at] ??= mark));
    return best !== undefined;
  }
}
