import { v7 } from 'uuid';
import { localDate } from '@/domain/calendar';
import { runLedger, type Ledger } from '@/domain/fuel/ledger';
import type { Fitting } from '@/domain/maintenance/brands-driven';
import type { Random } from '@server/demo/random';
import { figureColumns } from '@server/modules/fuel-logs/figure-columns';
import {
  BLANK_LOG,
  toLedgerLog,
  type StoredLog,
  type StoredVehicle,
} from '@server/modules/fuel-logs/log-table';
import { TIME_ZONE } from './company';

const STATIONS = ['Norte', 'Puerto', 'Aeropuerto', 'Central', 'Sur'] as const;
const BRANDS = ['Bridgestone', 'Continental', 'Goodyear', 'Hankook', 'Michelin', 'Pirelli'] as const;
const NOTES = ['La manguera goteaba', 'Cola larga en la bomba', 'Pagado con la tarjeta de reserva'];
const POSITIONS = ['Front left', 'Front right', 'Rear left', 'Rear right'];
const LOGS_ON_A_TIRE = 150;

export const TANK = 60_000;
export const KM_A_LITRE = 10;

export interface Plan {
  vehicle: StoredVehicle;
  driverIds: [string, ...string[]];
  count: number;
  from: number;
  until: number;
}

export interface History {
  logs: StoredLog[];
  tires: (Fitting & { id: string; vehicleId: string; position: string; status: string })[];
  ledger: Ledger;
}

function levelOf(fuel: number): number {
  return Math.round((fuel / TANK) * 8) * 12_500;
}

function receipt(random: Random, fuelAmount: number): Partial<StoredLog> {
  const fuelCost = Math.round(random.between(1150, 1300));
  const totalExpense = Math.round((fuelAmount * fuelCost) / 10_000) * 10;
  return {
    ...{ fuelAmount, fuelCost, totalExpense, tax: 0, subtotal: totalExpense, paymentType: 'card' },
    station: random.pick(STATIONS),
    receiptNumber: `001-${Math.floor(random.between(100_000, 999_999))}`,
  };
}

/** Four in five are fills, and one in twenty has a note. One in fifty is padded, and one in five hundred is void. */
function drive(random: Random, { vehicle, driverIds, count, from, until }: Plan): StoredLog[] {
  let [mileage, fuel] = [1_000_000, TANK];
  return Array.from({ length: count }, (_, index) => {
    const occurredAt = Math.round(from + ((index + random.between(0, 0.9)) * (until - from)) / count);
    const isFill = fuel < TANK || random.chance(0.75);
    const used = Math.round(
      isFill ? fuel - TANK * random.between(0.15, 0.4) : TANK * random.between(0.2, 0.4),
    );
    mileage += Math.round((used * KM_A_LITRE * random.between(0.93, 1.07)) / 1000) * 1000;
    const [before, after] = isFill ? [fuel - used, TANK] : [fuel, fuel - used];
    fuel = after;
    const bought = Math.round((after - before) * (random.chance(0.02) ? 1.5 : 1));
    return {
      ...BLANK_LOG,
      source: 'import',
      ...{ id: v7({ msecs: occurredAt }), occurredAt, localDate: localDate(occurredAt, TIME_ZONE), mileage },
      ...{ vehicleId: vehicle.id, fleetId: vehicle.fleetId, responsibleId: random.pick(driverIds) },
      ...{ kind: 'consumption', fuelGaugeInitial: levelOf(before), fuelGaugeFinal: levelOf(after) },
      ...(isFill && { kind: 'fill', fullTank: 1, missedFill: 0, fuelType: vehicle.fuelType }),
      ...(isFill && receipt(random, bought)),
      notes: index % 20 === 7 ? `${NOTES[index % NOTES.length]} (${mileage / 1000})` : null,
      voided: random.chance(0.002) ? 1 : 0,
    };
  });
}

function fitTires(random: Random, logs: StoredLog[]): History['tires'] {
  const changes = logs.filter((_, index) => index % LOGS_ON_A_TIRE === 0);
  return changes.flatMap(({ vehicleId, localDate: fittedOn, mileage }, index) => {
    const next = changes[index + 1];
    const life = {
      ...{ vehicleId, fittedOn, fittedMileage: mileage ?? 0, status: next ? 'removed' : 'fitted' },
      ...{ removedOn: next?.localDate ?? null, removedMileage: next?.mileage ?? null },
    };
    const [front, rear] = [random.pick(BRANDS), random.pick(BRANDS)];
    return POSITIONS.map((position, at) => ({ ...life, id: v7(), position, brand: at < 2 ? front : rear }));
  });
}

/** A vehicle's logs, with the figures that the ledger gives them, and its tires. */
export function drawHistory(random: Random, plan: Plan): History {
  const logs = drive(random, plan);
  const tires = fitTires(random, logs);
  const ledger = runLedger(logs.map(toLedgerLog), plan.vehicle);
  for (const log of logs) {
    const figures = ledger.figures.get(log.id);
    if (figures) Object.assign(log, figureColumns(log, figures, tires));
  }
  return { logs, tires, ledger };
}
