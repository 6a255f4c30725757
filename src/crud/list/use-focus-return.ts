import { useEffect, useRef, type RefObject } from 'react';
import type { Selection } from './use-selection';

function isFocusLost(): boolean {
  return document.activeElement === document.body;
}

/**
 * The bulk bar goes with the selection, and takes the focus with it, or leaves its dialog nowhere to return it to.
 * This gives it to the first row that was selected, and to the list itself if that row leaves too. The ref is for an
 * element around the rows that can take the focus.
 */
export function useFocusReturn({ rows }: Selection): RefObject<HTMLDivElement | null> {
  const list = useRef<HTMLDivElement>(null);
  const firstId = rows[0]?.id;
  const lastSelected = useRef<string>(undefined);

  useEffect(() => {
    const id = lastSelected.current;
    lastSelected.current = firstId;
    if (firstId || !id) return;

    function restore(): void {
      if (!isFocusLost()) return;
      const checkbox = list.current?.querySelector<HTMLElement>(`[data-id="${id}"] input[type=checkbox]`);
      (checkbox ?? list.current)?.focus({ preventScroll: true });
    }
    // The dialog may close later, and the rows reload after that. Once the user moves on, the focus is theirs.
    const changes = new MutationObserver(restore);
    const watching = new AbortController();
    watching.signal.addEventListener('abort', () => changes.disconnect());
    function stop({ target }: Event): void {
      if (!(target instanceof Element && target.closest('.MuiDialog-root'))) watching.abort();
    }
    for (const type of ['keydown', 'pointerdown'])
      document.addEventListener(type, stop, { capture: true, signal: watching.signal });
    changes.observe(document.body, { childList: true, subtree: true });
    restore();
    return () => watching.abort();
  }, [firstId]);

  return list;
}
