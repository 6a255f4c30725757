/*
 * Statements overlap, and the same one is sent twice. No column identifies a row: transaction ids repeat, and two
 * tolls of one day are alike in all else. So rows are compared whole, and each stored charge answers for one row.
 */

/** `null` is what a file does not say, and is not compared. A blank card or vehicle in a file that has them is `''`. */
export interface RowMarks {
  card: string | null;
  vehicle: string | null;
  minute: string | null;
  amount: string | null;
  transaction: string | null;
  document: string | null;
}

/** Both are stored with the charge, so their spelling must not change. They outlive any correction of it. */
export interface Identity {
  sourceKey: string;
  sourceMarks: string;
}

const MARKS = ['card', 'vehicle', 'minute', 'amount', 'transaction', 'document'] as const;
const WHOSE = 0b11;

/** `total` is in thousandths. */
export function rowIdentity(day: string, total: number, marks: RowMarks): Identity {
  return { sourceKey: `${day} ${total}`, sourceMarks: JSON.stringify(MARKS.map((name) => marks[name])) };
}

interface Marked<Item> {
  item: Item;
  marks: (string | null)[];
}

/** By which marks they have, as bits. */
function byShape<Item extends Identity>(items: readonly Item[]): Map<number, Marked<Item>[]> {
  const shapes = new Map<number, Marked<Item>[]>();
  for (const item of items) {
    const marks = JSON.parse(item.sourceMarks) as (string | null)[];
    const shape = marks.reduce((bits, mark, at) => (mark === null ? bits : bits | (1 << at)), 0);
    if (!shapes.get(shape)?.push({ item, marks })) shapes.set(shape, [{ item, marks }]);
  }
  return shapes;
}

function countBits(bits: number): number {
  return bits.toString(2).replaceAll('0', '').length;
}

/** The stored charge that each row lists again, one to one. Those with the most marks in common pair first. */
export function findListedAgain<Row extends Identity, Stored extends Identity>(
  rows: readonly Row[],
  stored: readonly Stored[],
): Map<Row, Stored> {
  const [found, taken] = [new Map<Row, Stored>(), new Set<Stored>()];
  if (stored.length === 0) return found;
  const theirs = [...byShape(stored)];
  const rounds = [...byShape(rows)]
    .flatMap(([shape, own]) =>
      theirs
        // One provider's file names cards and another's plates. A day and a total are too little to join them by.
        .filter(([other]) => shape & other & WHOSE || !((shape | other) & WHOSE))
        .map(([other, held]) => ({ common: shape & other, own, held })),
    )
    .sort((a, b) => countBits(b.common) - countBits(a.common));

  for (const { common, own, held } of rounds) {
    const keyOf = ({ item, marks }: Marked<Identity>): string =>
      `${item.sourceKey} ${marks.filter((_mark, at) => common & (1 << at)).join('\n')}`;
    const free = new Map<string, Stored[]>();
    for (const one of held.toReversed()) {
      if (!taken.has(one.item) && !free.get(keyOf(one))?.push(one.item)) free.set(keyOf(one), [one.item]);
    }
    for (const one of own) {
      const charge = found.has(one.item) ? undefined : free.get(keyOf(one))?.pop();
      if (!charge) continue;
      found.set(one.item, charge);
      taken.add(charge);
    }
  }
  return found;
}
