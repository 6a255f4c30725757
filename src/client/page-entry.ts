import type { ComponentType } from 'react';
import type { RoleName } from '@/domain/roles';

/** A row of the route table. A feature lists its own in `pages.ts`, as `export const pages`. */
export interface PageEntry {
  key: string;
  path: string;
  load: () => Promise<ComponentType>;
  /** The key of its name, which is in `locales/<language>/menu.ts` unless it is an entity's word. */
  label: string;
  /** A name from `components/named-icon.tsx`. */
  icon?: string;
  /** What it needs: no session, a session, or (by default) a session with a business. */
  access?: 'public' | 'account' | 'business';
  module?: string;
  /** By default, all. */
  roles?: readonly RoleName[];
  requireOwner?: boolean;
  /** The main group has the daily work, then the records, then under `more` those that are seldom opened. */
  menu?: { group: 'main' | 'lower'; order: number; part?: 'daily' | 'more' };
  /** It loads without what features add to the generic parts, and with only the messages of `every-page.ts`. */
  plain?: boolean;
  /** Shown beside its menu label. Make it with `lazy`, since every page loads the route table. */
  Badge?: ComponentType;
}

export type PageNeeds = Pick<PageEntry, 'module' | 'roles' | 'requireOwner'>;
