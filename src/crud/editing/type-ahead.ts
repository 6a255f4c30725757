export interface TypeAhead {
  /** Stops listening, and gives what was typed, and whether Enter followed it. */
  take: () => { text: string; isEntered: boolean };
}

export function isCharacter({
  key,
  ctrlKey,
  metaKey,
}: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>): boolean {
  return key.length === 1 && !ctrlKey && !metaKey;
}

/** If no editor has opened by then, none will. */
const PATIENCE = 10_000;

/** Keeps the keys that are pressed while a cell's editor loads, so that a quick typist loses none. */
export function startTypeAhead(first: string): TypeAhead {
  const typed = { text: first, isEntered: false };
  const listening = new AbortController();

  function keep(event: KeyboardEvent): void {
    if (event.key === 'Enter') typed.isEntered = typed.text !== '';
    else if (event.key === 'Backspace') typed.text = typed.text.slice(0, -1);
    else if (!isCharacter(event)) return;
    else if (!typed.isEntered) typed.text += event.key;
    event.preventDefault();
    event.stopPropagation();
  }

  window.addEventListener('keydown', keep, { capture: true, signal: listening.signal });
  window.setTimeout(() => listening.abort(), PATIENCE);
  return {
    take() {
      listening.abort();
      return typed;
    },
  };
}
