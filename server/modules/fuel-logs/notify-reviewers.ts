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
import { enqueue, type QueuedJob } from '@server/platform/queue/queued-jobs';
import type { FigureChange } from './figure-columns';
import { loadVehicle, parseCodes, type StoredLog } from './log-table';

/** Whether a change brings a log a flag that it has not had. Undoing a verdict brings none. */
function isNewlyFlagged({ stored: log, figures }: FigureChange): boolean {
  if (log.source === 'import' || log.status === 'void' || log.fuelLost !== null) return false;
  const known = [log.flags, log.heldFlags, log.acceptedFlags].flatMap(parseCodes);
  return figures.flags.some(({ code }) => !known.includes(code));
}

const logFlagged = defineNotice<{ vehicle: string; date: { date: string } }>({
  kind: 'logFlagged',
  resource: fuelLogs,
  grant: 'review',
  listLink: `${routeOf(fuelLogs)}/review`,
});

/** Stores the reviewers' notices, so that a save does not wait for them. A log that is no longer flagged gets none. */
export const flagNotices: QueuedJob<{ ids: string[]; vehicle: string; actorId: string }> = {
  name: 'notice-flagged-logs',
  run: ({ ids, vehicle, actorId }, { services, businessId, id: jobId }) =>
    inTransaction(services, async (transaction) => {
      if (!businessId) return;
      const logs = await transaction.db
        .selectFrom('fuelLogs')
        .select(['id', 'localDate', 'createdBy', 'responsibleId'])
        .where('businessId', '=', businessId)
        .where('id', 'in', ids)
        .where('status', '=', 'flagged')
        .orderBy('occurredAt', 'desc')
        .execute();
      const authorIds = new Set(logs.flatMap((log) => [log.createdBy ?? [], log.responsibleId ?? []].flat()));
      const authors = await transaction.db
        .selectFrom('users')
        .select(['id', 'role'])
        .where('businessId', '=', businessId)
        .where('id', 'in', [actorId, ...authorIds])
        .execute();
      const orders = logs.map((log) => {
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
      await notify({ ...transaction, services }, logFlagged, businessId, orders);
    }),
};

/** Once the work commits, tells each reviewer which of the logs that these changes newly flag are theirs to decide on. */
export async function notifyReviewers(work: Work, vehicleId: string, changes: FigureChange[]): Promise<void> {
  const logs = changes.filter(isNewlyFlagged).map(({ stored }) => stored);
  if (logs.length === 0) return;
  raise(work, fuelLogs, { type: 'flagged', ids: logs.map(({ id }) => id) });
  const vehicle = await loadVehicle(work, vehicleId);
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
