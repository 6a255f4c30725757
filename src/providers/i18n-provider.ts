import type { I18nProvider } from '@refinedev/core';
import { i18n, showLanguage, translate } from '@/client/i18n';
import { DEFAULT_LANGUAGE, languageOf } from '@/domain/preferences';

const REFINE_TOASTS: Record<string, string> = {
  'notifications.createSuccess': 'common.saved',
  'notifications.editSuccess': 'common.saved',
  'notifications.deleteSuccess': 'common.deleted',
};

export const i18nProvider: I18nProvider = {
  translate: (key, options?: Record<string, unknown> | string, defaultMessage?: string) => {
    // Refine heads its toasts with "Success" or a status code, which add nothing to our messages.
    if (key.startsWith('notifications.')) return REFINE_TOASTS[key] ? translate([REFINE_TOASTS[key]]) : '';
    const values = typeof options === 'string' ? { defaultValue: options } : options;
    // Refine also asks for the words of parts that we do not show.
    if (!i18n.exists(key)) return (values?.defaultValue as string | undefined) ?? defaultMessage ?? key;
    return translate([key], values);
  },
  changeLocale: (locale) => showLanguage(languageOf(locale) ?? DEFAULT_LANGUAGE),
  getLocale: () => i18n.language,
};
