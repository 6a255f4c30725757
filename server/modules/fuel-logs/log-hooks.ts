import * as z from 'zod';
import { DAY, localDate } from '@/domain/calendar';
import { CLOCK_TOLERANCE } from '@/domain/fuel/entry';
import { fuelLogs } from '@/resources/fuel-logs';
import { can } from '@/schema/access';
import { idValidator } from '@/schema/field-validator';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import { isIn, where } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { Refusal } from '@server/platform/refusal';
import { checkEntry } from './check-entry';
import { BLANK_FIGURES } from './figure-columns';
import { loadLog, loadVehicle, parseCodes, type StoredVehicle } from './log-table';
import { scheduleNewLog, scheduleRebuild } from './rebuild-figures';
import { acceptFlags } from './review';
import { countIn, countOut } from './roll-ups';

type LogWrite = WriteOf<typeof fuelLogs>;

function stampNewLog(
  { actor, now, importId }: Work,
  { values, columns }: LogWrite,
  vehicle: StoredVehicle,
): void {
  // A phone's clock can be wrong, and its driver is no longer there to be asked.
  const isAhead = values.queued && Date.parse(values.occurredAt ?? '') > now + CLOCK_TOLERANCE;
  if (!values.occurredAt || isAhead) values.occurredAt = new Date(now).toISOString();
  if (values.kind === 'fill') values.fuelType ??= vehicle.fuelType;
  if (!importId) values.responsibleId ??= actor.userId;
  values.fleetId = vehicle.fleetId;
  values.source = importId ? 'import' : values.queued ? 'queue' : 'entry';
  values.importId = importId ?? null;
  Object.assign(columns, BLANK_FIGURES, { reviewed: 0, voided: 0, acceptedFlags: '[]', heldFlags: '[]' });
}

/** A reviewer's correction settles the log. Its author's own leaves its flags waiting for one. */
async function recordCorrection(work: Work, { id, before, columns }: LogWrite): Promise<void> {
  const log = await loadLog(work, id);
  countOut(work, log);
  const isAuthor = [log.createdBy, log.responsibleId].includes(work.actor.userId) && log.source !== 'import';
  if (before && !isAuthor && can(fuelLogs, work.actor, 'review', { row: before, now: work.now })) {
    Object.assign(columns, acceptFlags(log), { reviewed: 1 });
    return;
  }
  const accepted = parseCodes(log.acceptedFlags);
  const held = new Set([...parseCodes(log.heldFlags), ...parseCodes(log.flags)]);
  columns.heldFlags = JSON.stringify([...held].filter((code) => !accepted.includes(code)));
}

export const logHooks = defineHooks(fuelLogs, {
  clientIds: true,
  turnsBy: 'vehicleId',

  async beforeWrite(work, write) {
    const { before, values, photos, columns } = write;
    const vehicle = await loadVehicle(work, values.vehicleId ?? before?.vehicleId ?? '');
    if (before) await recordCorrection(work, write);
    else stampNewLog(work, write, vehicle);
    if (values.responsibleId === null && (before?.source ?? values.source) !== 'import') {
      throw new Refusal({ code: 'required', field: 'responsibleId' });
    }

    if (values.occurredAt)
      values.localDate = localDate(Date.parse(values.occurredAt), work.actor.business.timeZone);
    if (values.billImage !== undefined) columns.billHash = photos.billImage?.hash ?? null;
    await checkEntry(work, write, vehicle);
    if (before || work.importId) scheduleRebuild(work, vehicle.id);
    else scheduleNewLog(work, vehicle, write.id);
  },

  afterWrite: async (work, { id }) => countIn(work, await loadLog(work, id)),

  parameters: { userId: z.array(idValidator()).optional().describe('The same as responsibleId.') },
  narrow: (_reader, { userId, status, startDate, endDate }) => [
    // A date begins within a day of UTC's, in any zone. These bounds let the indexes by time serve a period.
    ...(startDate ? [where('occurredAt', '>', Date.parse(startDate) - DAY)] : []),
    ...(endDate ? [where('occurredAt', '<', Date.parse(endDate) + 2 * DAY)] : []),
    ...(Array.isArray(userId) ? [isIn('responsibleId', userId)] : []),
    ...(status === undefined ? [where('voided', '=', 0)] : []),
  ],
});
