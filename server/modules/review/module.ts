import { sql } from 'kysely';
import * as z from 'zod';
import { FLAG_CODES } from '@/domain/fuel/log';
import {
  IMPORT_REVIEW_WINDOW,
  MOST_VERDICTS,
  selfReviewFields,
  type LeftOut,
  type QueueSize,
} from '@/domain/fuel/review';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { idValidator } from '@/schema/field-validator';
import { withTotal } from '@server/crud/contracts';
import { countRows, onePage } from '@server/crud/list';
import { listCondition } from '@server/crud/list-filter';
import { orderRows } from '@server/crud/list-order';
import { pageParameters } from '@server/crud/list-parameters';
import type { ServerModule } from '@server/crud/module';
import { longReader } from '@server/crud/long-reader';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { scopedRows, where, type Condition, type RowQuery } from '@server/crud/rows';
import { versionInput } from '@server/crud/service';
import { transact } from '@server/crud/work';
import { hasQuestion } from '@server/modules/comments/waiting';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { applyVerdict, verdictValidator } from '@server/modules/fuel-logs/review';
import { memberRoute } from '@server/platform/http/route';
import { contextRoute, findMeterChangeLog, logsValidator, presentLogs } from './log-context';

const filterValidator = z.object({
  fleetId: idValidator().optional(),
  vehicleId: idValidator().optional(),
  flag: z.enum(FLAG_CODES).optional(),
  question: z
    .enum(['waiting', 'answered'])
    .optional()
    .describe('Only the logs whose question is in this state.'),
  olderImports: z.boolean().optional().describe('Also the imported logs that are over 30 days old.'),
});

type Filters = z.infer<typeof filterValidator>;

/** The status is repeated as a literal, because the partial index of flagged logs is not used for a parameter. */
function flaggedLogs(reader: Reader, { flag, fleetId, vehicleId, question }: Filters): RowQuery {
  return scopedRows(reader, fuelLogs, 'review')
    .where(listCondition(reader, fuelLogs, { fleetId, vehicleId, status: 'flagged' }))
    .where('status', '=', sql.lit('flagged'))
    .where(question ? hasQuestion(reader, question) : where.and([]))
    .$if(flag !== undefined, (logs) => logs.where('flags', 'like', `%"${flag}"%`));
}

function isDecidable({ actor: { role, userId } }: Reader): Condition {
  return where.and(selfReviewFields(role).map((name) => where(name, 'is distinct from', userId)));
}

/** Of a flagged log: the actor can give a verdict on it, and it is no old import that the filters leave out. */
function isWaiting(reader: Reader, { olderImports }: Filters): Condition {
  if (olderImports) return isDecidable(reader);
  const recently = reader.services.now() - IMPORT_REVIEW_WINDOW;
  const isRecent = where.or([where('source', '!=', 'import'), where('occurredAt', '>=', recently)]);
  return where.and([isRecent, isDecidable(reader)]);
}

function waitingLogs(reader: Reader, filters: Filters): RowQuery {
  return flaggedLogs(reader, filters).where(isWaiting(reader, filters));
}

async function findMeterChanges(reader: Reader, logs: StoredLog[]): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const log of logs) {
    const id = await findMeterChangeLog(reader, log);
    if (id) found[log.id] = id;
  }
  return found;
}

/** The size of the queue, and how many flagged logs there are beside it, in one pass over them. */
async function measureQueue(reader: Reader, filters: Filters): Promise<QueueSize & { leftOut: LeftOut }> {
  const isLiquid = sql<boolean>`(series = '' or series like '% volume %')`;
  const waits = isWaiting(reader, filters);
  const { flagged, decidable, count, money, fuel } = await flaggedLogs(reader, filters)
    .select(({ fn }) => [
      fn.countAll().as('flagged'),
      fn.countAll().filterWhere(isDecidable(reader)).as('decidable'),
      fn.countAll().filterWhere(waits).as('count'),
      fn.sum('moneyAtStake').filterWhere(waits).as('money'),
      fn.sum('fuelAtStake').filterWhere(waits).filterWhere(isLiquid).as('fuel'),
    ])
    .executeTakeFirstOrThrow();
  return {
    count: Number(count),
    moneyAtStake: fromThousandths(Number(money ?? 0)),
    fuelAtStake: fromThousandths(Number(fuel ?? 0)),
    leftOut: { olderImports: Number(decidable) - Number(count), own: Number(flagged) - Number(decidable) },
  };
}

