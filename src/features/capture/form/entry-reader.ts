import type { readEntry } from '@/crud/form/form-values';
import { findUnreadNumber } from '@/crud/inputs/input-props';

type EntryReader = typeof readEntry;

const PATIENCE = 3000;

const takeAsTyped: EntryReader = (_resource, { fields, values }) => {
  const problem = findUnreadNumber(fields, values);
  return problem ? { problem } : { value: Object.fromEntries(fields.map(([name]) => [name, values[name]])) };
};

/**
 * The declaration's validators weigh too much to hold up the form, so they load while it is filled in. If the
 * signal went before they were stored, the log is saved on the entry rules alone, and the server checks the rest.
 */
export function loadEntryReader(): Promise<EntryReader> {
  return Promise.race([
    import('@/crud/form/form-values').then(
      (loaded) => loaded.readEntry,
      () => takeAsTyped,
    ),
    new Promise<EntryReader>((resolve) => window.setTimeout(() => resolve(takeAsTyped), PATIENCE)),
  ]);
}
