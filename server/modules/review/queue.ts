import { sql } from 'kysely';
import * as z from 'zod';
import { FLAG_CODES } from '@/domain/fuel/log';
import { IMPORT_REVIEW_WINDOW, type QueueSize } from '@/domain/fuel/review';
import { ROLES } from '@/domain/roles';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { idValidator } from '@/schema/field-validator';
import { rowValidator, withTotal } from '@server/crud/contracts';
import { hydrate, visibleParts } from '@server/crud/hydrate';
import { onePage } from '@server/crud/list';
import { listCondition } from '@server/crud/list-filter';
import { pageParameters } from '@server/crud/list-parameters';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { scopedRows, where, type RowQuery } from '@server/crud/rows';
import { memberRoute } from '@server/platform/http/route';

const filterValidator = z.object({
  fleetId: idValidator().optional(),
  vehicleId: idValidator().optional(),
  flag: z.enum(FLAG_CODES).optional(),
});

/** The flagged logs on which the actor can give a verdict. The status is also spelled out, as their index needs. */
function waitingLogs(reader: Reader, { flag, ...filters }: z.infer<typeof filterValidator>): RowQuery {
  const { role, userId } = reader.actor;
  const recently = reader.services.now() - IMPORT_REVIEW_WINDOW;
  return scopedRows(reader, fuelLogs, 'review')
    .where(listCondition(reader, fuelLogs, { ...filters, status: 'flagged' }))
    .where('status', '=', sql.lit('flagged'))
    .where(where.or([where('source', '!=', 'import'), where('occurredAt', '>=', recently)]))
    .$if(flag !== undefined, (logs) => logs.where('flags', 'like', `%"${flag}"%`))
    .$if(role === ROLES.supervisor, (logs) =>
      logs.where('createdBy', 'is distinct from', userId).where('responsibleId', 'is distinct from', userId),
    );
}

async function sizeOf(logs: RowQuery): Promise<QueueSize> {
  const { count, fuel } = await logs
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('fuelAtStake').as('fuel')])
    .executeTakeFirstOrThrow();
  return { count: Number(count), fuelAtStake: fromThousandths(Number(fuel ?? 0)) };
}

export const queueRoute = memberRoute({
  method: 'GET',
  path: '/review',
  summary: 'List the logs that wait for the caller’s review, most fuel at stake first',
  ...actionOn(fuelLogs, 'review'),
  query: filterValidator.extend(pageParameters),
  response: z.array(rowValidator(fuelLogs)),
  beside: { ...withTotal, fuelAtStake: z.number() },
  async handle(call) {
    const reader = readerFor(call);
    const { page, pageSize, ...filters } = call.query;
    const logs = waitingLogs(reader, filters);
    const ordered = logs.orderBy('fuelAtStake', 'desc').orderBy('occurredAt', 'desc').orderBy('id');
    const [stored, { count, fuelAtStake }] = await Promise.all([
      onePage(ordered, { page, pageSize }).selectAll().execute(),
      sizeOf(logs),
    ]);
    const data = visibleParts(reader, fuelLogs, await hydrate(reader, fuelLogs, stored));
    return { data, total: count, fuelAtStake };
  },
});

export const countRoute = memberRoute({
  method: 'GET',
  path: '/review/count',
  summary: 'Count the logs that wait for the caller’s review',
  ...actionOn(fuelLogs, 'review'),
  query: filterValidator,
  response: z.object({ count: z.int(), fuelAtStake: z.number() }),
  handle: async (call) => ({ data: await sizeOf(waitingLogs(readerFor(call), call.query)) }),
});
