import { randomBytes } from 'node:crypto';
import { urlToHttpOptions } from 'node:url';
import { ROLES } from '@/domain/roles';
import { EVENT_NAMES } from '@/resources/events';
import { users } from '@/resources/users';
import { webhooks } from '@/resources/webhooks';
import { defineHooks } from '@server/crud/hooks';
import { hydrate } from '@server/crud/hydrate';
import { countRows } from '@server/crud/list';
import type { Reader } from '@server/crud/reader';
import { businessRows, deleteFrom, where } from '@server/crud/rows';
import { storeRows, writeOf } from '@server/crud/store';
import type { Work } from '@server/crud/work';
import { Refusal } from '@server/platform/refusal';

/** A business may have this many, since each one can add to every write's work. */
const MOST_WEBHOOKS = 50;

/** The secret that a transaction has made, for its own answer alone. */
const made = new WeakMap<Reader, string>();

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** An address can parse and still be one that no request takes, such as with a bare % in its password. */
function canBeRequested(url: string): boolean {
  try {
    urlToHttpOptions(new URL(url));
    return true;
  } catch {
    return false;
  }
}

export const webhookHooks = defineHooks(webhooks, {
  async beforeWrite(work, { before, values, columns }) {
    if (values.url && !canBeRequested(values.url))
      throw new Refusal({ code: 'invalidWebAddress', field: 'url' });
    const event = values.events?.find((name) => !EVENT_NAMES.includes(name));
    if (event !== undefined)
      throw new Refusal({ code: 'unknownEvent', field: 'events', params: { event: event.slice(0, 80) } });
    if (values.events) values.events = [...new Set(values.events)];
    if (values.active !== false) columns.keeperId = work.actor.userId;
    if (before) return;
    if ((await countRows(businessRows(work, webhooks))) >= MOST_WEBHOOKS)
      throw new Refusal({ code: 'tooManyWebhooks', params: { limit: MOST_WEBHOOKS } });
    const signingKey = newSecret();
    Object.assign(columns, { signingKey, keeperId: work.actor.userId });
    made.set(work, signingKey);
  },
  present(reader, rows) {
    for (const row of rows) row.secret = made.get(reader) ?? null;
  },
  async afterRemove(work, { id }) {
    await deleteFrom(work, 'webhookDeliveries').where('webhookId', '=', id).execute();
  },
});

async function switchOffKeptBy(work: Work, keeperId: string): Promise<void> {
  const kept = businessRows(work, webhooks).where(where.and({ keeperId, active: 1 }));
  const rows = await hydrate(work, webhooks, await kept.selectAll().execute());
  const writes = rows.map((row) => writeOf({ id: row.id, values: { active: false } }, row));
  await storeRows(work, webhooks, writes);
}

/**
 * A webhook is switched off when its keeper, who last set it up, stops being an administrator. Its address may be the
 * keeper's own, so it gets nothing more until another administrator switches it on.
 */
export const keeperHooks = defineHooks(users, {
  async afterWrite(work, { id, before, values }) {
    if (before?.role === ROLES.admin && (values.role ?? ROLES.admin) !== ROLES.admin)
      await switchOffKeptBy(work, id);
  },
  afterRemove: (work, { id }) => switchOffKeptBy(work, id),
});
