import type { Wording } from '@/crud/use-wording';
import type { NamedRow } from '@/domain/row-change';

/** A row's title where none of its other fields is on screen. */
export function fullTitle(wording: Wording, row: NamedRow): string {
  return [row.belongsTo, wording.title(row)].filter(Boolean).join(' · ');
}
