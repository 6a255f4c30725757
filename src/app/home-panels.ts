import type { ComponentType } from 'react';
import type { HomePanelProps } from '@/crud/extensions/home-panels';
import { lazyPart } from '@/crud/extensions/lazy-part';

export const homePanels = Object.values(
  import.meta.glob<ComponentType<HomePanelProps>>('/src/features/*/home-panel.tsx', { import: 'HomePanel' }),
).map((load) => lazyPart(load));
