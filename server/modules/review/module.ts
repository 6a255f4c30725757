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
import { scopedRows, where, type RowQuery } from '@server/crud/rows';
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

/** The flagged logs on which the actor can give a verdict. */
function waitingLogs(reader: Reader, filters: Filters): RowQuery {
  const { role, userId } = reader.actor;
  const recently = reader.services.now() - IMPORT_REVIEW_WINDOW;
  return flaggedLogs(reader, filters)
    .$if(!filters.olderImports, (logs) =>
      logs.where(where.or([where('source', '!=', 'import'), where('occurredAt', '>=', recently)])),
    )
    .where(where.and(selfReviewFields(role).map((name) => where(name, 'is distinct from', userId))));
}

/** How many flagged logs there are beside the `waiting` ones of the queue. */
async function countLeftOut(reader: Reader, filters: Filters, waiting: number): Promise<LeftOut> {
  const decidable = await countRows(waitingLogs(reader, { ...filters, olderImports: true }));
  const all =
    selfReviewFields(reader.actor.role).length > 0
      ? await countRows(flaggedLogs(reader, filters))
      : decidable;
  // The counts come from separate queries, so a write between them could make a difference negative.
  return { olderImports: Math.max(0, decidable - waiting), own: Math.max(0, all - decidable) };
}

async function findMeterChanges(reader: Reader, logs: StoredLog[]): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const log of logs) {
    const id = await findMeterChangeLog(reader, log);
    if (id) found[log.id] = id;
  }
  return found;
}

async function sizeOf(logs: RowQuery): Promise<QueueSize> {
  const isLiquid = sql<boolean>`series = '' or series like '% volume %'`;
  const { count, money, fuel } = await logs
    .select(({ fn }) => [
      fn.countAll().as('count'),
      fn.sum('moneyAtStake').as('money'),
      fn.sum('fuelAtStake').filterWhere(isLiquid).as('fuel'),
    ])
    .executeTakeFirstOrThrow();
  return {
    count: Number(count),
    moneyAtStake: fromThousandths(Number(money ?? 0)),
    fuelAtStake: fromThousandths(Number(fuel ?? 0)),
  };
}

export async function queueSize(reader: Reader, filters: Filters): Promise<QueueSize> {
  return sizeOf(waitingLogs(await longReader(reader, fuelLogs), filters));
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
    const [stored, { count, ...atStake }] = await Promise.all([
      onePage(ordered, { page, pageSize }).selectAll().execute(),
      sizeOf(logs),
    ]);
    const data = await presentLogs(reader, stored);
    const leftOut = await countLeftOut(reader, filters, count);
    const meterChanges = await findMeterChanges(readerFor(call), stored as unknown as StoredLog[]);
    const asked = (question: Filters['question']): Promise<number> =>
      countRows(waitingLogs(reader, { ...filters, question }));
    const questions = { waiting: await asked('waiting'), answered: await asked('answered') };
    return { data, total: count, ...atStake, leftOut, questions, meterChanges };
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
