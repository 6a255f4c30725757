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
