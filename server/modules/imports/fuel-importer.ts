import { LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import type { Values } from '@/schema/row';
import { canImport } from '@/schema/sheet-rights';
import { noFindings, refusalOf, type Findings } from '@server/crud/import/findings';
import { RolledBack, transactImport, type ImportRun } from '@server/crud/import/import-run';
import type { Conclude, Importer } from '@server/crud/import/importer';
import { admit, declaredValues } from '@server/crud/import/records';
import { requireGrant } from '@server/crud/read';
import { readerFor } from '@server/crud/reader';
import { inBatches, type Work } from '@server/crud/work';
import { createRows } from '@server/crud/write';
import { loadVehicle } from '@server/modules/fuel-logs/log-table';
import { scheduleRebuild, storeFigures } from '@server/modules/fuel-logs/rebuild-figures';
import { Refusal } from '@server/platform/refusal';
import { draftLogs, type Draft } from './fuel-drafts';
import { fuelFormat } from './fuel-format';
import { planLogs, type DraftedFile, type FuelPlan } from './fuel-plan';
import { findFuelGap, fuelRecordReader, reviewPrice } from './fuel-records';

const DERIVED = new Set(
  Object.entries(fuelLogs.fields).flatMap(([name, field]) => ('source' in field ? name : [])),
);

/** Refuses the import if, since the file was read, the member lost the right or the business changed its zone or units. */
function requireSameStanding(work: Work, { actor }: ImportRun): void {
  if (!canImport(fuelLogs, work.actor)) throw new Refusal('forbidden');
  const settings = ['timeZone', 'distanceUnit', 'volumeUnit', 'currency'] as const;
  if (settings.some((name) => work.actor.business[name] !== actor.business[name])) throw new Refusal('stale');
}

/** Creates logs with the figures that were planned for them. Those that are refused go into `refused`. */
async function createLogs(work: Work, drafts: Draft[], refused: Map<string, Problem>): Promise<void> {
  const rows = new Map(
    drafts.map(({ values, log }) => [log.id, { id: log.id, values, columns: log as object as Values }]),
  );
  const created = await createRows(work, fuelLogs, [...rows.values()], (id, { problem }) =>
    refused.set(id, problem),
  );
  for (const { id, values } of created) {
    const planned = rows.get(id)?.values ?? {};
    // A hook has changed what the figures were worked out from.
    const isAltered = Object.keys(values).some(
      (name) => values[name] !== planned[name] && !DERIVED.has(name),
    );
    if (isAltered) scheduleRebuild(work, values.vehicleId as string);
  }
}

async function storePlan(
  work: Work,
  { run, drafts }: DraftedFile,
  { byVehicle, newVehicles, findings }: FuelPlan,
  refused: Map<string, Problem>,
): Promise<void> {
  const leftOut = new Set([...findings.duplicates, ...findings.errors.map(({ row }) => row)]);
  const kept = drafts.filter(({ row }) => !leftOut.has(row.number));
  let done = 0;
  await run.advance('saving', done, kept.length);
  await createRows(
    work,
    vehicles,
    newVehicles.map(({ id, values = {} }) => ({ id, values })),
  );
  // Drafts are in the order of time, so each goes in at the end of the indexes.
  await inBatches(work, kept, async (batch) => {
    await createLogs(work, batch, refused);
    await run.advance('saving', (done += batch.length), kept.length);
  });
  if (refused.size > 0) throw new RolledBack();
  for (const [vehicleId, { added, changed, readings }] of byVehicle) {
    if (added.length > 0) await storeFigures(work, await loadVehicle(work, vehicleId), changed, readings);
    await run.advance('saving', done, kept.length);
  }
}

/** Plans the logs with their figures before the business is locked, so that the lock is held only to store them. */
async function importDrafts(file: DraftedFile, conclude: Conclude): Promise<Findings> {
  const { run, table, findings } = file;
  const { dryRun, skipErrors } = run.options;
  const forecast = await planLogs(readerFor(run), file);
  if (dryRun || refusalOf(forecast.findings, skipErrors)) return forecast.findings;

  const refused = new Map<string, Problem>();
  const outcome = await transactImport(run, async (work) => {
    requireSameStanding(work, run);
    const plan = await planLogs(work, file, forecast);
    if (refusalOf(plan.findings, skipErrors)) return plan.findings;
    await storePlan(work, file, plan, refused);
    await conclude(work, plan.findings);
    return plan.findings;
  });
  if (outcome) return outcome;

  // A hook refused some logs. They become errors, and the others' figures are worked out again without them.
  const drafts = file.drafts.filter(({ row, log }) =>
    admit(findings, table, row, { errors: [refused.get(log.id) ?? []].flat(), warnings: [] }),
  );
  return importDrafts({ ...file, drafts }, conclude);
}

export const fuelImporter: Importer = {
  resource: fuelLogs,
  format: fuelFormat,
  mostRows: LIMITS.importRows,
  review: reviewPrice,
  findGap: findFuelGap,

  previewer(run, table) {
    const read = fuelRecordReader(run, table);
    return (row) => {
      const { values } = read(row);
      const vehicleId = run.options.vehicleId ? undefined : (values.plateNumber ?? values.vehicleId);
      return declaredValues(fuelLogs, { ...values, vehicleId });
    };
  },

  async load(run, table, conclude) {
    if (run.options.createVehicles) requireGrant(run, vehicles, 'create');
    const findings = noFindings();
    return importDrafts({ run, table, findings, drafts: await draftLogs(run, table, findings) }, conclude);
  },
};
