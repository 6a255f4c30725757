import { useState } from 'react';
import { useHasUnsavedChanges } from '@/components/unsaved-changes-guard';
import { sessionStore, type Session } from '@/providers/session';
import { useStore } from '@/providers/store';

/** The stored session. When another tab changes business, this one follows only once its form is saved or left. */
export function useTabSession(): Session | undefined {
  const stored = useStore(sessionStore);
  const unsaved = useHasUnsavedChanges();
  const [shown, setShown] = useState(stored);
  const holds =
    unsaved && stored?.sessionId === shown?.sessionId && stored?.business?.id !== shown?.business?.id;
  if (!holds && shown !== stored) setShown(stored);
  return holds ? shown : stored;
}
