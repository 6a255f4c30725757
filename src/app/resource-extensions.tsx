import type { ReactElement, ReactNode } from 'react';
import type { Extension } from '@/crud/extensions/extension';
import { HomePanelsContext } from '@/crud/extensions/home-panels';
import { ExtensionsContext } from '@/crud/extensions/use-additions';
import { homePanels } from './home-panels';

const extensions = Object.values(
  import.meta.glob<Extension[]>('/src/features/*/extensions.{ts,tsx}', { eager: true, import: 'extensions' }),
).flat();

/** Hands the screens what each feature's `extensions` and `home-panel` files add to them. */
export function ResourceExtensions({ children }: { children: ReactNode }): ReactElement {
  return (
    <ExtensionsContext value={extensions}>
      <HomePanelsContext value={homePanels}>{children}</HomePanelsContext>
    </ExtensionsContext>
  );
}
