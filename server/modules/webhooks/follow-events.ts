import { FOLLOWED } from '@/resources/events';
import { webhooks } from '@/resources/webhooks';
import { can } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { defineHooks, type ResourceEvent } from '@server/crud/hooks';
import { hydrate, visibleParts } from '@server/crud/hydrate';
import type { Reader } from '@server/crud/reader';
import { businessRows, isIn } from '@server/crud/rows';
import { inBatches, type Work } from '@server/crud/work';
import { findActor } from '@server/platform/actor';
import { storeDeliveries } from './deliveries';

/** An import raises one event instead of one for each row. It goes to the webhooks that asked for these row events. */
const STANDS_FOR: Readonly<Record<string, string[]>> = {
  imported: ['created', 'updated'],
  'import-undone': ['deleted'],
};

type Raised = [Resource, ResourceEvent];

const waiting = new WeakMap<Work, Raised[]>();

/**
 * Rows as the API gives them. Of a deleted one there is only the id. Someone who is only invited has no row to send.
 */
async function rowsOf(reader: Reader, resource: Resource, type: string, ids: string[]): Promise<Values[]> {
  const stored = await businessRows(reader, resource).selectAll().where(isIn('id', ids)).execute();
  const rows = visibleParts(reader, resource, await hydrate(reader, resource, stored));
  const byId = new Map<string, Values>(rows.map((row) => [row.id, row]));
  return ids.filter((id) => type === 'deleted' || byId.has(id)).map((id) => byId.get(id) ?? { id });
}

/** Joins the events of one type, so that a row that changes twice in a transaction is sent once. */
function joined(raised: Raised[]): Raised[] {
  const events: Raised[] = [];
  const idsByName = new Map<string, string[]>();
  for (const [resource, event] of raised) {
    if ('facts' in event) {
      events.push([resource, event]);
      continue;
    }
    const name = `${resource.name}.${event.type}`;
    const ids = idsByName.get(name) ?? [];
    if (!idsByName.has(name)) events.push([resource, { type: event.type, ids }]);
    idsByName.set(name, ids);
    ids.push(...event.ids);
  }
  return events;
}

async function storeEvents(work: Work): Promise<void> {
  // A row is sent with all that is derived from it, which other deferred tasks work out.
  await work.settle();
  const raised = waiting.get(work)?.splice(0) ?? [];
  if (raised.length === 0) return;
  const listeners = await businessRows(work, webhooks)
    .select(['id', 'events', 'keeperId'])
    .where('active', '=', 1)
    .$castTo<{ id: string; events: string; keeperId: string }>()
    .execute();

  for (const { id, events, keeperId } of listeners) {
    const asked = JSON.parse(events) as string[];
    const wanted = joined(raised).filter(([{ name }, { type }]) =>
      (STANDS_FOR[type] ?? [type]).some((plain) => asked.includes(`${name}.${plain}`)),
    );
    const actor = wanted.length > 0 && (await findActor(work.db, keeperId, work.actor.business.id));
    if (!actor) continue;
    for (const [resource, event] of wanted.filter(([resource]) => can(resource, actor, 'read'))) {
      const type = `${resource.name}.${event.type}`;
      if ('facts' in event) await storeDeliveries(work, id, type, [event.facts]);
      else
        await inBatches(work, [...new Set(event.ids)], async (ids) => {
          const rows = await rowsOf({ ...work, actor }, resource, event.type, ids);
          if (rows.length > 0) await storeDeliveries(work, id, type, rows);
        });
    }
  }
}

/** Turns a transaction's events into deliveries, as its last step. With no webhook, that costs one query. */
export const eventHooks = FOLLOWED.map((resource) =>
  defineHooks(resource, {
    onEvent(work, event) {
      const raised = waiting.get(work) ?? [];
      waiting.set(work, raised);
      raised.push([resource, event]);
      work.defer('webhook-events', () => storeEvents(work));
    },
  }),
);
