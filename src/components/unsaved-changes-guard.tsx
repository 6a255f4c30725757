import { useLayoutEffect, useSyncExternalStore } from 'react';

let unsavedForms = 0;
const listeners = new Set<() => void>();

function count(change: number): void {
  unsavedForms += change;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function hasUnsavedChanges(): boolean {
  return unsavedForms > 0;
}

export function useHasUnsavedChanges(): boolean {
  return useSyncExternalStore(subscribe, hasUnsavedChanges);
}

/**
 * Asks before the user leaves the page while `when` holds. A router takes one blocker, so any number of these
 * share the shell's `UnsavedChangesPrompt`. A navigation that it stopped goes ahead once `when` turns false,
 * so a form may reset and navigate in the same breath.
 */
export function UnsavedChangesGuard({ when }: { when: boolean }): null {
  useLayoutEffect(() => {
    if (!when) return;
    count(1);
    return () => count(-1);
  }, [when]);
  return null;
}
