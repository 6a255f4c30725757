import { useDataProvider } from '@refinedev/core';
import { useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { valueAt } from '@/schema/custom-fields';
import type { NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { isSameValue, startingValues } from './form-values';

export interface Conflict {
  /** The row as the other person left it. */
  theirs: AnyRow;
  /** The fields that they changed. */
  changed: string[];
}

interface ConflictHandling {
  conflict?: Conflict;
  /** Loads the newer row and takes its changes wherever the user has typed nothing. */
  catchUp: (stored: AnyRow, fields: NamedField[]) => Promise<AnyRow>;
  dismiss: () => void;
}

export function useConflict(
  resource: Resource,
  { getValues, setValue }: Pick<UseFormReturn<Values>, 'getValues' | 'setValue'>,
): ConflictHandling {
  const dataProvider = useDataProvider();
  const [conflict, setConflict] = useState<Conflict>();

  async function catchUp(stored: AnyRow, fields: NamedField[]): Promise<AnyRow> {
    const { data: theirs } = await dataProvider().getOne<AnyRow>({ resource: resource.name, id: stored.id });
    const before = startingValues(resource, fields, stored);
    for (const [name, value] of Object.entries(startingValues(resource, fields, theirs))) {
      if (isSameValue(getValues(name), before[name])) setValue(name, value);
    }
    const changed = Object.entries(resource.fields)
      .filter(([name, field]) => !field.source && !isSameValue(valueAt(theirs, name), valueAt(stored, name)))
      .map(([name]) => name);
    setConflict({ theirs, changed });
    return theirs;
  }

  return { conflict, catchUp, dismiss: () => setConflict(undefined) };
}
