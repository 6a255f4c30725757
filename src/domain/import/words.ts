/** Lower case, and without accents or full-width forms. */
export function plainText(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Two headers, or two words for a choice, are the same when their keys are. */
export function wordKey(text: string): string {
  return plainText(text).replace(/[^\p{L}\p{N}✓✔✅☑√✗✘❌☐]/gu, '');
}

/** What words stand for, by their keys. */
export type Vocabulary<Value = unknown> = ReadonlyMap<string, Value>;

/** Each value is given with its words, separated by commas. A word that is given twice keeps its first meaning. */
export function vocabulary<Value>(entries: readonly (readonly [Value, string])[]): Vocabulary<Value> {
  const pairs = entries.flatMap(([value, words]) =>
    words.split(',').map((word) => [wordKey(word), value] as const),
  );
  return new Map(pairs.reverse());
}

/** What a cell's text means, by a target's words or else by its guess. */
export function meaningOf(
  { words, guess }: { words?: Vocabulary; guess?: (key: string, text: string) => unknown },
  text: string,
): unknown {
  // A spreadsheet may have given the 1 for yes its decimals.
  const key = wordKey(text.replace(/^(\d)[.,]0+$/, '$1'));
  return words?.get(key) ?? guess?.(key, text);
}

/** In more languages than ours, since other products write these in their user's. */
export const YES_OR_NO = vocabulary([
  [
    true,
    '1, yes, y, true, t, x, ok, ✓, ✔, ✅, ☑, √, sí, s, verdadero, verdadeiro, vero, sim, ja, j, wahr, oui, o, vrai, tak, ano, da, да, evet, 是',
  ],
  [
    false,
    '0, no, n, ✗, ✘, ❌, ☐, false, falso, não, nein, nee, nej, falsch, non, faux, nie, ne, nu, нет, hayır, 否',
  ],
]);

const SUMMARY =
  /^((grand|gran|sub) ?)?(tot|totals?|totales|totale|totali|totais|totaux|sous.total|sums?|sumas?|soma|somma|somme|[a-z]*summe|ubertrag|riporto|a reporter|(carried|brought) forward|(ins)?gesamt|averages?|avg|promedios?|media|moyenne|durchschnitt)\b|^(合计|总计|小计|共计|累计|平均|合計)/;

/** Whether a cell is the caption of a row of totals. */
export function isSummaryCaption(text: string): boolean {
  return SUMMARY.test(plainText(text).trim());
}
