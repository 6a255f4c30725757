import { LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import type { Values } from '@/schema/row';
import { loadStored } from '@server/crud/columns';
import { noFindings, refusalOf, type Findings } from '@server/crud/import/findings';
import { RolledBack } from '@server/crud/import/import-run';
import type { Conclude, Importer } from '@server/crud/import/importer';
import type { Table } from '@server/crud/import/table';
import { admit, declaredValues } from '@server/crud/import/records';
import { requireGrant } from '@server/crud/read';
import { readerFor } from '@server/crud/reader';
import { ROWS_IN_A_STEP } from '@server/crud/steps';
import { inBatches, type Work } from '@server/crud/work';
import { createRows } from '@server/crud/write';
import { scheduleStamping } from '@server/modules/fuel-logs/follow-changes';
import { loadVehicle } from '@server/modules/fuel-logs/log-table';
import { scheduleRebuild, storeReadings } from '@server/modules/fuel-logs/rebuild-figures';
import { applyStagedSums, setSumsAside, type Sums } from '@server/modules/fuel-logs/roll-ups';
import { followLogImport } from '@server/modules/matching/follow-changes';
import { chunksOf } from '@server/platform/database/chunks';
import { draftLogs, type Draft } from './fuel-drafts';
import { fuelFormat } from './fuel-format';
import { columnNotices } from './fuel-notices';
import { planLogs, type DraftedFile, type FuelPlan } from './fuel-plan';
import { fuelRecordReader, type AssetLookup } from './fuel-records';
import { findFuelGap, reviewPrice } from './fuel-review';
import {
  changeStage,
  createHidden,
  requireSameStanding,
  showAdded,
  stageSums,
  VEHICLES_IN_A_STEP,
  withStage,
  type Step,
} from './staging';
import { VehicleFinder, type FoundVehicle } from './vehicle-finder';

/** The fields that no figure is worked out from. */
const INERT = new Set(
  Object.entries(fuelLogs.fields).flatMap(([name, field]) =>
    'source' in field || name === 'custom' ? name : [],
  ),
);

/** What the hooks made of the logs, as they were stored. */
interface Outcome {
  refused: Map<string, Problem>;
  /** The vehicles of logs in which a hook changed what the figures were worked out from. */
  altered: Set<string>;
}

/** Creates logs with the figures that were planned for them. */
async function createLogs(work: Work, drafts: Draft[], { refused, altered }: Outcome): Promise<void> {
  const rows = new Map(
    drafts.map(({ values, log }) => [log.id, { id: log.id, values, columns: log as object as Values }]),
  );
  const created = await createRows(work, fuelLogs, [...rows.values()], (id, { problem }) =>
    refused.set(id, problem),
  );
  for (const { id, values } of created) {
    const planned = rows.get(id)?.values ?? {};
    if (Object.keys(values).some((name) => values[name] !== planned[name] && !INERT.has(name)))
      altered.add(values.vehicleId as string);
  }
}

async function createVehicles(work: Work, added: FoundVehicle[], { byVehicle }: FuelPlan): Promise<void> {
  await createHidden(work, vehicles, added);
  for (const { id } of added) {
    const readings = byVehicle.get(id)?.readings;
    if (readings) await storeReadings(work, await loadVehicle(work, id), readings);
  }
}

/** Has the logs that were there before, or were saved meanwhile, follow the new ones. */
async function showPlan(work: Work, { byVehicle }: FuelPlan, { altered }: Outcome): Promise<void> {
  await inBatches(work, [...byVehicle.keys()], async (ids) => {
    const stored = await loadStored(work, vehicles, ids);
    for (const { id, fleetId } of stored) {
      const plan = byVehicle.get(id);
      if (!plan || plan.added.length === 0) continue;
      if (fleetId && !plan.vehicle.fleetId) scheduleStamping(work, id, fleetId as string);
      const from = plan.added.reduce((first, log) => Math.min(first, log.occurredAt), Infinity);
      if (!plan.vehicle.values) scheduleRebuild(work, id, { from, movesReading: true });
      work.announcements.addRows(fuelLogs, 'created', plan.added);
      followLogImport(work, plan.added);
    }
  });
  for (const id of altered) scheduleRebuild(work, id);
}

/** Stores the vehicles and logs hidden. The last transaction adds the last few, and shows them all. */
async function storePlan(
  step: Step,
  { run, drafts }: DraftedFile,
  plan: FuelPlan,
  outcome: Outcome,
  conclude: Conclude,
): Promise<void> {
  const { findings, newVehicles } = plan;
  const added = new Set([...plan.byVehicle.values()].flatMap((vehicle) => vehicle.added));
  const kept = drafts.filter(({ log }) => added.has(log));
  const sums: Sums = new Map();
  let done = 0;
  const isSmall = kept.length <= ROWS_IN_A_STEP;
  // The last transaction of a large file has much else to do, so it gets a single log.
  const batches = isSmall ? chunksOf(kept) : [...chunksOf(kept.slice(0, -1), ROWS_IN_A_STEP), kept.slice(-1)];
  // Drafts are in the order of time, so each goes in at the end of the indexes.
  const parts = [
    ...chunksOf(newVehicles, VEHICLES_IN_A_STEP).map(
      (added) => (work: Work) => createVehicles(work, added, plan),
    ),
    ...batches.map((batch) => async (work: Work) => {
      setSumsAside(work, sums);
      await createLogs(work, batch, outcome);
      done += batch.length;
    }),
  ];
  // So a small file takes one transaction, even if it adds a vehicle.
  const lastParts = parts.splice(isSmall ? -2 : -1);
  await run.advance('saving', done, kept.length);
  for (const part of parts) {
    await step(part);
    await run.advance('saving', done, kept.length);
  }
  await stageSums(step, sums);
  await step(async (work) => {
    requireSameStanding(work, run, fuelLogs);
    await changeStage(work, { hidden: false });
    for (const part of lastParts) await part(work);
    if (outcome.refused.size > 0) throw new RolledBack();
    await run.advance('saving', done, kept.length);
    await applyStagedSums(work, 1);
    await showAdded(work, vehicles, run.id);
    await showPlan(work, plan, outcome);
    await plan.loggedRows?.store(work, run.id);
    await conclude(work, findings);
  });
}

async function importDrafts(file: DraftedFile, conclude: Conclude): Promise<Findings> {
  const { run, table, findings } = file;
  const { dryRun, skipErrors } = run.options;
  if (dryRun) return (await planLogs(readerFor(run), file)).findings;

  const outcome: Outcome = { refused: new Map(), altered: new Set() };
  const { refused } = outcome;
  try {
    return await withStage(run, { importId: run.id, hidden: true }, async (step) => {
      const plan = await planLogs(readerFor(run), file);
      if (!refusalOf(plan.findings, skipErrors)) await storePlan(step, file, plan, outcome, conclude);
      return plan.findings;
    });
  } catch (error) {
    if (!(error instanceof RolledBack)) throw error;
  }

  // A hook refused some logs. They become errors, and the others' figures are worked out again without them.
  const drafts = file.drafts.filter(({ row, log }) =>
    admit(findings, table, row, { errors: [refused.get(log.id) ?? []].flat(), warnings: [] }),
  );
  return importDrafts({ ...file, drafts }, conclude);
}

/** Kept for the preview, which shows each row as it was read for its vehicle. */
const lookups = new WeakMap<Table, AssetLookup>();

export const fuelImporter: Importer = {
  resource: fuelLogs,
  format: fuelFormat,
  mostRows: LIMITS.importRows,
  review: reviewPrice,
  findGap: findFuelGap,

  previewer(run, table) {
    const read = fuelRecordReader(run, table, lookups.get(table) ?? (() => undefined));
    return (row) => {
      const [values = {}] = read(row).logs;
      const vehicleId = run.options.vehicleId ? undefined : (values.plateNumber ?? values.vehicleId);
      const meter = values.meter === 'distance' ? undefined : values.meter;
      return declaredValues(fuelLogs, { ...values, vehicleId, meter });
    };
  },

  async load(run, table, conclude) {
    if (run.options.createVehicles) requireGrant(run, vehicles, 'create');
    const finder = await VehicleFinder.load(readerFor(run), run);
    const assetOf: AssetLookup = (values) => finder.findStored(values);
    lookups.set(table, assetOf);
    const findings = { ...noFindings(), notices: columnNotices(run, table) };
    const drafts = await draftLogs(run, table, fuelRecordReader(run, table, assetOf), findings);
    return importDrafts({ run, table, findings, drafts }, conclude);
  },
};
