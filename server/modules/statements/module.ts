import * as z from 'zod';
import { fromThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import { scopeFor } from '@/schema/access';
import { withTotal } from '@server/crud/contracts';
import { countRows, onePage } from '@server/crud/list';
import { pageParameters } from '@server/crud/list-parameters';
import { longReader } from '@server/crud/long-reader';
import type { ServerModule } from '@server/crud/module';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { businessTable, scopedRows, where, type Condition, type RowQuery } from '@server/crud/rows';
import { selectedCharges, selectionValidator } from '@server/modules/matching/report';
import type { Tables } from '@server/platform/database/tables';
import { memberRoute } from '@server/platform/http/route';
import { isOpen, rowsRoute } from './bill-rows';

/* What the Statements page reads. The decisions that it sends are those of `modules/matching`. */

const billValidator = z.object({
  id: z.string().describe('Its `importId`.'),
  fileName: z.string(),
  createdAt: z.iso.datetime(),
  createdByName: z.string(),
  duplicates: z.int().describe('Rows of the file that an earlier import had brought.'),
  skipped: z.int().describe('Rows of the file that were left out.'),
  startDate: z.string().nullable().describe('The day of its first charge.'),
  endDate: z.string().nullable(),
  count: z.int(),
  billed: z.number(),
  open: z.int().describe('Its charges that differ or are unlogged.'),
});

/** Whoever sees only some fleets gets only the imports that have a charge of those. */
function importsOfCharges(reader: Reader): RowQuery {
  const all = businessTable(reader, 'imports')
    .where('resource', '=', charges.name)
    .where('undoneAt', 'is', null);
  if (scopeFor(charges, reader.actor.role, 'read')?.kind === 'business') return all;
  const hasOwn = (column: string): Condition =>
    where.exists(scopedRows(reader, charges).select('id').whereRef(column, '=', 'imports.id'));
  return all.where(where.or([hasOwn('importId'), hasOwn('invoiceImportId')]));
}

async function describeBill(
  reader: Reader,
  stored: Tables['imports'],
): Promise<z.infer<typeof billValidator>> {
  const { id, fileName, createdAt, createdByName, duplicates, skipped } = stored;
  const sums = await selectedCharges(reader, { importId: id })
    .select(({ fn }) => [
      fn.countAll().as('count'),
      fn.countAll().filterWhere(isOpen).as('open'),
      fn.sum('billed').as('billed'),
      fn.min('localDate').as('startDate'),
      fn.max('localDate').as('endDate'),
    ])
    .executeTakeFirstOrThrow();
  return {
    id,
    fileName,
    createdAt: new Date(createdAt).toISOString(),
    createdByName,
    duplicates,
    skipped,
    startDate: sums.startDate as string | null,
    endDate: sums.endDate as string | null,
    count: Number(sums.count),
    billed: fromThousandths(Number(sums.billed ?? 0)),
    open: Number(sums.open),
  };
}

const billsRoute = memberRoute({
  method: 'GET',
  path: '/statement',
  summary:
    'List the imports of statements and invoices, newest first, with what each billed in the caller’s scope',
  ...actionOn(charges, 'read'),
  query: z.object(pageParameters),
  response: z.array(billValidator),
  beside: withTotal,
  async handle(call) {
    const reader = await longReader(readerFor(call), charges);
    const imports = importsOfCharges(reader);
    const page = onePage(imports, call.query).selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');
    const data = [];
    for (const stored of await page.$castTo<Tables['imports']>().execute())
      data.push(await describeBill(reader, stored));
    return { data, total: await countRows(imports) };
  },
});

const countRoute = memberRoute({
  method: 'GET',
  path: '/statement/count',
  summary: 'Count the charges that differ or are unlogged, and the money in doubt',
  ...actionOn(charges, 'read'),
  query: selectionValidator,
  response: z.object({ count: z.int(), moneyAtStake: z.number() }),
  async handle(call) {
    const { count, money } = await selectedCharges(await longReader(readerFor(call), charges), call.query)
      .where(isOpen)
      .select(({ fn }) => [fn.countAll().as('count'), fn.sum('moneyAtStake').as('money')])
      .executeTakeFirstOrThrow();
    return { data: { count: Number(count), moneyAtStake: fromThousandths(Number(money ?? 0)) } };
  },
});

export const serverModule = { routes: [billsRoute, countRoute, rowsRoute] } satisfies ServerModule;
