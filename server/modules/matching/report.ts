import { sql } from 'kysely';
import * as z from 'zod';
import {
  BILL_PARTS,
  explainBill,
  type ChargeSums,
  type Reconciliation,
} from '@/domain/matching/reconciliation';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { dateValidator, idValidator } from '@/schema/field-validator';
import { requireOrderedPeriod } from '@server/crud/list-filter';
import { longReader } from '@server/crud/long-reader';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import {
  businessTable,
  isIn,
  scopedRows,
  unindexed,
  where,
  type Condition,
  type RowQuery,
} from '@server/crud/rows';
import { timeBounds } from '@server/modules/fuel-logs/log-table';
import { memberRoute } from '@server/platform/http/route';

export const selectionValidator = z.object({
  startDate: dateValidator().optional(),
  endDate: dateValidator().optional(),
  fleetId: idValidator().optional(),
  importId: idValidator().optional().describe('One import of a statement or of invoices.'),
});

/** Which part of what was billed. Nothing stands for all of it. */
export type Selection = z.infer<typeof selectionValidator>;

const tally = z.object({ count: z.int(), total: z.number() });

export const reconciliationValidator = z.object({
  billed: z.number().describe('What is owed. The seven parts and the adjustments add up to it.'),
  ...(Object.fromEntries(BILL_PARTS.map((part) => [part, tally])) as Record<
    (typeof BILL_PARTS)[number],
    typeof tally
  >),
  adjustments: z.number().describe('Billed less total: discounts, exemptions and fees within charges.'),
  difference: z.number().describe('Logged less charged, over the pairs.'),
  uncharged: tally.describe('Logs paid by card, on days that a statement covers, with no charge.'),
}) satisfies z.ZodType<Reconciliation>;

function within({ startDate, endDate, fleetId }: Selection): Condition {
  requireOrderedPeriod({ startDate, endDate });
  return where.and([
    ...(startDate ? [where('localDate', '>=', startDate)] : []),
    ...(endDate ? [where('localDate', '<=', endDate)] : []),
    ...timeBounds({ startDate, endDate }),
    ...(fleetId ? [where('fleetId', '=', fleetId)] : []),
  ]);
}

/** The selection's charges that the actor's grant for an action covers. */
export function selectedCharges(reader: Reader, selection: Selection, action = 'read'): RowQuery {
  const { importId } = selection;
  return scopedRows(reader, charges, action)
    .where(within(selection))
    .$if(importId !== undefined, (rows) =>
      rows.where(where.or([where('importId', '=', importId), where('invoiceImportId', '=', importId)])),
    );
}

/** The selection's logs that were never charged. A statement's are those of its vehicles, on its days. */
export function unchargedLogs(reader: Reader, selection: Selection): RowQuery {
  const { importId } = selection;
  // A partial index is used for a literal, and not for a parameter.
  const logs = scopedRows(reader, fuelLogs)
    .where('billing', '=', sql.lit('uncharged'))
    .where(within(selection));
  if (!importId) return logs;
  const ofImport = (table: string, column: string): RowQuery =>
    businessTable(reader, table).select(`${table}.${column}`).where(`${table}.importId`, '=', importId);
  return logs
    .where('localDate', '>=', ofImport('statements', 'startDate'))
    .where('localDate', '<=', ofImport('statements', 'endDate'))
    .where(
      unindexed(
        where.or(
          ['statementVehicles', 'charges'].map((table) => isIn('vehicleId', ofImport(table, 'vehicleId'))),
        ),
      ),
    );
}

/** The bill of a selection, explained, as far as the actor may see it. */
export async function reconcile(reader: Reader, selection: Selection): Promise<Reconciliation> {
  const figures = ['total', 'billed', 'difference'];
  const groups = await selectedCharges(reader, selection)
    .select(['kind', 'state'])
    .select(({ fn }) => [fn.countAll().as('count'), ...figures.map((name) => fn.sum(name).as(name))])
    .groupBy(['kind', 'state'])
    .execute();
  const uncharged = await unchargedLogs(reader, selection)
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('totalExpense').as('total')])
    .executeTakeFirstOrThrow();
  const sums = groups.map((group) => ({
    ...group,
    ...Object.fromEntries(['count', ...figures].map((name) => [name, Number(group[name] ?? 0)])),
  }));
  return explainBill(sums as unknown as ChargeSums[], {
    count: Number(uncharged.count),
    total: Number(uncharged.total ?? 0),
  });
}

export const reportRoute = memberRoute({
  method: 'GET',
  path: '/report/reconciliation',
  summary: 'Explain what was billed: matched, differing, unlogged and settled fuel, and everything else',
  ...actionOn(charges, 'read'),
  query: selectionValidator,
  response: reconciliationValidator,
  handle: async (call) => ({ data: await reconcile(await longReader(readerFor(call), charges), call.query) }),
});
