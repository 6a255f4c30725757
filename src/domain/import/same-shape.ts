import type { Target } from './layout';
import type { Header, Mapping } from './match-columns';

export interface Shape {
  headers: readonly Header[];
  mapping: Mapping;
}

/** Of the narrower table's columns, and of the wider one's, the shares that two of the same shape have in common. */
const SHARED = { ofNarrower: 0.75, ofWider: 0.5 };

function haveSameUnits({ units: one }: Header, { units: other }: Header): boolean {
  return (['distanceUnit', 'volumeUnit', 'currency'] as const).every((name) => one[name] === other[name]);
}

/**
 * For each column of `other`, its position in `table`: that of the same header, or else of one that means the same in
 * the same units. Columns with no header keep their places.
 */
export function alignColumns(table: Shape, other: Shape): (number | undefined)[] {
  const taken = new Set<number>();
  const take = (header: Header, fits: (own: Header, at: number) => boolean): number | undefined => {
    const at = table.headers.findIndex(
      (own, index) => !taken.has(index) && fits(own, index) && haveSameUnits(own, header),
    );
    taken.add(at);
    return at < 0 ? undefined : at;
  };
  const byName = other.headers.map((header, index) =>
    take(header, ({ key }, at) => key === header.key && (key !== '' || at === index)),
  );
  const targetAt = new Map([...other.mapping].map(([name, index]) => [index, name]));
  return other.headers.map(
    (header, index) =>
      byName[index] ?? take(header, (_own, at) => table.mapping.get(targetAt.get(index) ?? '') === at),
  );
}

/** Whether two tables hold the same kind of record, as the months of a year do, and a list of repairs beside them does not. */
export function isSameShape(targets: readonly Target[], table: Shape, other: Shape): boolean {
  const positions = alignColumns(table, other);
  const named = ({ headers }: Shape): number => headers.filter(({ text }) => text).length;
  const shared = positions.filter((at, index) => at !== undefined && other.headers[index]?.text).length;
  const [narrower, wider] = [Math.min(named(table), named(other)), Math.max(named(table), named(other))];
  const lacksEssential = targets.some(({ name, required, measure }) => {
    const [at, otherAt] = [table.mapping.get(name), other.mapping.get(name)];
    const isEssential = measure === 'volume' || (required && measure === undefined && name !== 'vehicleId');
    return isEssential && (at ?? otherAt) !== undefined && !(at !== undefined && positions.includes(at));
  });
  return (
    !lacksEssential &&
    shared > 0 &&
    shared >= narrower * SHARED.ofNarrower &&
    shared >= wider * SHARED.ofWider
  );
}
