import type { ReactElement, ReactNode } from 'react';
import type { Extension } from '@/crud/extensions/extension';
import { ExtensionsContext } from '@/crud/extensions/use-additions';

const extensions = Object.values(
  import.meta.glob<Extension[]>('/src/features/*/extensions.{ts,tsx}', { eager: true, import: 'extensions' }),
).flat();

/** Hands the generic screens what each feature's `extensions` file adds to them. */
export function ResourceExtensions({ children }: { children: ReactNode }): ReactElement {
  return <ExtensionsContext value={extensions}>{children}</ExtensionsContext>;
}
