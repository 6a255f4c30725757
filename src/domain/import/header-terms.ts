import { HEADER_WORDS } from './header-words';
import { UNIT_WORDS } from './measures';
import { plainText, wordKey } from './words';

type Terms = readonly string[];

/** Starts the term of a word that we do not know, which then matches only itself. */
export const UNKNOWN = '?';

const MOST_WORDS_IN_A_PHRASE = 4;
const LETTERS = { clipped: 4, misspelt: 7, part: 3, compound: 32, han: 5 };

/** The only words of two letters that are looked for inside a compound. */
const SHORT_PARTS = new Set(['km', 'id', 'no', 'nr', 'is', 'de', 'to', 'up', 'kg']);

const KNOWN = new Map<string, Terms>([
  ...[...UNIT_WORDS].map(([word, unit]) => [word, [unit]] as const),
  ...Object.entries(HEADER_WORDS).flatMap(([terms, words]) =>
    words.split(', ').map((word) => [wordKey(word), terms.split(' ').filter(Boolean)] as const),
  ),
]);

/** The known words by each of their variants. A variant of words that differ in meaning has none. */
function indexBy(variantsOf: (word: string) => string[]): Map<string, Terms | null> {
  const index = new Map<string, Terms | null>();
  for (const [word, terms] of KNOWN) {
    for (const variant of variantsOf(word)) {
      const held = index.get(variant);
      index.set(variant, held === undefined || held?.join() === terms.join() ? terms : null);
    }
  }
  return index;
}

function clippings(word: string): string[] {
  return [...word].map((_, length) => word.slice(0, length)).slice(LETTERS.clipped);
}

/** Two words that are one slip apart share one of these. */
function slips(word: string): string[] {
  if (word.length < LETTERS.misspelt || word.length > LETTERS.compound) return [];
  return [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)).slice(1)];
}

// Whole phrases are left out, or `petrol` would be a clipping of `petrol station`.
const PHRASES = new Set(
  Object.values(HEADER_WORDS).flatMap((words) =>
    words.split(', ').flatMap((word) => (word.includes(' ') ? wordKey(word) : [])),
  ),
);
const CLIPPED = indexBy((word) => (PHRASES.has(word) ? [] : clippings(word)));
const MISSPELT = indexBy(slips);

function inAnyNumber(word: string): Terms | undefined {
  const singulars = word.length > 3 ? [word.replace(/s$/, ''), word.replace(/(es|en)$/, '')] : [];
  return KNOWN.get(word) ?? singulars.map((one) => one.length > 2 && KNOWN.get(one)).find((terms) => !!terms);
}

/** Splits `totalcost` or `Gesamtbetrag` into known words, the longest first. */
function asCompound(word: string, partsLeft = 4): Terms | undefined {
  if (word === '') return [];
  if (partsLeft === 0 || word.length > LETTERS.compound) return undefined;
  for (let length = word.length; length > 1; length--) {
    const part = word.slice(0, length);
    const first = length >= LETTERS.part || SHORT_PARTS.has(part) ? inAnyNumber(part) : undefined;
    const rest = first && asCompound(word.slice(length), partsLeft - 1);
    if (rest) return [...first, ...rest];
  }
  return undefined;
}

/** Chinese has no spaces, so the longest known word is taken at each place. */
function asHan(text: string): Terms {
  const terms: string[] = [];
  for (let at = 0, length: number; at < text.length; at += length) {
    length = Math.min(LETTERS.han, text.length - at);
    while (length > 1 && !KNOWN.has(text.slice(at, at + length))) length--;
    const part = text.slice(at, at + length);
    const isSameWord = !KNOWN.has(part) && terms.at(-1)?.startsWith(UNKNOWN);
    terms.push(...(isSameWord ? [terms.pop() + part] : (KNOWN.get(part) ?? [UNKNOWN + part])));
  }
  return terms;
}

function termsOfWord(word: string): Terms {
  if (/\p{sc=Han}/u.test(word)) return asHan(word);
  return (
    inAnyNumber(word) ??
    CLIPPED.get(word) ??
    asCompound(word) ??
    slips(word)
      .map((slip) => MISSPELT.get(slip))
      .find(Boolean) ?? [UNKNOWN + word]
  );
}

function wordsOf(text: string): string[] {
  const spaced = text
    .replace(/(\p{Ll})(\p{Lu})(?!h\b)/gu, '$1 $2')
    .replace(/\b[ld]['’](?=\p{L})/giu, '')
    .replaceAll('#', ' no ')
    .replaceAll('%', ' percent ');
  return plainText(spaced).match(/\p{sc=Han}+|\b(?:m3|co2|2nd)\b|(?:(?!\p{sc=Han})\p{L})+|\d+/gu) ?? [];
}

/** What a text says, whatever its language and spelling: `NUM_LITROS` and `No. of litres` are `number` and `l`. */
export function termsOf(text: string): string[] {
  const words = wordsOf(text);
  const terms: string[] = [];
  for (let at = 0, length: number; at < words.length; at += length) {
    const phrase = (): string => words.slice(at, at + length).join('');
    length = Math.min(MOST_WORDS_IN_A_PHRASE, words.length - at);
    while (length > 1 && !KNOWN.has(phrase())) length--;
    terms.push(...termsOfWord(phrase()));
  }
  return terms;
}
