import { groupBy } from '@/domain/group-by';
import { cards } from '@/resources/cards';
import { charges } from '@/resources/charges';
import { vehicles } from '@/resources/vehicles';
import { insertMany } from '@server/crud/columns';
import type { ImportRun } from '@server/crud/import/import-run';
import { readerFor } from '@server/crud/reader';
import { ROWS_IN_A_STEP } from '@server/crud/steps';
import type { Work } from '@server/crud/work';
import { createRows } from '@server/crud/write';
import { followChargeImport, storeCoverage } from '@server/modules/matching/follow-changes';
import { noteLateImport } from '@server/modules/periods/guards';
import { findOrMakeStations } from '@server/modules/stations/find-stations';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import {
  photoUrl,
  recordPhoto,
  storeXml,
  withPhotos,
  type StoredPhoto,
} from '@server/platform/photos/photos';
import {
  changeStage,
  createHidden,
  requireSameStanding,
  showAdded,
  VEHICLES_IN_A_STEP,
  withStage,
  type Step,
} from '@server/modules/imports/staging';
import type { ChargeDraft } from './charge-draft';
import { periodOf, planCharges, type ChargePlan } from './charge-plan';
import { mergeCharges } from './merge-charges';

type Part = (work: Work) => Promise<void>;

/** Each file waits for the disk, or for the bucket. */
const FILES_AT_ONCE = 8;
const FILES_IN_A_STEP = 100;
const ROWS_IN_A_STRETCH = 8000;

/** What an import does around its plan, which depends on the kind of file. */
export interface ChargeImport {
  source: ChargePlan['source'];
  drafts: ChargeDraft[];
  /** Whether rows with errors, or anything else, stop it. */
  isRefused(plan: ChargePlan): boolean;
  /** Records the import, in the transaction that shows it. */
  conclude(work: Work, plan: ChargePlan): Promise<void>;
}

/** Stores each invoice's file once, however many lines it has. */
async function storeFiles(run: ImportRun, drafts: ChargeDraft[], stored: StoredPhoto[]): Promise<void> {
  const uploader = { accountId: run.actor.userId, businessId: run.actor.business.id };
  const files = [...new Set(drafts.flatMap(({ xml }) => (xml ? [xml] : [])))];
  const urls = new Map<Uint8Array | undefined, string>();
  for (const some of chunksOf(files, FILES_AT_ONCE)) {
    const puts = some.map(async (xml) => {
      const file = await storeXml(run.services, xml, uploader);
      stored.push(file);
      urls.set(xml, photoUrl(file.id));
    });
    await Promise.all(puts);
    await run.advance('saving', urls.size, files.length);
  }
  for (const { side, xml } of drafts) side.invoiceFile = urls.get(xml) ?? null;
}

async function giveStations(work: Work, drafts: ChargeDraft[]): Promise<void> {
  const ids = await findOrMakeStations(
    work,
    drafts.map(({ station = {} }) => station),
  );
  for (const [at, { side }] of drafts.entries()) side.stationId = ids[at] ?? null;
}

/**
 * A step costs as much as the pages that it touches. In the order of time alone, each row is on another page of the
 * indexes by vehicle and by card. So each stretch of time is stored a vehicle at a time.
 */
function inOrderOfStoring(byTime: ChargeDraft[]): ChargeDraft[] {
  return chunksOf(byTime, ROWS_IN_A_STRETCH).flatMap((stretch) =>
    [...groupBy(stretch, ({ side }) => side.vehicleId ?? side.cardId).values()].flat(),
  );
}

