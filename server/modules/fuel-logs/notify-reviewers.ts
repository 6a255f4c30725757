import type { Flag } from '@/domain/fuel/log';
import { ROLES } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { findAudience } from '@server/crud/audience';
import { decodeLabel } from '@server/crud/codec';
import type { Work } from '@server/crud/work';
import { rooms } from '@server/platform/live/rooms';
import { parseCodes, type StoredLog, type StoredVehicle } from './log-table';

/** Whether any of these flags is news about a log, as it was stored before them. Undoing a verdict brings none. */
export function isNewlyFlagged(log: StoredLog, flags: readonly Flag[]): boolean {
  if (log.source === 'import' || log.status === 'void') return false;
  const known = [log.flags, log.heldFlags, log.acceptedFlags].flatMap(parseCodes);
  return flags.some(({ code }) => !known.includes(code));
}

/** Once the work commits, tells each reviewer which of a vehicle's newly flagged logs are theirs to decide on. */
export async function notifyReviewers(work: Work, vehicle: StoredVehicle, logs: StoredLog[]): Promise<void> {
  const { services, actor } = work;
  const businessId = actor.business.id;
  const notice = {
    code: 'logFlagged',
    businessId,
    vehicle: decodeLabel(vehicles, { ...vehicle }),
    actorId: actor.userId,
  };
  const isOwn = (log: StoredLog, room: string): boolean =>
    [log.createdBy, log.responsibleId].some(
      (id) => id && room === rooms.role(businessId, ROLES.supervisor, id),
    );

  for (const [room, inScope] of await findAudience(
    work,
    fuelLogs,
    logs.map(({ id }) => id),
    'review',
  )) {
    const ids = logs.filter((log) => inScope.has(log.id) && !isOwn(log, room)).map(({ id }) => id);
    if (ids.length > 0) work.afterCommit(() => services.live.notify([room], { ...notice, ids }));
  }
}
