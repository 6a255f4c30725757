import { createContext } from 'react';
import type { Part } from './extension';

/** The filters that the home page is narrowed by: an id under the name of each field. */
export type HomePanelProps = Partial<Record<string, string>>;

/** Each feature's `home-panel.tsx`: a card on the home page, which renders nothing when nothing needs attention. */
export const HomePanelsContext = createContext<readonly Part<HomePanelProps>[]>([]);
