import { billedReceipt } from '@/domain/matching/billed-receipt';
import type { Problem } from '@/domain/problem';
import { fromThousandths, toThousandths } from '@/domain/units';
import { cards } from '@/resources/cards';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { stations } from '@/resources/stations';
import { parseInput } from '@/schema/parse-input';
import type { Values } from '@/schema/row';
import { loadStored, updateColumns } from '@server/crud/columns';
import { raise } from '@server/crud/hooks';
import { findLabels } from '@server/crud/hydrate';
import { countRows } from '@server/crud/list';
import { requireGrant } from '@server/crud/read';
import { readerFor, type Caller } from '@server/crud/reader';
import { businessRows, isIn, pickableRows } from '@server/crud/rows';
import type { NewRow } from '@server/crud/store';
import { transact, type Work } from '@server/crud/work';
import { createRows } from '@server/crud/write';
import { chunksOf } from '@server/platform/database/chunks';
import { pacer } from '@server/platform/http/give-way';
import { newId } from '@server/platform/ids';
import { isCardsCharge, type StoredCharge } from './charge-table';
import { storeDecisions, type Decided } from './decisions';
import { selectedCharges, type Selection } from './report';

/*
 * A log that is made from a charge has no driver's word behind it: no photos, no gauges, often no reading. So it is
 * written as an imported one is, by a work that has an `importId`. It belongs to no import, though, and outlives any undo.
 */

const LOGS_IN_A_STEP = 200;

/** What a person may add to what the charge says. */
export interface Additions {
  fuelAmount?: number | null;
  mileage?: number | null;
  fullTank?: boolean | null;
  responsibleId?: string | null;
}

/** By card, its holder, where the actor could name them on a log. */
async function findHolders(work: Work, cardIds: string[]): Promise<Map<unknown, unknown>> {
  const pickable = pickableRows(work, fuelLogs.fields.responsibleId).select('id');
  const held = businessRows(work, cards).select(['id', 'userId']).where(isIn('id', cardIds));
  return new Map(
    (await held.where(isIn('userId', pickable)).execute()).map(({ id, userId }) => [id, userId]),
  );
}

function logInput(work: Work, charge: StoredCharge, added: Additions): Values {
  const fuelAmount = added.fuelAmount ? toThousandths(added.fuelAmount) : charge.fuelAmount;
  return {
    vehicleId: charge.vehicleId,
    kind: 'fill',
    // A charge that has no time is kept at noon, which may be still to come.
    occurredAt: new Date(
      charge.dateOnly ? Math.min(charge.occurredAt, work.now) : charge.occurredAt,
    ).toISOString(),
    mileage: added.mileage ?? (charge.mileage ? fromThousandths(charge.mileage) : null),
    ...billedReceipt({ ...charge, fuelAmount }),
    paymentType: isCardsCharge(charge) ? 'card' : null,
    fuelType: charge.fuelType,
    fullTank: added.fullTank ?? true,
    receiptNumber: charge.documentNumber,
  };
}

/** Makes each charge's log and links the two. It answers with why it could not, by charge. */
export async function makeLogs(
  work: Work,
  unlogged: readonly StoredCharge[],
  added: Additions = {},
): Promise<Map<string, Problem>> {
  const names = await findLabels(
    work,
    stations,
    unlogged.flatMap(({ stationId }) => stationId ?? []),
  );
  const holders = await findHolders(
    work,
    unlogged.flatMap(({ cardId }) => cardId ?? []),
  );
  const problems = new Map<string, Problem>();
  const byLog = new Map<string, StoredCharge>();
  const rows = unlogged.flatMap((charge): NewRow[] => {
    const input = {
      ...logInput(work, charge, added),
      station: names.get(charge.stationId ?? ''),
      responsibleId: added.responsibleId ?? holders.get(charge.cardId),
    };
    const parsed = parseInput(fuelLogs, input, { role: work.actor.role, imported: true });
    if (parsed.problem) {
      problems.set(charge.id, parsed.problem);
      return [];
    }
    const id = newId();
    byLog.set(id, charge);
    return [{ id, values: parsed.value }];
  });
  const created = await createRows(work, fuelLogs, rows, (id, { problem }) =>
    problems.set(byLog.get(id)?.id ?? '', problem),
  );
  const logs = await loadStored(
    work,
    fuelLogs,
    created.map(({ id }) => id),
  );
  await updateColumns(
    work,
    fuelLogs,
    logs.map((stored) => ({ stored, columns: { importId: null } })),
  );
  const decided = logs.map(({ id }): Decided => ({
    charge: byLog.get(id) as StoredCharge,
    // The state too, so that a second request finds nothing to log even before matching has followed.
    columns: { decision: 'linked', linkedLogId: id, logId: id, state: 'matched' },
  }));
  await storeDecisions(work, 'logged', decided);
  raiseMade(work, decided);
  return problems;
}

/** The work's `importId` keeps its rows from raising events. One log is told of as any other, and several as an import. */
function raiseMade(work: Work, decided: Decided[]): void {
  const [logIds, chargeIds] = [
    decided.map(({ columns }) => columns.logId as string),
    decided.map(({ charge }) => charge.id),
  ];
  if (decided.length > 1)
    return raise(work, fuelLogs, {
      type: 'imported',
      facts: { importId: null, imported: logIds.length, logIds },
    });
  raise(work, fuelLogs, { type: 'created', ids: logIds }, { evenInImport: true });
  raise(work, charges, { type: 'updated', ids: chargeIds }, { evenInImport: true });
}

/** Makes the logs of all a selection's unlogged charges, in steps. Those that lack a vehicle or an amount stay as they are. */
export async function makeAllLogs(
  caller: Caller,
  selection: Selection,
): Promise<{ made: number; skipped: number }> {
  requireGrant(caller, fuelLogs, 'create');
  const unlogged = (reader: Parameters<typeof selectedCharges>[0]): ReturnType<typeof selectedCharges> =>
    selectedCharges(reader, selection, 'settle').where('state', '=', 'unlogged');
  const reader = readerFor(caller);
  const possible = unlogged(reader).where('vehicleId', 'is not', null).select('id');
  const giveWay = pacer();
  let made = 0;
  for (const chunk of chunksOf(
    await possible.orderBy('vehicleId').orderBy('occurredAt').execute(),
    LOGS_IN_A_STEP,
  )) {
    await giveWay();
    made += await transact(
      caller,
      async (work) => {
        const still = unlogged(work).where(
          isIn(
            'id',
            chunk.map(({ id }) => id),
          ),
        );
        const stored = await still.selectAll().$castTo<StoredCharge>().execute();
        return stored.length - (await makeLogs(work, stored)).size;
      },
      { importId: newId() },
    );
  }
  return { made, skipped: await countRows(unlogged(reader)) };
}
