import { matchKey } from './match-key';

/** The common values of a free text: each one's language-free code, and the words that also mean it. */
export type TextCodes = Readonly<Record<string, readonly string[]>>;

/** The code that a text stands for, case, spaces and dashes aside. */
export function codeOf(codes: TextCodes | undefined, text: string): string | undefined {
  if (!codes) return undefined;
  const key = matchKey(text);
  const isMeant = (code: string): boolean => spellingsOf(codes, code).some((word) => matchKey(word) === key);
  return Object.keys(codes).find(isMeant);
}

export function spellingsOf(codes: TextCodes, code: string): string[] {
  return [code, ...(codes[code] ?? [])];
}
