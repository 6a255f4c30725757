// A browser can refuse storage altogether. The app then works from memory until the tab closes.

/** `sessionStorage` belongs to one tab, and outlives its reloads. */
type Area = 'localStorage' | 'sessionStorage';

export function readStored(key: string, area: Area = 'localStorage'): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** `undefined` removes the key. */
export function writeStored(key: string, text: string | undefined, area: Area = 'localStorage'): void {
  try {
    if (text === undefined) window[area].removeItem(key);
    else window[area].setItem(key, text);
  } catch (error) {
    console.warn('No se pudo escribir en el almacenamiento local', error);
  }
}

export function onStoredElsewhere(key: string, listener: () => void): void {
  window.addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) listener();
  });
}
