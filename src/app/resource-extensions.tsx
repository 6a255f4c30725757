import type { ComponentType, ReactElement, ReactNode } from 'react';
import { lazyPart, type Extension } from '@/crud/extensions/extension';
import { ExtensionsContext, HomePanelsContext, type HomePanelProps } from '@/crud/extensions/use-additions';

const homePanels = Object.values(
  import.meta.glob<ComponentType<HomePanelProps>>('/src/features/*/home-panel.tsx', { import: 'HomePanel' }),
).map((load) => lazyPart(load));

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
