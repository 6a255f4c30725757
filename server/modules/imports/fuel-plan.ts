import { measureOf, type FuelType } from '@/domain/fuel/fuel-types';
import type { FuelTotals } from '@/domain/import/contract';
import { kindOfAsset } from '@/domain/import/new-asset';
import type { Problem } from '@/domain/problem';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import type { Outcome } from '@/schema/validate';
import { requirePlanRoom } from '@server/crud/constraints';
import type { Findings } from '@server/crud/import/findings';
import type { ImportRun } from '@server/crud/import/import-run';
import { problemOf } from '@server/crud/import/insert-records';
import { loadLabels } from '@server/crud/import/label-index';
import type { Table } from '@server/crud/import/table';
import { admit } from '@server/crud/import/records';
import type { Reader } from '@server/crud/reader';
import { findClosedDay } from '@server/modules/periods/guards';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import type { Draft } from './fuel-drafts';
import { figureNotices } from './fuel-notices';
import { entryKey, findKnownRows, statedName } from './known-logs';
import { LoggedRows } from './statement-logs';
import { taxOffer } from './tax-offer';
import { VehicleFinder, type FoundVehicle } from './vehicle-finder';
import { planVehicle, type VehiclePlan } from './vehicle-plan';

export interface DraftedFile {
  run: ImportRun;
  table: Table;
  drafts: Draft[];
  /** The errors and warnings that each row has by itself. */
  findings: Findings;
}

/** All that an import would write, given what was stored when it was made. */
export interface FuelPlan {
  findings: Findings;
  byVehicle: Map<string, VehiclePlan>;
  newVehicles: FoundVehicle[];
  /** Where the file is a card statement. */
  loggedRows: LoggedRows | undefined;
}

type GiveWay = () => Promise<void>;

/** History names drivers and fleets that are long gone, so one that is not found is left out, with a warning. */
async function optionalReference(
  reader: Reader,
  field: 'responsibleId' | 'fleetId',
): Promise<(draft: Draft, warnings: Problem[]) => string | null> {
  const index = await loadLabels(reader, fuelLogs.fields[field]);
  const outcomes = new Map<string, Outcome<string>>();
  return (draft, warnings) => {
    const label = draft[field];
    if (label === undefined) return null;
    const outcome = outcomes.get(label) ?? index.find(label);
    outcomes.set(label, outcome);
    if (outcome.problem) warnings.push({ ...outcome.problem, field });
    return outcome.problem ? null : outcome.value;
  };
}

/** Gives each vehicle that is to be created the meter and the fuels of its rows. */
async function settleNewVehicles(finder: VehicleFinder, drafts: Draft[], giveWay: GiveWay): Promise<void> {
  const groups = new Map<FoundVehicle, Draft[]>();
  for (const draft of drafts) {
    await giveWay();
    const found = finder.find(draft);
    if (found.problem || !found.value.values) continue;
    if (!groups.get(found.value)?.push(draft)) groups.set(found.value, [draft]);
  }
  for (const [vehicle, own] of groups) {
    await giveWay();
    const kind = kindOfAsset(own);
    Object.assign(vehicle, kind);
    Object.assign(vehicle.values ?? {}, kind);
  }
}

/** A row that names no product has its vehicle's first fuel, unless it is in litres and that one is not. */
function productFor({ fuelType, isLiquid }: Draft, vehicle: FoundVehicle): FuelType | null {
  const isSecond = isLiquid && measureOf(vehicle.fuelType) !== 'volume';
  return fuelType ?? (isSecond ? (vehicle.secondFuelType ?? 'other') : vehicle.fuelType);
}

async function groupByVehicle(
  reader: Reader,
  file: DraftedFile,
  finder: VehicleFinder,
  findings: Findings,
): Promise<Map<FoundVehicle, Draft[]>> {
  const findResponsible = await optionalReference(reader, 'responsibleId');
  const findFleet = await optionalReference(reader, 'fleetId');
  const hasOnlyPlates = !file.table.columns.some(({ target }) => target.name === 'vehicleId');
  const groups = new Map<FoundVehicle, Draft[]>();
  for (const draft of file.drafts) {
    const found = finder.find(draft);
    const [errors, warnings]: [Problem[], Problem[]] = [[], []];
    if (found.problem)
      errors.push(hasOnlyPlates ? { ...found.problem, field: 'plateNumber' } : found.problem);
    else {
      const [{ values, log }, vehicle] = [draft, found.value];
      values.vehicleId = log.vehicleId = vehicle.id;
      values.responsibleId = log.responsibleId = findResponsible(draft, warnings);
      if (log.kind === 'fill') values.fuelType = log.fuelType = productFor(draft, vehicle);
      log.fleetId = findFleet(draft, warnings) ?? vehicle.fleetId;
      log.originalEntry = entryKey(log);
      log.originalVehicleId = vehicle.id;
      log.originalVehicleName = statedName(draft);
      // The engine runs the declaration's check too, but a dry run never gets there.
      const problem = fuelLogs.check?.(values, { viewer: reader.actor, now: reader.services.now() });
      if (problem) errors.push(problem);
      else if (!groups.get(vehicle)?.push(draft)) groups.set(vehicle, [draft]);
    }
    admit(findings, file.table, draft.row, { errors, warnings });
    await file.run.advance('checking', file.drafts.length, file.drafts.length);
  }
  return groups;
}

