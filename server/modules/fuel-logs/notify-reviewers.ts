import { selfReviewFields } from '@/domain/fuel/review';
import { ROLES } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { findAudience } from '@server/crud/audience';
import { decodeLabel } from '@server/crud/codec';
import type { Work } from '@server/crud/work';
import { rooms } from '@server/platform/live/rooms';
import type { FigureChange } from './figure-columns';
import { loadVehicle, parseCodes, type StoredLog } from './log-table';

/** Whether a change brings a log a flag that it has not had. Undoing a verdict brings none. */
function isNewlyFlagged({ stored: log, figures }: FigureChange): boolean {
  if (log.source === 'import' || log.status === 'void' || log.fuelLost !== null) return false;
  const known = [log.flags, log.heldFlags, log.acceptedFlags].flatMap(parseCodes);
  return figures.flags.some(({ code }) => !known.includes(code));
}

/** Once the work commits, tells each reviewer which of the logs that these changes newly flag are theirs to decide on. */
export async function notifyReviewers(work: Work, vehicleId: string, changes: FigureChange[]): Promise<void> {
  const logs = changes.filter(isNewlyFlagged).map(({ stored }) => stored);
  if (logs.length === 0) return;
  const vehicle = await loadVehicle(work, vehicleId);
  const { services, actor } = work;
  const businessId = actor.business.id;
  const notice = {
    code: 'logFlagged',
    businessId,
    vehicle: decodeLabel(vehicles, { ...vehicle }),
    actorId: actor.userId,
  };
  const isOwn = (log: StoredLog, room: string): boolean =>
    Object.values(ROLES).some((role) =>
      selfReviewFields(role).some((name) => log[name] && room === rooms.role(businessId, role, log[name])),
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
