/** Lower case, and without accents or full-width forms. */
export function plainText(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Two headers, or two words for a choice, are the same when their keys are. */
export function wordKey(text: string): string {
  return plainText(text).replace(/[^\p{L}\p{N}✓✔]/gu, '');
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

/** In more languages than ours, since other products write these in their user's. */
export const YES_OR_NO = vocabulary([
  [
    true,
    '1, yes, y, true, x, ✓, ✔, sí, s, verdadero, vero, sim, ja, wahr, oui, vrai, tak, ano, da, да, evet, 是',
  ],
  [false, '0, no, n, false, falso, não, nein, nee, nej, falsch, non, faux, nie, ne, nu, нет, hayır, 否'],
]);

const SUMMARY =
  /^((grand|gran|sub) ?)?(totals?|totales|totale|totali|sum|suma|somma|summe|gesamt|average|promedio|media)\b|^(合计|总计|小计|平均)/;

/** Whether a cell is the caption of a row of totals. */
export function isSummaryCaption(text: string): boolean {
  return SUMMARY.test(plainText(text).trim());
}
