import type { es } from './es';

/**
 * Spanish is the reference, and types the other languages.
 *
 * A plural is `key` with `key_one` beside it: i18next falls back to the bare key for every other count.
 */
export type Messages = typeof es;

/** What the history can say of a row. Nothing else can be recorded, so no action lacks its words. */
export type HistoryAction = keyof Messages['crud']['history']['actions'];

export type { ErrorCode } from './error-code';
