import type { es } from './es';

/**
 * Spanish is the reference, and types the other languages.
 *
 * A plural is `key` with `key_one` beside it: i18next falls back to the bare key for every other count.
 */
export type Messages = typeof es;

export type ErrorCode = keyof Messages['errors'];
