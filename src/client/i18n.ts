import { createInstance } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { NUMBER_STYLE } from '@/domain/decimal';
import { DEFAULT_LANGUAGE, type Language } from '@/domain/preferences';
import type { Translate } from '@/schema/wording';
import { signedOut } from '@locales/es/signed-out';
import type { Messages } from '@locales/messages';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Messages };
  }
}

type Loaders = Record<Language, () => Promise<object>>;

/** Each holds the one before it. The login and the capture form load no more than they need. */
const SETS = {
  signedOut: {
    es: async () => signedOut,
    en: async () => (await import('@locales/en/signed-out')).signedOut,
    zh: async () => (await import('@locales/zh/signed-out')).signedOut,
    it: async () => (await import('@locales/it/signed-out')).signedOut,
  },
  everyPage: {
    es: async () => (await import('@locales/es/every-page')).everyPage,
    en: async () => (await import('@locales/en/every-page')).everyPage,
    zh: async () => (await import('@locales/zh/every-page')).everyPage,
    it: async () => (await import('@locales/it/every-page')).everyPage,
  },
  all: {
    es: async () => (await import('@locales/es')).es,
    en: async () => (await import('@locales/en')).en,
    zh: async () => (await import('@locales/zh')).zh,
    it: async () => (await import('@locales/it')).it,
  },
} satisfies Record<string, Loaders>;

export const i18n = createInstance();

void i18n.use(initReactI18next).init({
  lng: DEFAULT_LANGUAGE,
  fallbackLng: DEFAULT_LANGUAGE,
  // The rest comes with the shell, so new screens add nothing to the login page's weight.
  resources: { es: { translation: signedOut } },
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

let wanted = DEFAULT_LANGUAGE;
let loaders: Loaders = SETS.signedOut;

async function load(language: Language): Promise<void> {
  // What is there already stays, so that the smaller set cannot replace the whole by arriving after it.
  i18n.addResourceBundle(language, 'translation', await loaders[language](), true);
}

/** From now on a language loads with at least this set of its messages. */
export async function loadMessages(set: 'everyPage' | 'all'): Promise<void> {
  if (loaders !== SETS.all) loaders = SETS[set];
  await load(i18n.language as Language);
}

/** Loads a language's messages and shows them. If they cannot be fetched, the current language stays. */
export async function showLanguage(language: Language): Promise<void> {
  wanted = language;
  if (language === i18n.language) return;
  try {
    // A larger set may be asked for while one is on its way.
    let asked: Loaders;
    do {
      asked = loaders;
      await load(language);
    } while (asked !== loaders);
  } catch {
    return;
  }
  if (wanted !== language) return;
  await i18n.changeLanguage(language);
  document.documentElement.lang = language;
}
