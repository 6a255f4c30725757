import type { Problem } from './problem';

export interface NamedRow {
  id: string;
  label: string;
  /** Where the label is only a date, the label of what the row belongs to, such as its vehicle. */
  belongsTo?: string;
}

/** One row's old values against its new ones. */
export interface RowChange extends NamedRow {
  changes: { field: string; from: unknown; to: unknown }[];
  /** The label of each id among the changes. */
  labels: Record<string, string>;
  /** The row's fields that say which unit a quantity is in. */
  units: Record<string, unknown>;
}

export interface RefusedRow extends NamedRow {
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
