import {
  DEFAULT_LANGUAGE,
  LANGUAGE_PARAMETER,
  languageOf,
  LANGUAGES,
  THEMES,
  type Language,
  type Preferences,
} from '@/domain/preferences';
import { showLanguage } from './i18n';
import { onStoredElsewhere, readStored, writeStored } from './local-storage';
import { sessionStore } from './session';
import { createStore } from './store';

type Look = Required<Pick<Preferences, 'language' | 'theme'>>;

const DEFAULTS: Look = { language: DEFAULT_LANGUAGE, theme: 'system' };
const PICKED_LANGUAGE = 'pickedLanguage';

function read(): Look {
  const stored = (readStored('preferences') ?? {}) as Preferences;
  return {
    language: LANGUAGES.find((language) => language === stored.language) ?? DEFAULTS.language,
    theme: THEMES.find((theme) => theme === stored.theme) ?? DEFAULTS.theme,
  };
}

/** This device's theme and language. They follow the user's saved ones, and stay for the login page. */
export const preferencesStore = createStore(read());

export function applyPreferences(changes: Preferences): void {
  const { language, theme } = { ...preferencesStore.get(), ...changes };
  const preferences = { language, theme };
  writeStored('preferences', JSON.stringify(preferences));
  preferencesStore.set(preferences);
}

/** Shows the language that a visitor picks before logging in. */
export function pickLanguage(language: Language): void {
  writeStored(PICKED_LANGUAGE, JSON.stringify(language), 'sessionStorage');
  applyPreferences({ language });
}

/** The language that was picked for this login, as opposed to one that the last user left on screen. */
export function takePickedLanguage(): Language | undefined {
  const picked = readStored(PICKED_LANGUAGE, 'sessionStorage');
  writeStored(PICKED_LANGUAGE, undefined, 'sessionStorage');
  return LANGUAGES.find((language) => language === picked);
}

/** Starts applying the user's preferences. Settles when the first language is ready. */
export function followPreferences(): Promise<void> {
  let userId: string | undefined;
  function applySaved(): void {
    const user = sessionStore.get()?.user;
    // Whoever arrives starts from the defaults, and not from what the last user left.
    if (user) applyPreferences({ ...(user.id !== userId && DEFAULTS), ...user.preferences });
    userId = user?.id;
  }
  const applyLanguage = (): Promise<void> => showLanguage(preferencesStore.get().language);
  // A mailed link names its reader's language. One picked in this tab, or saved by whoever is signed in, comes first.
  const language = languageOf(new URLSearchParams(location.search).get(LANGUAGE_PARAMETER) ?? '');
  if (language && !readStored(PICKED_LANGUAGE, 'sessionStorage')) applyPreferences({ language });
  applySaved();
  sessionStore.subscribe(applySaved);
  preferencesStore.subscribe(() => void applyLanguage());
  onStoredElsewhere('preferences', () => preferencesStore.set(read()));
  return applyLanguage();
}
