import type { LedgerLog } from './log';

type Ordered = Pick<LedgerLog, 'id' | 'kind' | 'occurredAt' | 'mileage'>;

/** By time, then mileage (no reading first), then consumption before fill, then id. */
export function compareLogs(a: Ordered, b: Ordered): number {
  return (
    a.occurredAt - b.occurredAt ||
    (a.mileage ?? -1) - (b.mileage ?? -1) ||
    Number(a.kind === 'fill') - Number(b.kind === 'fill') ||
    Number(a.id > b.id) - Number(a.id < b.id)
  );
}