async function totalsOf(plans: VehiclePlan[], giveWay: GiveWay): Promise<FuelTotals> {
  const sums = { totalExpense: 0, flagged: 0 };
  const amounts = { volume: 0, energy: 0, mass: 0, additive: 0 };
  const dates = new Set<string>();
  for (const log of plans.flatMap(({ added }) => added)) {
    await giveWay();
    dates.add(log.localDate);
    if (log.voided) continue;
    amounts[measureOf(log.fuelType)] += log.fuelAmount ?? 0;
    sums.totalExpense += log.totalExpense ?? 0;
    if (log.status === 'flagged') sums.flagged++;
  }
  const days = [...dates].sort();
  return {
    fuelAmount: fromThousandths(amounts.volume),
    energyAmount: fromThousandths(amounts.energy) || undefined,
    massAmount: fromThousandths(amounts.mass) || undefined,
    additiveAmount: fromThousandths(amounts.additive) || undefined,
    totalExpense: fromThousandths(sums.totalExpense),
    vehicles: plans.filter(({ added }) => added.length > 0).length,
    flagged: sums.flagged,
    startDate: days[0] ?? null,
    endDate: days.at(-1) ?? null,
  };
}

/** A row with two products is two logs, and a duplicate only if both are. */
async function countLogsOfRows(
  findings: Findings,
  drafts: Draft[],
  added: StoredLog[],
  giveWay: GiveWay,
): Promise<void> {
  const logs = new Set(added);
  const rows = new Set<number>();
  for (const { log, row } of drafts) {
    await giveWay();
    if (logs.has(log)) rows.add(row.number);
  }
  for (const row of findings.duplicates) if (rows.has(row)) findings.duplicates.delete(row);
  findings.extra = added.length - rows.size;
}

export async function findPlanLimit(reader: Reader, added: number): Promise<Problem | undefined> {
  try {
    await requirePlanRoom(reader, vehicles, added);
    return undefined;
  } catch (error) {
    return problemOf(error);
  }
}

/** Works out what the import would write, without a lock. */
export async function planLogs(reader: Reader, file: DraftedFile): Promise<FuelPlan> {
  const { run, drafts } = file;
  const advance = (): Promise<void> => run.advance('checking', drafts.length, drafts.length);
  const sentBefore = await findKnownRows(reader, run, drafts, advance);
  const rest = { ...file, drafts: drafts.filter((draft) => !sentBefore.has(draft)) };
  const findings: Findings = {
    errors: [...file.findings.errors],
    warnings: [...file.findings.warnings],
    leftOut: file.findings.leftOut,
    duplicates: new Set([...sentBefore].map(({ row }) => row.number)),
  };
  const finder = await VehicleFinder.load(reader, run);
  if (run.options.createVehicles) await settleNewVehicles(finder, rest.drafts, advance);
  const loggedRows = await LoggedRows.load(reader, file.table, drafts);
  findings.offers = [...taxOffer(run, file.table), ...(loggedRows ? (['statement'] as const) : [])];
  const byVehicle = new Map<string, VehiclePlan>();
  for (const [vehicle, own] of await groupByVehicle(reader, rest, finder, findings)) {
    const plan = await planVehicle(reader, vehicle, own, advance, loggedRows);
    byVehicle.set(vehicle.id, plan);
    for (const row of plan.duplicates) findings.duplicates.add(row);
    await advance();
  }
  const added = [...byVehicle.values()].flatMap((plan) => plan.added);
  await countLogsOfRows(findings, drafts, added, advance);
  findings.notices = [...(file.findings.notices ?? []), ...figureNotices(run, file.table, added)];
  const newVehicles = run.options.createVehicles ? finder.missing : [];
  const days = new Set(added.map(({ localDate }) => localDate));
  findings.obstacle =
    (await findClosedDay(reader, days)) ?? (await findPlanLimit(reader, newVehicles.length));
  findings.totals = await totalsOf([...byVehicle.values()], advance);
  findings.newVehicles = finder.missingLabels;
  findings.addedIds = newVehicles.map(({ id }) => id);
  return { findings, byVehicle, newVehicles, loggedRows };
}