export async function queueSize(reader: Reader, filters: Filters): Promise<QueueSize> {
  const { leftOut, ...size } = await measureQueue(await longReader(reader, fuelLogs), filters);
  return size;
}

/** How many logs the queue would have under each `question`. */
async function countQuestions(
  reader: Reader,
  filters: Filters,
): Promise<Record<'waiting' | 'answered', number>> {
  const asked = (question: Filters['question']): Promise<number> =>
    countRows(waitingLogs(reader, { ...filters, question }));
  const [waiting, answered] = await Promise.all([asked('waiting'), asked('answered')]);
  return { waiting, answered };
}

const stakes = { moneyAtStake: z.number(), fuelAtStake: z.number().describe('Of liquid fuel.') };

const queueRoute = memberRoute({
  method: 'GET',
  path: '/review',
  summary: 'List the logs that wait for the caller’s review, most money at stake first',
  ...actionOn(fuelLogs, 'review'),
  query: filterValidator.extend(pageParameters),
  response: logsValidator,
  beside: {
    ...withTotal,
    ...stakes,
    leftOut: z.object({ olderImports: z.int(), own: z.int() }),
    questions: z
      .object({ waiting: z.int(), answered: z.int() })
      .describe('How many logs each `question` would give.'),
    meterChanges: z
      .record(z.string(), z.string())
      .describe('By flagged log, the log on which a meter change would explain its mileage.'),
  },
  async handle(call) {
    const reader = await longReader(readerFor(call), fuelLogs);
    const { page, pageSize, ...filters } = call.query;
    const logs = waitingLogs(reader, filters);
    const ordered = orderRows(
      reader,
      fuelLogs,
      logs.orderBy('moneyAtStake', 'desc').orderBy('fuelAtStake', 'desc'),
    );
    const [stored, { count, ...size }, questions] = await Promise.all([
      onePage(ordered, { page, pageSize }).selectAll().execute(),
      measureQueue(reader, filters),
      countQuestions(reader, filters),
    ]);
    const data = await presentLogs(readerFor(call), stored);
    const meterChanges = await findMeterChanges(readerFor(call), stored as unknown as StoredLog[]);
    return { data, total: count, ...size, questions, meterChanges };
  },
});

const countRoute = memberRoute({
  method: 'GET',
  path: '/review/count',
  summary: 'Count the logs that wait for the caller’s review',
  ...actionOn(fuelLogs, 'review'),
  query: filterValidator,
  response: z.object({ count: z.int(), ...stakes }),
  handle: async (call) => ({
    data: await queueSize(readerFor(call), call.query),
  }),
});

const verdictsRoute = memberRoute({
  method: 'POST',
  path: '/review',
  summary: 'Give one verdict on several logs. If it is refused for one, none changes',
  ...actionOn(fuelLogs, 'review'),
  body: verdictValidator.omit({ version: true }).extend({
    logs: z
      .array(versionInput.extend({ id: idValidator() }))
      .min(1)
      .max(MOST_VERDICTS),
  }),
  response: z.object({ count: z.int() }),
  async handle(call) {
    const { logs, ...verdict } = call.body;
    // Reopening a log twice would undo two decisions.
    const versions = new Map(logs.map(({ id, version }) => [id, version]));
    await transact(call, async (work) => {
      for (const [id, version] of versions) await applyVerdict(work, id, { ...verdict, version });
    });
    return { data: { count: versions.size } };
  },
});

export const serverModule = {
  routes: [queueRoute, countRoute, verdictsRoute, contextRoute],
} satisfies ServerModule;
