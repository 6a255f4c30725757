import { createContext, useContext, useMemo } from 'react';
import type { Resource } from '@/schema/resource';
import type { Additions, Extension } from './extension';
import { mergeExtensions } from './merge-extensions';

export const ExtensionsContext = createContext<readonly Extension[]>([]);

export function useAdditions(resource: Resource): Additions {
  const extensions = useContext(ExtensionsContext);
  return useMemo(() => mergeExtensions(extensions, resource.name), [extensions, resource]);
}
