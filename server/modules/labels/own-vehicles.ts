import * as z from 'zod';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { hashLabelToken } from '@/domain/labels';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import { basicRowValidator, withTotal } from '@server/crud/contracts';
import { basicRow } from '@server/crud/list';
import { readerFor, type Reader } from '@server/crud/reader';
import { businessTable, isIn, scopedRows } from '@server/crud/rows';
import { memberRoute } from '@server/platform/http/route';
import { vehiclesWithReadings, type VehicleWithReadings } from './last-readings';

const ownVehicleValidator = basicRowValidator.extend({
  plateNumber: z.string().nullable(),
  vehicleNumber: z.string(),
  brand: z.string().nullable(),
  model: z.string().nullable(),
  fuelType: z.enum(FUEL_TYPES).nullable(),
  fuelTankCapacity: z.number().nullable(),
  mileage: z.number().nullable().describe('The reading that the next log is checked against.'),
  mileageAt: z.iso.datetime().nullable(),
  fuelGaugePercent: z.number().nullable(),
  usualDistance: z.number().nullable().describe('The median of its recent distances between logs.'),
  lastFuelCost: z.number().nullable(),
  labelHashes: z.array(z.string()).describe('The SHA-256 of each of its label tokens, in hexadecimal.'),
});

const byLabel = new Intl.Collator('en', { numeric: true });

function whole(thousandths: number | null): number | null {
  return thousandths === null ? null : fromThousandths(thousandths);
}

async function hashesByVehicle(reader: Reader): Promise<Map<unknown, string[]>> {
  const labels = await businessTable(reader, 'labels')
    .select(['vehicleId', 'token'])
    .where('revokedAt', 'is', null)
    .where(isIn('vehicleId', scopedRows(reader, vehicles).select('id')))
    .orderBy('id')
    .execute();
  const hashes = new Map<unknown, string[]>();
  for (const { vehicleId, token } of labels)
    hashes.set(vehicleId, [...(hashes.get(vehicleId) ?? []), hashLabelToken(token as string)]);
  return hashes;
}

function present(
  vehicle: VehicleWithReadings,
  labelHashes: string[] = [],
): z.infer<typeof ownVehicleValidator> {
  const { plateNumber, vehicleNumber, brand, model, fuelType, previous } = vehicle;
  const readAt = previous?.occurredAt ?? null;
  return {
    ...basicRow(vehicles, { ...vehicle }),
    plateNumber,
    vehicleNumber,
    brand,
    model,
    fuelType,
    fuelTankCapacity: whole(vehicle.fuelTankCapacity),
    mileage: whole(previous?.mileage ?? null),
    mileageAt: readAt === null ? null : new Date(readAt).toISOString(),
    fuelGaugePercent: whole(vehicle.fuelGaugePercent),
    usualDistance: whole(vehicle.usualDistance),
    lastFuelCost: whole(vehicle.lastFuelCost),
    labelHashes,
  };
}

export const ownVehiclesRoute = memberRoute({
  method: 'GET',
  path: '/user/vehicle',
  summary: 'List the vehicles that the caller may log for, with what a phone needs to do so offline',
  resource: vehicles.name,
  permits: (actor) => can(fuelLogs, actor, 'create'),
  response: z.array(ownVehicleValidator),
  beside: withTotal,
  async handle(call) {
    const reader = readerFor(call);
    const [found, hashes] = await Promise.all([vehiclesWithReadings(reader), hashesByVehicle(reader)]);
    const data = found
      .map((vehicle) => present(vehicle, hashes.get(vehicle.id)))
      .sort((first, second) => byLabel.compare(first.label, second.label));
    return { data, total: data.length };
  },
});
