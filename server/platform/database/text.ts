import { sql, type Expression, type RawBuilder } from 'kysely';

// How texts are searched and sorted. Each database has a short way for plain ASCII, which is most text.

const ASCII_FOLDED_AWAY = ' \t\n\v\f\r-';

/** Written so that JavaScript and PostgreSQL read it alike: combining accents, spaces and dashes. */
const FOLDED_AWAY = `[\\u0300-\\u036f\\u00a0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000\\ufeff${ASCII_FOLDED_AWAY}]`;
const foldedAway = new RegExp(FOLDED_AWAY, 'g');

/** Text without case, accents, spaces or dashes. */
export function fold(text: unknown): string {
  return String(text).toLowerCase().normalize('NFD').replace(foldedAway, '');
}

/** Writes every number as 0, so that texts which differ only in their numbers become one. */
export function blankNumbers(text: unknown): string {
  return String(text).replace(/\d+/g, '0');
}

function naturalKey(text: unknown): string | null {
  if (text === null) return null;
  const lower = String(text).toLowerCase();
  const plain = /[^ -~]/.test(lower) ? lower.normalize('NFD').replace(/\p{M}/gu, '') : lower;
  return plain.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}

/** What every SQLite connection can call. */
export const functions = { fold, blank_numbers: blankNumbers, natural_key: naturalKey };

export function foldInSqlite(text: Expression<unknown>): RawBuilder<string> {
  return sql`iif(${text} glob '*[^ -~]*', fold(${text}), lower(replace(replace(${text}, ' ', ''), '-', '')))`;
}

export function foldInPostgres(value: Expression<unknown>): RawBuilder<string> {
  const text = sql`${value}::text`;
  return sql`case when octet_length(${text}) = length(${text})
    then translate(lower(${text} collate "C"), ${ASCII_FOLDED_AWAY}, '')
    else regexp_replace(normalize(lower(${text} collate natural_order), NFD), ${FOLDED_AWAY}, '', 'g') collate "C" end`;
}
