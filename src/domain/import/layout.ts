import type { ReadingOptions } from './contract';
import type { Measure } from './measures';
import type { Vocabulary } from './words';

/** Something that a column can be read into. */
export interface Target {
  name: string;
  /** A `word` is one of `words`, and `words` a list of them. */
  kind: 'text' | 'number' | 'word' | 'words' | 'date' | 'instant' | 'time';
  measure?: Measure;
  /** The headers that it goes by, the surest first. */
  headers: readonly string[];
  words?: Vocabulary;
  /** Finds the meaning of a text that is not among the words. */
  guess?(key: string): unknown;
  /** A row with one of these words, by its key, is no record. */
  skips?: readonly string[];
  required?: boolean;
  /** A value that cannot be read is left out with a warning, and its row is kept. */
  lenient?: boolean;
  /** Its headers also mean other things, so it takes only a column whose values are among its words. */
  needsProof?: boolean;
}

/** How one product writes its files. What it does not say is worked out as for any sheet. */
export interface Layout {
  id: string;
  name: string | null;
  /** Headers that its files all have. Alternatives are separated by `|`. */
  signature?: readonly string[];
  /** For a file in sections: matches the key of the `##` line that the table comes under. */
  section?: RegExp;
  /** By target: its headers, or its position from 0. */
  columns?: Readonly<Record<string, readonly string[] | number>>;
  /** Columns are found only by `columns`. */
  closed?: true;
  /** By target: its own words for that target's values. */
  words?: Readonly<Record<string, Vocabulary>>;
  /** By target: a header in a section above the table, whose one value holds for every row. */
  constants?: Readonly<Record<string, string>>;
  /** Positions of quantities that we have no place for. A row that has one gets a warning. */
  unread?: readonly number[];
  /** What holds where the file itself does not say. */
  usual?: Omit<ReadingOptions, 'decimal'>;
  /** It writes no thousands marks, so `2.179` between commas, or `2,179` between semicolons, is a fraction. */
  isUngrouped?: true;
}

export const OTHER_LAYOUT: Layout = { id: 'other', name: null };
