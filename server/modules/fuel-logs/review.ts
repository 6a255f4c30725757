import * as z from 'zod';
import { VERDICTS } from '@/domain/fuel/review';
import { fromThousandths, toThousandths } from '@/domain/units';
import { comments } from '@/resources/comments';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { field } from '@/schema/field';
import { fieldValidator } from '@/schema/field-kinds';
import type { Values } from '@/schema/row';
import { textValidator } from '@/schema/text-validator';
import { recordAudit } from '@server/crud/audit';
import { nextVersion, updateColumns } from '@server/crud/columns';
import { requireVersion } from '@server/crud/constraints';
import { rowValidator } from '@server/crud/contracts';
import { authoriseRow } from '@server/crud/read';
import { readerFor, type Caller } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { businessRows } from '@server/crud/rows';
import { transactOnRow, versionInput, writtenRow } from '@server/crud/service';
import type { Work } from '@server/crud/work';
import { markActedOn } from '@server/modules/notices/notify';
import { bit } from '@server/platform/database/tables';
import { memberRoute, param } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { loadLog, loadVehicle, parseCodes, type StoredLog } from './log-table';
import { scheduleRebuild } from './rebuild-figures';

export const verdictValidator = z.object({
  status: z.enum(VERDICTS),
  reason: textValidator({ multiline: true })
    .nullish()
    .describe('Required to void a log, and to confirm a loss.'),
  fuelLost: (fieldValidator(field.quantity('volume', { positive: true, max: 100_000 })) as z.ZodNumber)
    .nullish()
    .describe('With the status loss, in the log’s unit. Left out, it is the whole fill.'),
  ...versionInput.shape,
});

export type Verdict = z.infer<typeof verdictValidator>;

/** Which flags were accepted is stored, so the log comes back only for a new one. */
function acceptFlags(log: StoredLog): Pick<StoredLog, 'acceptedFlags'> {
  const codes = [log.acceptedFlags, log.heldFlags, log.flags].flatMap(parseCodes);
  return { acceptedFlags: JSON.stringify([...new Set(codes)]) };
}

/** A consumption bought nothing, so it needs an amount: what went missing from the tank, at most a tankful. */
async function amountLost(work: Work, log: StoredLog, given: Verdict['fuelLost']): Promise<number> {
  const lost = given ? toThousandths(given) : log.fuelAmount;
  if (lost === null) throw new Refusal({ code: 'required', field: 'fuelLost' });
  const most = log.fuelAmount ?? (await loadVehicle(work, log.vehicleId)).fuelTankCapacity ?? lost;
  if (lost > most)
    throw new Refusal({ code: 'tooBig', field: 'fuelLost', params: { max: fromThousandths(most) } });
  return lost;
}

async function decide(
  work: Work,
  log: StoredLog,
  { status, reason, fuelLost }: Verdict,
): Promise<Partial<StoredLog>> {
  if (!reason && (status === 'void' || status === 'loss'))
    throw new Refusal({ code: 'required', field: 'reason' });
  if (fuelLost && status !== 'loss') throw new Refusal({ code: 'invalid', field: 'fuelLost' });
  if (status === 'void') return { voided: 1, reviewed: 1 };
  if (status !== 'reopened' && log.voided) throw new Refusal('logIsVoid');
  if (status === 'accepted') return { ...acceptFlags(log), fuelLost: null, reviewed: 1 };
  if (status === 'loss') return { fuelLost: await amountLost(work, log, fuelLost), reviewed: 1 };

  // Reopening undoes the last decision: a log that was accepted and then voided is accepted again.
  const wasAccepted = log.acceptedFlags !== '[]';
  if (log.voided) return { voided: 0, reviewed: bit(wasAccepted || log.fuelLost !== null) };
  return log.fuelLost === null
    ? { acceptedFlags: '[]', reviewed: 0 }
    : { fuelLost: null, reviewed: bit(wasAccepted) };
}

/** A verdict also ends the log's questions, whose notices are about their comments. Undoing one ends none. */
async function markNoticesRead(work: Work, id: string, { status }: Verdict): Promise<void> {
  const thread =
    status === 'reopened'
      ? []
      : await businessRows(work, comments)
          .select('id')
          .where('logId', '=', id)
          .$castTo<{ id: string }>()
          .execute();
  await markActedOn(work, work.actor.business.id, [id, ...thread.map((comment) => comment.id)]);
}

/** Reviews a log inside a transaction that holds its vehicle's lock. */
export async function applyVerdict(work: Work, id: string, verdict: Verdict): Promise<void> {
  const row = await authoriseRow(work, fuelLogs, 'review', id);
  requireVersion(row, verdict.version ?? undefined);
  const log = await loadLog(work, id);
  const columns = { ...(await decide(work, log, verdict)), ...nextVersion(work, log) };
  await updateColumns<StoredLog>(work, fuelLogs, [{ stored: log, columns }]);
  const [from, to] = [row.fuelLost, columns.fuelLost ? fromThousandths(columns.fuelLost) : null];
  const changes = columns.fuelLost === undefined || from === to ? [] : [{ field: 'fuelLost', from, to }];
  await recordAudit(work, fuelLogs, id, verdict.status, { reason: verdict.reason, changes });
  await markNoticesRead(work, id, verdict);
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
  summary: 'Accept or void a log, confirm a loss, or undo any of them',
  ...actionOn(fuelLogs, 'review'),
  body: verdictValidator,
  response: rowValidator(fuelLogs),
  handle: async (call) => ({ data: await reviewLog(call, param(call, 'id'), call.body) }),
});
