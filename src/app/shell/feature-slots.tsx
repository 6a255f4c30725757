import { Component, lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useOptionalBusiness } from '@/hooks/business-context';

/** Holds a lazy extra whose failure must not take the shell down with it. */
export class Optional extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? null : <Suspense>{this.props.children}</Suspense>;
  }
}

function slotOf(loaders: Record<string, () => Promise<ComponentType>>): () => ReactNode {
  const parts = Object.entries(loaders).map(([file, load]) => ({
    file,
    Part: lazy(async () => ({ default: await load() })),
  }));
  return () =>
    parts.map(({ file, Part }) => (
      <Optional key={file}>
        <Part />
      </Optional>
    ));
}

const AllBackgrounds = slotOf(
  import.meta.glob<ComponentType>('/src/features/*/background.tsx', { import: 'Background' }),
);

/** What each feature's `background.tsx` does on every page of a business. */
export function Backgrounds(): ReactNode {
  return useOptionalBusiness() && <AllBackgrounds />;
}

const AllIndicators = slotOf(
  import.meta.glob<ComponentType>('/src/features/*/indicator.tsx', { import: 'Indicator' }),
);

/** What each feature's `indicator.tsx` shows in the top bar of a business. */
export function Indicators(): ReactNode {
  return useOptionalBusiness() && <AllIndicators />;
}

/** What each feature's `logout-notice.tsx` has to say before a logout. No business need be selected. */
export const LogoutNotices = slotOf(
  import.meta.glob<ComponentType>('/src/features/*/logout-notice.tsx', { import: 'LogoutNotice' }),
);
