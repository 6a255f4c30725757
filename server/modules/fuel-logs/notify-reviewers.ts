import type { Flag } from '@/domain/fuel/log';
import { selfReviewFields } from '@/domain/fuel/review';
import { ROLES } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { routeOf } from '@/schema/resource';
import { findAudience } from '@server/crud/audience';
import { decodeLabel } from '@server/crud/codec';
import { raise } from '@server/crud/hooks';
import { inTransaction, type Work } from '@server/crud/work';
import { defineNotice, notify } from '@server/modules/notices/notify';
import { rooms } from '@server/platform/live/rooms';
import {
  enqueue,
  takeWaiting,
  type JobWriter,
  type QueuedJob,
  type TakenJob,
} from '@server/platform/queue/queued-jobs';
import type { FigureChange } from './figure-columns';
import { parseCodes, type StoredLog, type StoredVehicle } from './log-table';

/** Whether these flags bring a log one that it has not had. Undoing a verdict brings none. */
export function isNewlyFlagged(log: StoredLog, flags: readonly Flag[]): boolean {
  if (log.source === 'import' || log.status === 'void' || log.fuelLost !== null) return false;
  const known = [log.flags, log.heldFlags, log.acceptedFlags].flatMap(parseCodes);
  return flags.some(({ code }) => !known.includes(code));
}

const logFlagged = defineNotice<{ vehicle: string; date: { date: string } }>({
  kind: 'logFlagged',
  resource: fuelLogs,
  grant: 'review',
  listLink: `${routeOf(fuelLogs)}/review`,
});

interface Flagged {
  ids: string[];
  vehicle: string;
  actorId: string;
}

/** How many waiting jobs one takes along. Each would otherwise cost three commits. */
const MOST_TAKEN_ALONG = 20;

/** A log that is no longer flagged gets no notice. */
async function storeNotices(writer: JobWriter, businessId: string, jobs: TakenJob<Flagged>[]): Promise<void> {
  const logs = await writer.db
    .selectFrom('fuelLogs')
    .select(['id', 'localDate', 'createdBy', 'responsibleId'])
    .where('businessId', '=', businessId)
    .where(
      'id',
      'in',
      jobs.flatMap(({ payload }) => payload.ids),
    )
    .where('status', '=', 'flagged')
    .orderBy('occurredAt', 'desc')
    .execute();
  if (logs.length === 0) return;
  const authorIds = new Set(logs.flatMap((log) => [log.createdBy ?? [], log.responsibleId ?? []].flat()));
  const authors = await writer.db
    .selectFrom('users')
    .select(['id', 'role'])
    .where('businessId', '=', businessId)
    .where('id', 'in', ['', ...authorIds])
    .execute();
  const orders = jobs.flatMap(({ id: jobId, payload: { ids, vehicle, actorId } }) => {
    const held = new Set(ids);
    return logs
      .filter(({ id }) => held.has(id))
      .map((log) => {
        const barred = authors.filter(({ id, role }) =>
          selfReviewFields(role).some((name) => log[name] === id),
        );
        return {
          rowId: log.id,
          values: { vehicle, date: { date: log.localDate } },
          once: `${jobId}:${log.id}`,
          except: [actorId, ...barred.map(({ id }) => id)],
        };
      });
  });
  await notify(writer, logFlagged, businessId, orders);
}

/** Stores the reviewers' notices, so that a save does not wait for them. */
export const flagNotices: QueuedJob<Flagged> = {
  name: 'notice-flagged-logs',
  gathersFor: 500,
  run: (payload, { services, businessId, id }) =>
    inTransaction(services, async (transaction) => {
      if (!businessId) return;
      const others = await takeWaiting(transaction, flagNotices, businessId, MOST_TAKEN_ALONG);
      await storeNotices(transaction, businessId, [{ id, payload }, ...others]);
    }),
};

/** Once the work commits, tells each reviewer which of the logs that these changes newly flag are theirs to decide on. */
export async function notifyReviewers(
  work: Work,
  vehicle: StoredVehicle,
  changes: FigureChange[],
): Promise<void> {
  const logs = changes
    .filter(({ stored, figures }) => isNewlyFlagged(stored, figures.flags))
    .map(({ stored }) => stored);
  if (logs.length === 0) return;
  raise(work, fuelLogs, { type: 'flagged', ids: logs.map(({ id }) => id) });
  const { services, actor } = work;
  const businessId = actor.business.id;
  const notice = {
    code: 'logFlagged',
    businessId,
    vehicle: decodeLabel(vehicles, { ...vehicle }),
    actorId: work.unattended ? '' : actor.userId,
  };
  const payload = { ids: logs.map(({ id }) => id), vehicle: notice.vehicle, actorId: notice.actorId };
  await enqueue(work, flagNotices, { businessId, payload });

  const isOwn = (log: StoredLog, room: string): boolean =>
    Object.values(ROLES).some((role) =>
      selfReviewFields(role).some((name) => log[name] && room === rooms.role(businessId, role, log[name])),
    );

  for (const [room, inScope] of await findAudience(work, fuelLogs, payload.ids, 'review')) {
    const ids = logs.filter((log) => inScope.has(log.id) && !isOwn(log, room)).map(({ id }) => id);
    if (ids.length > 0) work.afterCommit(() => services.live.notify([room], { ...notice, ids }));
  }
}
