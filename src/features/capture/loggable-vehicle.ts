import { matchKey } from '@/domain/match-key';
import type { FuelLog } from '@/resources/fuel-logs';

/** A vehicle that the user may log for, with what the form needs to work offline. */
export interface LoggableVehicle {
  id: string;
  label: string;
  plateNumber: string | null;
  vehicleNumber: string;
  brand: string | null;
  model: string | null;
  fuelType: FuelLog['fuelType'];
  fuelTankCapacity: number | null;
  /** The last trusted reading. */
  mileage: number | null;
  mileageAt: string | null;
  fuelGaugePercent: number | null;
  usualDistance: number | null;
  lastFuelCost: number | null;
  labelHashes: string[];
}

export function plateOf({ plateNumber, vehicleNumber }: LoggableVehicle): string {
  return plateNumber ?? vehicleNumber;
}

export function describeVehicle({ vehicleNumber, brand, model }: LoggableVehicle): string {
  return [vehicleNumber, [brand, model].filter(Boolean).join(' ')].filter(Boolean).join(' · ');
}

/** Those whose plate or number holds the text, whatever its case, spaces and dashes. Whole matches come first. */
export function searchVehicles(vehicles: LoggableVehicle[], text: string): LoggableVehicle[] {
  const wanted = matchKey(text);
  const keysOf = (vehicle: LoggableVehicle): string[] =>
    [plateOf(vehicle), vehicle.vehicleNumber].map(matchKey);
  const isWhole = (vehicle: LoggableVehicle): number => Number(keysOf(vehicle).includes(wanted));
  return vehicles
    .filter((vehicle) => keysOf(vehicle).some((key) => key.includes(wanted)))
    .sort((one, other) => isWhole(other) - isWhole(one));
}

/** The vehicle after a log that the server has not counted yet. A doubtful reading does not become the last one. */
export function afterLog(vehicle: LoggableVehicle, log: Partial<FuelLog>): LoggableVehicle {
  const { occurredAt, mileage } = log;
  if (!occurredAt || typeof mileage !== 'number') return vehicle;
  if (Date.parse(occurredAt) < Date.parse(vehicle.mileageAt ?? '')) return vehicle;
  const isTrusted =
    typeof log.newMeterStart === 'number' || (!log.overrideReason && mileage >= (vehicle.mileage ?? 0));
  return {
    ...vehicle,
    ...(isTrusted && { mileage, mileageAt: occurredAt }),
    fuelGaugePercent: log.fullTank ? 100 : (log.fuelGaugeFinal ?? vehicle.fuelGaugePercent),
    lastFuelCost: log.fuelCost ?? vehicle.lastFuelCost,
  };
}