/** All that is stored hidden, in parts that each fit a step. */
function hiddenParts(run: ImportRun, plan: ChargePlan, files: StoredPhoto[], shown: object[]): Part[] {
  const businessId = run.actor.business.id;
  const parts = <Item>(
    items: Item[],
    size: number,
    store: (work: Work, some: Item[]) => Promise<void>,
  ): Part[] => chunksOf(items, size).map((some) => (work) => store(work, some));
  const listed = plan.source === 'statement' ? [...plan.duplicates.values()].filter(Boolean) : [];
  const newCards = plan.newCards.map(({ id, ...values }) => ({ id, values }));
  return [
    ...parts(plan.newVehicles, VEHICLES_IN_A_STEP, (work, some) => createHidden(work, vehicles, some)),
    ...parts(newCards, ROWS_IN_A_STEP, (work, some) => createHidden(work, cards, some)),
    ...parts(files, FILES_IN_A_STEP, async (work, some) => {
      const owner = { businessId, resource: charges.name, rowId: run.id };
      for (const file of some) await recordPhoto(work.db, file, owner, work.now);
    }),
    ...parts(listed, 4 * ROWS_IN_A_STEP, (work, some) => {
      const listings = some.map((chargeId) => ({ businessId, chargeId, importId: run.id }));
      return insertMany(work.db, 'chargeListings', listings);
    }),
    ...parts(inOrderOfStoring(plan.added), ROWS_IN_A_STEP, async (work, some) => {
      await giveStations(work, some);
      const rows = some.map(({ side, identity }) => ({
        id: newId(),
        values: { ...side },
        columns: { ...identity, source: plan.source, importId: run.id },
      }));
      for (const { id, columns } of await createRows(work, charges, rows)) {
        const { vehicleId, fleetId, occurredAt } = columns;
        shown.push({ id, vehicleId, fleetId, occurredAt });
      }
    }),
  ];
}

/** Stores what is new hidden. The last transaction shows it, and merges the rest into the charges that were there. */
async function storePlan(
  step: Step,
  run: ImportRun,
  plan: ChargePlan,
  files: StoredPhoto[],
  conclude: Part,
): Promise<void> {
  const merged = plan.merges.map(({ draft }) => draft);
  await storeFiles(run, [...plan.added, ...merged], files);
  const shown: { id: string; vehicleId: string | null; occurredAt: number }[] = [];
  const parts = hiddenParts(run, plan, files, shown);
  // So a small file takes one transaction.
  const lastParts = plan.drafts.length <= ROWS_IN_A_STEP ? parts.splice(-5) : [];
  for (const part of parts) {
    await step(part);
    await run.advance('saving', shown.length, plan.added.length);
  }
  await step(async (work) => {
    requireSameStanding(work, run, charges);
    for (const part of lastParts) await part(work);
    await changeStage(work, { hidden: false });
    for (const resource of [vehicles, cards]) await showAdded(work, resource, run.id);
    await giveStations(work, merged);
    await mergeCharges(work, run.id, plan.merges);
    if (plan.merges.length > 0) await noteLateImport(work, run.id);
    const { startDate, endDate } = periodOf(plan.drafts);
    if (plan.source === 'statement' && startDate && endDate)
      await storeCoverage(work, run.id, { startDate, endDate }, [...plan.vehicleIds]);
    work.announcements.addRows(charges, 'created', shown);
    followChargeImport(work, shown);
    await conclude(work);
  });
}

/** Plans an import of charges and, unless it is a dry run or is refused, stores all of it or nothing. */
export function importCharges(run: ImportRun, taking: ChargeImport): Promise<ChargePlan> {
  const makePlan = (): Promise<ChargePlan> => planCharges(readerFor(run), run, taking.source, taking.drafts);
  if (run.options.dryRun) return makePlan();
  return withStage(run, { importId: run.id, hidden: true }, async (step) => {
    const plan = await makePlan();
    if (taking.isRefused(plan)) return plan;
    const conclude: Part = (work) => taking.conclude(work, plan);
    if (plan.added.length + plan.merges.length === 0) await step(conclude);
    else await withPhotos(run.services, (files) => storePlan(step, run, plan, files, conclude));
    return plan;
  });
}
