import * as z from 'zod';
import { stations } from '@/resources/stations';
import { idValidator } from '@/schema/field-validator';
import { updateColumns, type ColumnChange } from '@server/crud/columns';
import { rowValidator } from '@server/crud/contracts';
import { deleteRows } from '@server/crud/delete';
import { seeingHidden } from '@server/crud/hidden-rows';
import { authoriseRow } from '@server/crud/read';
import { relationsTo } from '@server/crud/relations';
import { actionOn } from '@server/crud/routes';
import { businessRows, businessTable, deleteFrom, where } from '@server/crud/rows';
import { writtenRow } from '@server/crud/service';
import { continueInSteps, defineSteps, ROWS_IN_A_STEP } from '@server/crud/steps';
import { transact, type Work } from '@server/crud/work';
import { updateRows } from '@server/crud/write';
import { memberRoute, param } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { findHolders, linesOf, stationKey, storeKeys, withSpellings } from './spellings';

interface Merge {
  /** The station that goes. */
  id: string;
  /** A key of the one that stays, which still leads there if that is itself merged meanwhile. */
  key: string;
}

/** Moves a few of the rows that name the station, or deletes it once none does. Says whether there is more to do. */
async function moveNext(work: Work, { id, key }: Merge): Promise<boolean> {
  const intoId = (await findHolders(work, [key])).get(key);
  if (!intoId || intoId === id) return false;
  for (const { owner, name } of relationsTo(stations)) {
    const rows = await businessRows(seeingHidden(work), owner)
      .selectAll()
      .where(name, '=', id)
      .limit(ROWS_IN_A_STEP)
      .$castTo<ColumnChange['stored']>()
      .execute();
    await updateColumns(
      work,
      owner,
      rows.map((stored) => ({ stored, columns: { [name]: intoId } })),
    );
    if (rows.length > 0) return true;
  }
  await deleteRows(work, stations, [id]);
  return false;
}

export const mergeSteps = defineSteps<Merge>('merge-stations', async (merge, { step }) => {
  while (await step((work) => moveNext(work, merge)));
});

/** From this transaction on, every text of the one means the other. Steps then move its logs and charges. */
async function startMerge(work: Work, id: string, intoId: string): Promise<void> {
  const station = await authoriseRow(work, stations, 'merge', id);
  const inUse = businessRows(work, stations)
    .selectAll()
    .where(where.and({ id: intoId, archived: 0 }));
  if (id === intoId || !(await inUse.executeTakeFirst()))
    throw new Refusal({ code: 'invalidReference', field: 'intoId' });
  const into = await authoriseRow(work, stations, 'merge', intoId);

  const held = await businessTable(work, 'stationKeys').select('key').where('stationId', '=', id).execute();
  await deleteFrom(work, 'stationKeys').where('stationId', '=', id).execute();
  if (!station.archived) await deleteRows(work, stations, [id], { keep: true });
  await storeKeys(
    work,
    held.map(({ key }) => [key as string, intoId]),
  );
  // An archived station gave up its texts, and a third may have taken them since.
  const texts = [station.name, ...linesOf(station.spellings)];
  const holders = await findHolders(work, texts.map(stationKey));
  const free = texts.filter((text) => (holders.get(stationKey(text)) ?? intoId) === intoId);
  const values = {
    spellings: withSpellings(into, free),
    taxId: into.taxId ?? station.taxId,
    address: into.address ?? station.address,
  };
  await updateRows(work, stations, [{ id: intoId, values }]);
  await continueInSteps(work, mergeSteps, id, { id, key: stationKey(into.name) });
}

export const mergeRoute = memberRoute({
  method: 'POST',
  path: '/station/:id/merge',
  summary: 'Merge a station into another, which takes its spellings, its logs and its charges',
  ...actionOn(stations, 'merge'),
  body: z.object({ intoId: idValidator().describe('The station that stays.') }),
  response: rowValidator(stations),
  handle: async (call) => ({
    data: await transact(call, async (work) => {
      await startMerge(work, param(call, 'id'), call.body.intoId);
      return writtenRow(work, stations, call.body.intoId);
    }),
  }),
});
