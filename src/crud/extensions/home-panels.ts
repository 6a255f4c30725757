import { createContext } from 'react';
import type { Part } from './extension';

export interface HomePanelProps {
  /** The fleet that the home page is narrowed to. */
  fleetId?: string;
}

/** What each feature's `home-panel.tsx` has to bring to attention. One with nothing to say renders nothing. */
export const HomePanelsContext = createContext<readonly Part<HomePanelProps>[]>([]);
