import { DAY, localDate, MINUTE, startOfLocalDay } from '@/domain/calendar';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { fuelLogs } from '@/resources/fuel-logs';
import { oilChanges } from '@/resources/oil-changes';
import { vehicles } from '@/resources/vehicles';
import type { Values } from '@/schema/row';
import { getRow } from '@server/crud/read';
import { readerFor } from '@server/crud/reader';
import { createRow } from '@server/crud/service';
import type { NewRow } from '@server/crud/store';
import { transact } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import { BUSINESS, STATIONS } from '@server/demo/cast';
import { receipt, round } from '@server/demo/history';
import { createRandom, type Random } from '@server/demo/random';
import type { DemoVehicle, Scene, Stage } from '@server/demo/stage';
import { createLabels } from '@server/modules/labels/label-writes';
import { newId } from '@server/platform/ids';

/* What is not an ordinary vehicle: a machine, an electric van, a car on two fuels, and a truck's AdBlue. */

interface Product {
  fuelType: FuelType;
  /** Gallons or kWh, for each km or hour of the asset's whole work. */
  rate: number;
  price: number;
  station: string;
  /** It is bought at one stop of so many. */
  every: number;
}

interface Asset {
  fields: Values & { mileage: number };
  /** It joins the fleet and the operator of this one of the ordinary vehicles. */
  beside: number;
  daysBetweenStops: number;
  /** Kilometres or hours between stops. */
  work: number;
  products: Product[];
}

const ASSETS: Asset[] = [
  {
    fields: {
      vehicleNumber: 'RETRO-1',
      brand: 'Caterpillar',
      model: '416',
      meter: 'hours',
      mileage: 3120,
      fuelType: 'diesel',
      fuelTankCapacity: 42,
    },
    beside: 9,
    daysBetweenStops: 5,
    work: 17,
    products: [{ fuelType: 'diesel', rate: 1.7, price: 2.8, station: STATIONS[1], every: 1 }],
  },
  {
    fields: {
      plateNumber: 'GTE-2046',
      vehicleNumber: '126',
      brand: 'BYD',
      model: 'T3',
      year: 2023,
      mileage: 18_400,
      fuelType: 'electric',
      fuelTankCapacity: 45,
      fuelGaugePercent: 30,
    },
    beside: 1,
    daysBetweenStops: 3,
    work: 165,
    products: [{ fuelType: 'electric', rate: 0.18, price: 0.17, station: 'Electrolinera Samanes', every: 1 }],
  },
  {
    fields: {
      plateNumber: 'GSL-7731',
      vehicleNumber: '127',
      brand: 'Chevrolet',
      model: 'Sail',
      year: 2021,
      mileage: 64_200,
      fuelType: 'ecopais',
      fuelTankCapacity: 11,
      fuelGaugePercent: 50,
      secondFuelType: 'lpg',
      secondTankCapacity: 12,
    },
    beside: 21,
    daysBetweenStops: 6,
    work: 360,
    products: [
      { fuelType: 'lpg', rate: 0.022, price: 1.6, station: STATIONS[2], every: 1 },
      { fuelType: 'ecopais', rate: 0.004, price: 2.75, station: STATIONS[2], every: 4 },
    ],
  },
];

const DAYS_OF_HISTORY = 400;
/** The ordinary vehicle, a truck, that tops up its AdBlue at every third fill. */
const TRUCK = 10;
const OIL_HOURS = 250;

function fillOf(
  at: number,
  mileage: number,
  amount: number,
  product: Omit<Product, 'rate' | 'every'>,
): Values {
  const { fuelType, price, station } = product;
  const bought = { ...receipt(amount, price), paymentType: 'cash', fuelType, station };
  return { kind: 'fill', occurredAt: new Date(at).toISOString(), mileage, fullTank: true, ...bought };
}

function workHistory(
  random: Random,
  { fields, daysBetweenStops, work, products }: Asset,
  until: number,
): Values[] {
  const logs: Values[] = [];
  const filledAt = products.map(() => fields.mileage - work);
  let { mileage } = fields;
  for (let stop = 0; stop * daysBetweenStops <= DAYS_OF_HISTORY; stop++) {
    const day = localDate(until - (DAYS_OF_HISTORY - stop * daysBetweenStops) * DAY, BUSINESS.timeZone);
    const at = startOfLocalDay(day, BUSINESS.timeZone) + Math.round(random.between(7, 9) * 60) * MINUTE;
    for (const [index, product] of products.entries()) {
      if (stop % product.every !== 0) continue;
      const amount = (mileage - (filledAt[index] ?? 0)) * product.rate * random.between(0.94, 1.06);
      logs.push(fillOf(at + 5 * index * MINUTE, mileage, amount, product));
      filledAt[index] = mileage;
    }
    mileage = round(mileage + work * random.between(0.8, 1.15), fields.meter === 'hours' ? 1 : 0);
  }
  return logs;
}

function adBlueOf(random: Random, { logs }: DemoVehicle, until: number): Values[] {
  return logs
    .filter(({ kind, occurredAt }) => kind === 'fill' && Date.parse(occurredAt) < until)
    .filter((_fill, index) => index % 3 === 0)
    .map(({ occurredAt, mileage, station = '' }) => {
      const product = { fuelType: 'adblue', price: 4.2, station } as const;
      const log = fillOf(Date.parse(occurredAt) + 3 * MINUTE, mileage, random.between(4, 6), product);
      return { ...log, fullTank: false };
    });
}

async function bring(
  { owner }: Stage,
  vehicleId: string,
  responsibleId: string,
  logs: Values[],
): Promise<void> {
  const rows: NewRow[] = [];
  for (const log of logs) {
    const prepared = await prepareWrite(
      owner,
      fuelLogs,
      { ...log, vehicleId, responsibleId },
      { imported: true },
    );
    rows.push({ id: newId(), ...prepared });
  }
  await transact(owner, (work) => createRows(work, fuelLogs, rows), { importId: newId() });
}

/** An oil change long enough ago that the next is due. */
async function changeOil({ owner }: Stage, vehicleId: string, logs: Values[]): Promise<void> {
  const hours = Number(logs.at(-1)?.mileage);
  const last = logs.find(({ mileage }) => Number(mileage) >= hours - OIL_HOURS);
  await createRow(owner, oilChanges, {
    vehicleId,
    changedOn: localDate(Date.parse(String(last?.occurredAt)), BUSINESS.timeZone),
    mileage: last?.mileage,
    oilType: '15W-40',
    cost: 165,
    intervalDistance: OIL_HOURS,
  });
}

export const play: Scene = async (stage) => {
  const { owner, today } = stage;
  const random = createRandom(16);
  const until = today - 4 * DAY;
  for (const asset of ASSETS) {
    const neighbour = stage.vehicles[asset.beside];
    if (!neighbour) continue;
    const { fleetId } = await getRow(readerFor(owner), vehicles, neighbour.id);
    stage.travelTo(until - (DAYS_OF_HISTORY + 1) * DAY);
    const { id } = await createRow(owner, vehicles, {
      ...asset.fields,
      fleetId,
      operatorIds: [neighbour.operatorId],
    });
    stage.travelTo(today);
    const logs = workHistory(random, asset, until);
    await bring(stage, id, neighbour.operatorId, logs);
    await transact(owner, (work) => createLabels(work, [id]));
    if (asset.fields.meter === 'hours') await changeOil(stage, id, logs);
  }
  const truck = stage.vehicles[TRUCK];
  if (truck) await bring(stage, truck.id, truck.operatorId, adBlueOf(random, truck, until));
};
