import type { Problem } from './problem';

/** One row's old values against its new ones. */
export interface RowChange {
  id: string;
  label: string;
  changes: { field: string; from: unknown; to: unknown }[];
  /** The label of each id among the changes. */
  labels: Record<string, string>;
  /** The row's fields that say which unit a quantity is in. */
  units: Record<string, unknown>;
}

export interface RefusedRow {
  id: string;
  label: string;
  problem: Problem;
}

/** What a change to many rows did. */
export interface ChangeResult {
  changed: number;
  /** The rows that held the values already. */
  unchanged: number;
  refused: RefusedRow[];
}

/** What a change to many rows would do. */
export interface ChangeCount extends ChangeResult {
  /** Those that would change. Sending them back agrees to the change of these rows, as they are now, and no others. */
  rows: { id: string; version: number }[];
  /** The first few of them. */
  samples: RowChange[];
}
