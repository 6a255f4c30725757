import * as z from 'zod';
import { VERDICTS } from '@/domain/fuel/review';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { Values } from '@/schema/row';
import { textValidator } from '@/schema/text-validator';
import { recordAudit } from '@server/crud/audit';
import { nextVersion, updateColumns } from '@server/crud/columns';
import { requireVersion } from '@server/crud/constraints';
import { rowValidator } from '@server/crud/contracts';
import { authoriseRow } from '@server/crud/read';
import { readerFor, type Caller } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { transactOnRow, versionInput, writtenRow } from '@server/crud/service';
import type { Work } from '@server/crud/work';
import { memberRoute, param } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { loadLog, parseCodes, type StoredLog } from './log-table';
import { scheduleRebuild } from './rebuild-figures';

export const verdictValidator = z.object({
  status: z.enum(VERDICTS),
  reason: textValidator({ multiline: true }).nullish().describe('Required to void a log.'),
  ...versionInput.shape,
});

export type Verdict = z.infer<typeof verdictValidator>;

/** Which flags were accepted is stored, so the log comes back only for a new one. */
function acceptFlags(log: StoredLog): Pick<StoredLog, 'acceptedFlags'> {
  const codes = [log.acceptedFlags, log.heldFlags, log.flags].flatMap(parseCodes);
  return { acceptedFlags: JSON.stringify([...new Set(codes)]) };
}

function decide(log: StoredLog, { status, reason }: Verdict): Partial<StoredLog> {
  if (status === 'void') {
    if (!reason) throw new Refusal({ code: 'required', field: 'reason' });
    return { voided: 1, reviewed: 1 };
  }
  if (status === 'accepted') {
    if (log.voided) throw new Refusal('logIsVoid');
    return { ...acceptFlags(log), reviewed: 1 };
  }
  // Reopening undoes the last decision: a log that was accepted and then voided is accepted again.
  return log.voided
    ? { voided: 0, reviewed: log.acceptedFlags === '[]' ? 0 : 1 }
    : { acceptedFlags: '[]', reviewed: 0 };
}

/** Reviews a log inside a transaction that holds its vehicle's lock. */
export async function applyVerdict(work: Work, id: string, verdict: Verdict): Promise<void> {
  const row = await authoriseRow(work, fuelLogs, 'review', id);
  requireVersion(row, verdict.version ?? undefined);
  const log = await loadLog(work, id);
  const columns = { ...decide(log, verdict), ...nextVersion(work, log) };
  await updateColumns<StoredLog>(work, fuelLogs, [{ stored: log, columns }]);
  await recordAudit(work, fuelLogs, id, verdict.status, { reason: verdict.reason });
  const movesReading = (columns.voided ?? log.voided) !== log.voided;
  scheduleRebuild(work, row.vehicleId, { from: log.occurredAt, movesReading });
}

async function reviewLog(caller: Caller, id: string, verdict: Verdict): Promise<FuelLog & Values> {
  const row = await authoriseRow(readerFor(caller), fuelLogs, 'review', id);
  return transactOnRow(caller, fuelLogs, row, {}, async (work) => {
    await applyVerdict(work, id, verdict);
    return writtenRow(work, fuelLogs, id);
  });
}

export const reviewRoute = memberRoute({
  method: 'POST',
  path: `/${fuelLogs.path}/:id/review`,
  summary: 'Accept or void a log, or undo either',
  ...actionOn(fuelLogs, 'review'),
  body: verdictValidator,
  response: rowValidator(fuelLogs),
  handle: async (call) => ({ data: await reviewLog(call, param(call, 'id'), call.body) }),
});
