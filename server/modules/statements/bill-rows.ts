import { sql, type RawBuilder } from 'kysely';
import * as z from 'zod';
import { BILL_VIEWS, type BillView } from '@/domain/matching/bill-views';
import { PART_OF_KIND } from '@/domain/matching/reconciliation';
import { CHARGE_KINDS } from '@/domain/matching/states';
import { fromThousandths } from '@/domain/units';
import { charges, type Charge } from '@/resources/charges';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { can } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import { rowValidator, withTotal } from '@server/crud/contracts';
import { hydrate, visibleParts } from '@server/crud/hydrate';
import { onePage } from '@server/crud/list';
import { pageParameters } from '@server/crud/list-parameters';
import { longReader } from '@server/crud/long-reader';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { isIn, rowsFrom, scopedRows, where, type Condition, type RowQuery } from '@server/crud/rows';
import {
  selectedCharges,
  selectionValidator,
  unchargedLogs,
  type Selection,
} from '@server/modules/matching/report';
import { memberRoute } from '@server/platform/http/route';

export const isOpen = isIn('state', ['differs', 'unlogged']);

/** A view's charges, and the money that each stands for there. */
function chargesOf(view: Exclude<BillView, 'uncharged'>): [Condition, money: RawBuilder<unknown>] {
  if (view === 'open') return [isOpen, sql.ref('moneyAtStake')];
  if (view === 'differs' || view === 'unlogged') return [where('state', '=', view), sql.ref('moneyAtStake')];
  if (view === 'adjustments') return [where('billed', '!=', sql.ref('total')), sql`billed - total`];
  const kind = CHARGE_KINDS.find((one) => one !== 'fuel' && PART_OF_KIND[one] === view);
  return [where.and(kind ? { kind } : { kind: 'fuel', state: view }), sql.ref('total')];
}

/** Rows of `id` and `money`, which are charges or logs. A log that a reviewer has seen is no longer open. */
function linesOf(reader: Reader, selection: Selection, view: BillView): RowQuery {
  const sources: RowQuery[] = [];
  if (view !== 'uncharged') {
    const [condition, money] = chargesOf(view);
    sources.push(
      selectedCharges(reader, selection)
        .where(condition)
        .select(['id', money.as('money')]),
    );
  }
  if (view === 'uncharged' || view === 'open') {
    const isUnseen = where.and([where('status', '=', 'flagged'), where('flags', 'like', '%"notBilled"%')]);
    const logs = unchargedLogs(reader, selection)
      .$if(view === 'open', (all) => all.where(isUnseen))
      .$if(!can(fuelLogs, reader.actor, 'read'), (all) => all.where(isIn('id', [])));
    sources.push(logs.select(['id', 'totalExpense as money']));
  }
  const lines = sources.reduce((all, more) => all.unionAll(more));
  return rowsFrom(reader, lines, 'lines');
}

/** Those of the rows that the actor may read, by id. */
async function readable<Row>(reader: Reader, resource: Resource, ids: string[]): Promise<Map<unknown, Row>> {
  if (!can(resource, reader.actor, 'read')) return new Map();
  const stored = await scopedRows(reader, resource).selectAll().where(isIn('id', ids)).execute();
  const rows = visibleParts(reader, resource, await hydrate(reader, resource, stored));
  return new Map(rows.map((row) => [row.id, row as Row]));
}

const pairValidator = z.object({
  id: z.string(),
  charge: (rowValidator(charges) as z.ZodType as z.ZodType<Charge>).nullable(),
  log: (rowValidator(fuelLogs) as z.ZodType as z.ZodType<FuelLog>).nullable(),
});

async function pairsOf(reader: Reader, ids: string[]): Promise<z.infer<typeof pairValidator>[]> {
  const charged = await readable<Charge>(reader, charges, ids);
  const logIds = ids.flatMap((id) => (charged.has(id) ? (charged.get(id)?.logId ?? []) : id));
  const logged = await readable<FuelLog>(reader, fuelLogs, logIds);
  return ids.flatMap((id) => {
    const charge = charged.get(id) ?? null;
    const log = logged.get(charge ? charge.logId : id) ?? null;
    // An undo may have taken it away since its id was read.
    return charge || log ? { id, charge, log } : [];
  });
}

export const rowsRoute = memberRoute({
  method: 'GET',
  path: '/statement/rows',
  summary: 'List one part of a bill, the most money first, each charge with its log',
  ...actionOn(charges, 'read'),
  query: selectionValidator.extend({
    ...pageParameters,
    part: z.enum(BILL_VIEWS).optional().describe('By default `open`: all that still needs a person.'),
  }),
  response: z.array(pairValidator),
  beside: { ...withTotal, money: z.number().describe('The sum of what the rows are ordered by.') },
  async handle(call) {
    const { part = 'open', page, pageSize, ...selection } = call.query;
    const lines = linesOf(await longReader(readerFor(call), charges), selection, part);
    const ordered = lines
      .select('id')
      .orderBy(sql`abs(money)`, 'desc')
      .orderBy('id');
    const [found, size] = await Promise.all([
      onePage(ordered, { page, pageSize }).execute(),
      lines
        .select(({ fn }) => [fn.countAll().as('total'), fn.sum('money').as('money')])
        .executeTakeFirstOrThrow(),
    ]);
    return {
      data: await pairsOf(
        readerFor(call),
        found.map(({ id }) => id as string),
      ),
      total: Number(size.total),
      money: fromThousandths(Number(size.money ?? 0)),
    };
  },
});
