import { LIMITS } from '@/domain/limits';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { canImport } from '@/schema/sheet-rights';
import { insertInBulk } from '@server/crud/import/bulk-insert';
import { noFindings, refusalOf } from '@server/crud/import/findings';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Importer } from '@server/crud/import/importer';
import { declaredValues } from '@server/crud/import/records';
import { requireGrant } from '@server/crud/read';
import { readerFor } from '@server/crud/reader';
import { updateRows } from '@server/crud/rows';
import { transact, type Work } from '@server/crud/work';
import { insertRow } from '@server/crud/write';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { notifyReviewers } from '@server/modules/fuel-logs/notify-reviewers';
import { countIn } from '@server/modules/fuel-logs/roll-ups';
import { updateLog } from '@server/modules/fuel-logs/update-log';
import { Refusal } from '@server/platform/refusal';
import { draftLogs } from './fuel-drafts';
import { fuelFormat } from './fuel-format';
import { planLogs, type DraftedFile, type FuelPlan } from './fuel-plan';
import { findFuelGap, fuelRecordReader, reviewPrice } from './fuel-records';

const ANNOUNCED_OF_A_KIND = 200;

/** The file was read in the zone and units that the business had then, for a member who could import. */
function requireSameStanding(work: Work, { actor }: ImportRun): void {
  if (!canImport(fuelLogs, work.actor)) throw new Refusal('forbidden');
  const settings = ['timeZone', 'distanceUnit', 'volumeUnit', 'currency'] as const;
  if (settings.some((name) => work.actor.business[name] !== actor.business[name])) throw new Refusal('stale');
}

/**
 * Who sees a log depends on its fleet and on who is responsible, and a message about very many names none. So
 * a few hundred of each kind reach the same people with the same message as all would.
 */
function announcedIds(logs: StoredLog[]): string[] {
  const counts = new Map<string, number>();
  return logs.flatMap(({ id, fleetId, responsibleId }) => {
    const kind = `${fleetId}:${responsibleId}`;
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);
    return count < ANNOUNCED_OF_A_KIND ? id : [];
  });
}

async function storePlan(
  work: Work,
  { run, drafts }: DraftedFile,
  { byVehicle, newVehicles, findings }: FuelPlan,
): Promise<void> {
  // Drafts are in the order of time, so each goes in at the end of the indexes.
  const leftOut = new Set([...findings.duplicates, ...findings.errors.map(({ row }) => row)]);
  const rows = drafts.filter(({ row }) => !leftOut.has(row.number)).map(({ log }) => log);
  const advance = (done: number): Promise<void> => run.advance('saving', done, rows.length);
  for (const { id, values = {} } of newVehicles) {
    await insertRow(work, vehicles, id, { values, photos: {} });
    await advance(0);
  }
  await insertInBulk(work, fuelLogs, rows, advance);
  work.announcements.add(fuelLogs, 'created', announcedIds(rows));

  for (const [vehicleId, { added, changed, readings }] of byVehicle) {
    if (added.length === 0) continue;
    for (const log of added) countIn(work, log);
    await advance(rows.length);
    for (const { log, columns } of changed) {
      await updateLog(work, log, columns);
      await advance(rows.length);
    }
    await updateRows(work, vehicles).set(readings).where('id', '=', vehicleId).execute();
    work.announcements.add(vehicles, 'updated', [vehicleId]);
    await notifyReviewers(work, vehicleId, changed);
  }
}

/**
 * Fuel logs come by the hundred thousand, so they do not take `insertRow` one by one. They get its checks and
 * its figures before the write lock is taken, and go in together. A test holds the two ways to the same result.
 */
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
    const { dryRun, skipErrors, createVehicles } = run.options;
    if (createVehicles) requireGrant(run, vehicles, 'create');
    const findings = noFindings();
    const file = { run, table, findings, drafts: await draftLogs(run, table, findings) };
    const forecast = await planLogs(readerFor(run), file);
    if (dryRun || refusalOf(forecast.findings, skipErrors)) return forecast.findings;
    return transact(
      run,
      async (work) => {
        requireSameStanding(work, run);
        const plan = await planLogs(work, file, forecast);
        if (refusalOf(plan.findings, skipErrors)) return plan.findings;
        await storePlan(work, file, plan);
        await conclude(work, plan.findings);
        return plan.findings;
      },
      { importId: run.id },
    );
  },
};
