import { lazy, type ComponentType } from 'react';
import type { Part } from './extension';

/** `lazyPart(async () => (await import('./state-panel')).StatePanel)` */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>): Part<Props> {
  return lazy(async () => ({ default: await load() }));
}
