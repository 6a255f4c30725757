import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { hooksOf } from './hooks';
import type { Work } from './work';

/**
 * What has happened to a resource in a transaction. The engine raises `created`, `updated` and `deleted` with each
 * entry of the history, and a module may raise more. An import names no rows: it is one event, with `facts`.
 */
export type ResourceEvent = { type: string } & ({ ids: readonly string[] } | { facts: Values });

const silenced = new WeakSet<Work>();

/** For an import's writes that are made without its `importId`. */
export async function withoutRowEvents(work: Work, write: () => Promise<void>): Promise<void> {
  silenced.add(work);
  await write().finally(() => silenced.delete(work));
}

/** Passes an event to the resource's `onEvent` hooks. */
export function raise(work: Work, resource: Resource, event: ResourceEvent): void {
  if ('ids' in event && (work.importId || silenced.has(work) || event.ids.length === 0)) return;
  for (const hooks of hooksOf(work.services, resource)) hooks.onEvent?.(work, event);
}
