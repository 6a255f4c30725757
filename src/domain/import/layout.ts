import type { Cell } from './cell';
import type { ReadingOptions } from './contract';
import type { Measure } from './measures';
import type { Vocabulary } from './words';

/**
 * The headers that something goes by. A header matches by what its words mean (`header-words.ts`), in any order and
 * language, so `card number` also finds `NUM_TARJET` and `Kartennummer`.
 */
export interface Wording {
  /** The surest first. */
  headers: readonly string[];
  /** These also mean other things, so they count only where the column's values fit. */
  weakHeaders: readonly string[];
  /**
   * The terms that a header may have besides, the likeliest first. Any other that we know makes it something else:
   * `Previous odometer` is no reading. Where there are qualifiers, a word or two that we do not know pass too.
   */
  qualifiers: readonly string[];
}

/** Something that a column can be read into. */
export interface Target extends Partial<Wording> {
  name: string;
  /** A `word` is one of `words`, and `words` a list of them. */
  kind: 'text' | 'number' | 'word' | 'words' | 'date' | 'instant' | 'time';
  /** The name that a business gave it. It then takes only a column with one of its very headers, ahead of any other target. */
  label?: string;
  /** Turns a text, once read, into the value. */
  settle?(text: string): unknown;
  measure?: Measure;
  headers: readonly string[];
  words?: Vocabulary;
  /** Finds the meaning of a text that is not among the words. */
  guess?(key: string, text: string): unknown;
  /** What a text looks like, which tells where its header leaves doubt. */
  shape?: RegExp;
  /** A text whose line breaks become spaces. */
  isOneLine?: boolean;
  /** The target that names the product which it measures, unless that is `fuelType`. */
  productFrom?: string;
  /** Few files have it, so it is offered for mapping only where it was found. */
  rare?: boolean;
  /** Whether a cell says that its row is for something else, such as a toll, and so is no record. */
  isOtherPurchase?(text: string): boolean;
  /** Takes what must never be shown or stored out of a cell of its column, whatever the header. */
  conceal?(cell: Cell): Cell;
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
  /** Headers that only `columns` may claim. With this, a target whose `columns` are absent is looked for as in any sheet. */
  ignored?: readonly string[];
  /** Columns are found only by `columns`. */
  closed?: true;
  /** By target: its own words for that target's values. */
  words?: Readonly<Record<string, Vocabulary>>;
  /** By target: a header in a section above the table, whose one value holds for every row. */
  constants?: Readonly<Record<string, string>>;
  /** What holds where the file itself does not say. */
  usual?: Omit<ReadingOptions, 'decimal'>;
  /** It writes no thousands marks, so `2.179` between commas, or `2,179` between semicolons, is a fraction. */
  isUngrouped?: true;
}

export const OTHER_LAYOUT: Layout = { id: 'other', name: null };
