import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { daysLogged } from '@/domain/calendar';
import { measuresOf, type MeasureScope } from '@/domain/fuel/measures';
import type { Contender } from '@/domain/fuel/rankings';
import { peersAmong, type FuelReport, type ModelledVehicle, type StretchSums } from '@/domain/fuel/report';
import { totalSums } from '@/domain/fuel/sums';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { matchingRows } from '@server/crud/list';
import { todayOf, type Reader } from '@server/crud/reader';
import { scopedRows } from '@server/crud/rows';
import { contendersBy } from '@server/modules/dashboard/contenders';
import { countVehicles, firstDatesByVehicle, outerDate } from '@server/modules/dashboard/extent';
import { sumLogsBy } from '@server/modules/dashboard/log-sums';
import { asDays, purchasesByDay, purchasesByFuelType } from '@server/modules/dashboard/purchases';
import { logsOf, type Subject } from './subject';

type Models = Map<string, string>;

/** The brand and model of each vehicle in scope that has one. */
async function findModels(reader: Reader): Promise<Models> {
  const found = await scopedRows(reader, vehicles)
    .select(['id', 'brand', 'model'])
    .where('model', 'is not', null)
    .execute();
  return new Map(found.map(({ id, brand, model }) => [String(id), [brand, model].filter(Boolean).join(' ')]));
}

/** What the vehicles that have a model drove, also those outside the chosen fleet or vehicle. */
async function findDriven(
  { reader, filter }: Subject,
  reported: Contender[],
  models: Models,
): Promise<ModelledVehicle[]> {
  const driven = new Map<string, StretchSums>(reported.map(({ id, sums }) => [id, sums]));
  if (filter.fleetId ?? filter.vehicleId) {
    const parameters = { ...filter, fleetId: undefined, vehicleId: undefined };
    const everyVehicle = { reader, parameters, logs: logsOf(reader, parameters) };
    for (const { key, sums } of await sumLogsBy(everyVehicle, 'vehicleId', [
      'stretchDistance',
      'stretchFuel',
    ])) {
      driven.set(key, sums);
    }
  }
  return [...driven].flatMap(([id, sums]) => {
    const model = models.get(id);
    return model === undefined ? [] : { ...sums, id, model };
  });
}

/** A SQLite read blocks the process, so waiting requests are let through before each pass over the logs. */
async function afterYielding<Result>(read: () => Promise<Result>): Promise<Result> {
  await yieldToRequests();
  return read();
}

export async function buildReport(subject: Subject): Promise<FuelReport> {
  const { reader, period } = subject;
  const logs = { reader, parameters: subject.filter, logs: subject.logs };
  const { fleetId, vehicleId, fuelType } = subject.filter;
  const reported = await contendersBy(logs, 'vehicleId', vehicles);
  const models = await findModels(reader);
  const peersOf = peersAmong(await afterYielding(() => findDriven(subject, reported, models)));
  const reportedIds = reported.map(({ id }) => id);
  const count = await countVehicles(reader, { fleetId, id: vehicleId, fuelType }, period, reportedIds);
  const everLogged = matchingRows(reader, fuelLogs, { fleetId, vehicleId });
  const firstDates = await afterYielding(() => firstDatesByVehicle(reader, everLogged, reportedIds));
  const scopeOf = (vehicles: number, firstLogDate: string | null): MeasureScope => ({
    co2PerKwh: reader.actor.business.co2PerKwh,
    volumeUnit: reader.actor.business.volumeUnit,
    vehicles,
    days: daysLogged(period, firstLogDate, todayOf(reader)),
  });

  return {
    period,
    totals: measuresOf(
      totalSums(reported.map(({ sums }) => sums)),
      scopeOf(count, await outerDate(everLogged, 'asc')),
    ),
    daily: asDays(await afterYielding(() => purchasesByDay(logs))),
    byFuelType: await afterYielding(() => purchasesByFuelType(logs)),
    vehicles: reported
      .map(({ id, label, sums }) => {
        const measures = measuresOf(sums, scopeOf(1, firstDates.get(id) ?? null));
        const model = models.get(id) ?? null;
        const peers = model === null ? null : peersOf(id, model, measures.economy);
        return { vehicleId: id, label, model, ...measures, peers };
      })
      .sort((one, other) => other.cost - one.cost || one.label.localeCompare(other.label, 'en')),
  };
}
