import { localDate } from '@/domain/calendar';
import type { Actor } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import type { Services } from '@server/platform/services';

/** A member who asks something of the engine. No read or write goes through without one. */
export interface Caller {
  services: Services;
  actor: Actor;
  /** As in a route's `Call`. Without it, a write is answered after its last step. */
  answerBy?: number;
}

/** A caller with the connection to read from: inside a write, its transaction. */
export interface Reader extends Caller {
  db: Db;
}

export function readerFor({ services, actor }: Caller): Reader {
  return { services, actor, db: services.database.read };
}

/** The date in the caller's business. */
export function todayOf({ services, actor }: Caller): string {
  return localDate(services.now(), actor.business.timeZone);
}
