import { createInstance, type TFunction } from 'i18next';
import { DEFAULT_LANGUAGE, languageOf, type Language } from '@/domain/preferences';
import type { Translate } from '@/schema/wording';
import { en } from '@locales/en';
import { es } from '@locales/es';
import { it } from '@locales/it';
import { zh } from '@locales/zh';

const i18n = createInstance();
void i18n.init({
  initAsync: false,
  fallbackLng: DEFAULT_LANGUAGE,
  resources: {
    es: { translation: es },
    en: { translation: en },
    zh: { translation: zh },
    it: { translation: it },
  },
  // Whatever shows the text escapes it for its own format.
  interpolation: { escapeValue: false },
});

/** For keys that are written in the code, and so are checked by the compiler. */
export function translatorFor(language: Language = DEFAULT_LANGUAGE): TFunction {
  return i18n.getFixedT(language);
}

/** For the keys of declarations and problems. */
export function translateIn(language: Language = DEFAULT_LANGUAGE): Translate {
  return translatorFor(language) as unknown as Translate;
}

/** The first supported language in an `Accept-Language` header. */
export function requestedLanguage(header = ''): Language {
  return header.split(',').map(languageOf).find(Boolean) ?? DEFAULT_LANGUAGE;
}
