import { addDays, localDate } from '@/domain/calendar';
import { oilChanges } from '@/resources/oil-changes';
import { tires } from '@/resources/tires';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { transact } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import { BUSINESS } from '@server/demo/cast';
import { round, type DemoLog } from '@server/demo/history';
import type { Random } from '@server/demo/random';
import type { DemoVehicle, Scene } from '@server/demo/stage';
import { newId } from '@server/platform/ids';

/** The price of a car's tire, and the kilometres that it lasts. */
const BRANDS = [
  { brand: 'Michelin', price: 148, life: 52_000 },
  { brand: 'Continental', price: 122, life: 41_000 },
  { brand: 'Goodyear', price: 115, life: 35_000 },
  { brand: 'Hankook', price: 92, life: 25_000 },
] as const;

/** Gallons, from which a tank is a truck's. */
const TRUCK_TANK = 30;

function dayOf(log: DemoLog): string {
  return localDate(Date.parse(log.occurredAt), BUSINESS.timeZone);
}

/** A set that was already part worn when the history begins, and then one set after another. */
function tiresOf(random: Random, { model, logs }: DemoVehicle): Values[] {
  const rows: Values[] = [];
  const [first] = logs;
  if (!first) return rows;
  const worn = Math.round(random.between(8000, 22_000));
  let fitted = {
    fittedOn: addDays(dayOf(first), -Math.round(worn / 90)),
    fittedMileage: first.mileage - worn,
  };
  for (;;) {
    const { brand, price, life } = random.pick<(typeof BRANDS)[number]>(BRANDS);
    const end = fitted.fittedMileage + life * random.between(0.92, 1.08);
    // The newest sets head the list, so each has been driven on for a few logs.
    const last = logs.slice(0, -6).find(({ mileage }) => mileage >= end);
    const cost = round(price * (model.tank > TRUCK_TANK ? 1.6 : 1) * random.between(0.95, 1.05), 0);
    for (const position of ['frontLeft', 'frontRight', 'rearLeft', 'rearRight']) {
      const removal = last && { removedOn: dayOf(last), removedMileage: last.mileage };
      const treadDepth = round(last ? random.between(1.8, 2.8) : random.between(4, 8), 1);
      rows.push({ brand, position, cost, ...fitted, ...removal, treadDepth });
    }
    if (!last) return rows;
    fitted = { fittedOn: dayOf(last), fittedMileage: last.mileage };
  }
}

/** Changes come a little early, but a vehicle that is `neglected` has missed its last. */
function oilChangesOf(random: Random, { model, logs }: DemoVehicle, neglected: boolean): Values[] {
  const isTruck = model.tank > TRUCK_TANK;
  const plan = {
    oilType: model.fuelType === 'diesel' ? '15W-40' : '5W-30',
    intervalDistance: isTruck ? 10_000 : 5000,
    intervalMonths: 6,
  };
  const stops: DemoLog[] = [];
  let next = (logs[0]?.mileage ?? 0) + plan.intervalDistance * random.between(0, 0.9);
  for (const log of logs) {
    if (log.mileage < next) continue;
    stops.push(log);
    next = log.mileage + plan.intervalDistance * random.between(0.9, 0.98);
  }
  return (neglected ? stops.slice(0, -1) : stops).map((log) => ({
    ...plan,
    changedOn: dayOf(log),
    mileage: log.mileage,
    cost: round((isTruck ? 140 : 42) * random.between(0.9, 1.1), 2),
  }));
}

export const play: Scene = async ({ owner, random, vehicles, today, travelTo }) => {
  travelTo(today);
  await transact(owner, async (work) => {
    const add = async (resource: Resource, vehicleId: string, rows: Values[]): Promise<void> => {
      for (const row of rows) {
        const prepared = await prepareWrite(work, resource, { ...row, vehicleId });
        await createRows(work, resource, [{ id: newId(), ...prepared }]);
      }
    };
    for (const [index, vehicle] of vehicles.entries()) {
      await add(tires, vehicle.id, tiresOf(random, vehicle));
      await add(oilChanges, vehicle.id, oilChangesOf(random, vehicle, index % 9 === 2));
    }
  });
};
