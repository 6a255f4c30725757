import { DEFAULT_LANGUAGE, LANGUAGES, THEMES, type Preferences } from '@/domain/preferences';
import { showLanguage } from './i18n';
import { onStoredElsewhere, readStored, writeStored } from './local-storage';
import { sessionStore } from './session';
import { createStore } from './store';

function read(): Required<Preferences> {
  const stored = (readStored('preferences') ?? {}) as Preferences;
  return {
    language: LANGUAGES.find((language) => language === stored.language) ?? DEFAULT_LANGUAGE,
    theme: THEMES.find((theme) => theme === stored.theme) ?? 'system',
  };
}

/** This device's theme and language. They follow the user's saved ones, and stay for the login page. */
export const preferencesStore = createStore(read());

export function applyPreferences(changes: Preferences): void {
  const preferences = { ...preferencesStore.get(), ...changes };
  writeStored('preferences', JSON.stringify(preferences));
  preferencesStore.set(preferences);
}

/** Starts applying the user's preferences. Settles when the first language is ready. */
export function followPreferences(): Promise<void> {
  const applySaved = (): void => applyPreferences(sessionStore.get()?.user.preferences ?? {});
  const applyLanguage = (): Promise<void> => showLanguage(preferencesStore.get().language);
  applySaved();
  sessionStore.subscribe(applySaved);
  preferencesStore.subscribe(() => void applyLanguage());
  onStoredElsewhere('preferences', () => preferencesStore.set(read()));
  return applyLanguage();
}
