import { createInstance } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { NUMBER_STYLE } from '@/domain/decimal';
import { DEFAULT_LANGUAGE, type Language } from '@/domain/preferences';
import type { Translate } from '@/schema/wording';
import { auth } from '@locales/es/auth';
import { common } from '@locales/es/common';
import { errors } from '@locales/es/errors';
import { fields } from '@locales/es/fields';
import { shell } from '@locales/es/shell';
import type { Messages } from '@locales/messages';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Messages };
  }
}

const LOADERS: Record<Language, () => Promise<Messages>> = {
  es: async () => (await import('@locales/es')).es,
  en: async () => (await import('@locales/en')).en,
  zh: async () => (await import('@locales/zh')).zh,
  it: async () => (await import('@locales/it')).it,
};

export const i18n = createInstance();

void i18n.use(initReactI18next).init({
  lng: DEFAULT_LANGUAGE,
  fallbackLng: DEFAULT_LANGUAGE,
  // All that the login page needs. The rest comes with the shell, so new screens add nothing to its weight.
  resources: { es: { translation: { auth, common, errors, fields, shell } } },
  initAsync: false,
  // The browser tests fail on this line.
  saveMissing: true,
  saveMissingPlurals: false,
  missingKeyHandler: (_languages, _namespace, key) => console.error(`Missing translation: ${key}`),
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});

i18n.services.formatter?.add('number', (value: number, language) =>
  new Intl.NumberFormat(language, NUMBER_STYLE).format(value),
);

/** For keys that are only known at run time, and for code outside React. */
export const translate = i18n.t.bind(i18n) as Translate;

/** Adds the rest of the default language, which the signed-in screens need. Any other language loads whole. */
export async function loadAllMessages(): Promise<void> {
  if (i18n.language !== DEFAULT_LANGUAGE) return;
  i18n.addResourceBundle(DEFAULT_LANGUAGE, 'translation', await LOADERS[DEFAULT_LANGUAGE]());
}

let wanted = DEFAULT_LANGUAGE;

/** Loads a language's messages and shows them. If they cannot be fetched, the current language stays. */
export async function showLanguage(language: Language): Promise<void> {
  wanted = language;
  if (language === i18n.language) return;
  const messages = await LOADERS[language]().catch(() => undefined);
  if (!messages || wanted !== language) return;
  i18n.addResourceBundle(language, 'translation', messages);
  await i18n.changeLanguage(language);
  document.documentElement.lang = language;
}
