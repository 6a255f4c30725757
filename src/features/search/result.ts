import type { ReactNode } from 'react';

/** Something that the search can lead to. */
export interface Result {
  to: string;
  label: ReactNode;
  icon: ReactNode;
  /** Tells it apart from others of the same name. */
  detail?: string;
}

export interface PageResult extends Result {
  label: string;
}

export interface ResultGroup {
  title: string;
  results: Result[];
  /** How many match, which may be more than are shown. */
  total: number;
}
