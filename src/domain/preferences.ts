import type { DigestFrequency } from './digest';

export const LANGUAGES = ['es', 'en', 'zh', 'it'] as const;
export const THEMES = ['light', 'dark', 'system'] as const;

export type Language = (typeof LANGUAGES)[number];
export type ThemeChoice = (typeof THEMES)[number];

export const DEFAULT_LANGUAGE: Language = 'es';

/** Each in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  es: 'Español',
  en: 'English',
  zh: '中文',
  it: 'Italiano',
};

export interface Preferences {
  language?: Language;
  theme?: ThemeChoice;
  digest?: DigestFrequency;
}

/** The supported language of a tag such as `en-GB`, if there is one. */
export function languageOf(tag: string): Language | undefined {
  const primary = tag.trim().toLowerCase().split(/[-_;]/)[0];
  return LANGUAGES.find((language) => language === primary);
}

/** Names a language in a link. */
export const LANGUAGE_PARAMETER = 'lang';

/** A mailed link, which has a query already, for a browser that may not know its reader's saved language. */
export function linkInLanguage(path: string, language: Language | undefined): string {
  return language ? `${path}&${LANGUAGE_PARAMETER}=${language}` : path;
}
