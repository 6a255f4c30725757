import { tankFor, type FuelType } from '@/domain/fuel/fuel-types';
import { matchKey } from '@/domain/match-key';
import type { DataOf } from '@/hooks/use-api';
import type { FuelLog } from '@/resources/fuel-logs';

/** A vehicle that the user may log for, with what the form needs to work offline. */
export type LoggableVehicle = DataOf<'GET ./user/vehicle'>[number];

export function plateOf({ plateNumber, vehicleNumber }: LoggableVehicle): string {
  return plateNumber ?? vehicleNumber;
}

/** What `plateOf` leaves unsaid. */
export function describeVehicle({ plateNumber, vehicleNumber, brand, model }: LoggableVehicle): string {
  return [plateNumber && vehicleNumber, [brand, model].filter(Boolean).join(' ')].filter(Boolean).join(' · ');
}

function isFirstFuel(vehicle: LoggableVehicle, product: FuelType | null | undefined): boolean {
  return ['only', 'first'].includes(tankFor(vehicle, product));
}

/** Which of the vehicle's other products this counts as: any grade of its second fuel is that fuel. */
function listedAs(
  vehicle: LoggableVehicle,
  product: FuelType | null | undefined,
): FuelType | null | undefined {
  return tankFor(vehicle, product) === 'second' ? vehicle.secondFuelType : product;
}

export function lastPriceOf(vehicle: LoggableVehicle, product: FuelType | null): number | null {
  if (isFirstFuel(vehicle, product)) return vehicle.lastFuelCost;
  return (
    vehicle.products.find(({ fuelType }) => fuelType === listedAs(vehicle, product))?.lastFuelCost ?? null
  );
}

/** The level and the prices after a log. Fuel that cost nothing leaves the last price as it was. */
function fuelAfter(vehicle: LoggableVehicle, log: Partial<FuelLog>): Partial<LoggableVehicle> {
  const price = log.totalExpense ? log.fuelCost : null;
  if (isFirstFuel(vehicle, log.fuelType)) {
    return {
      fuelGaugePercent: log.fullTank ? 100 : (log.fuelGaugeFinal ?? vehicle.fuelGaugePercent),
      lastFuelCost: price ?? vehicle.lastFuelCost,
    };
  }
  const bought = listedAs(vehicle, log.fuelType);
  const products = vehicle.products.map((product) =>
    price && product.fuelType === bought ? { ...product, lastFuelCost: price } : product,
  );
  return { products };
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

/**
 * The vehicle as the server knows it, and then after each of the logs that it has not counted yet. Any of those may
 * hold a slip, so a lower reading after it is believed. One that the server will doubt does not become the last.
 */
export function statesAfter(vehicle: LoggableVehicle, logs: Partial<FuelLog>[]): LoggableVehicle[] {
  const states = [vehicle];
  let current = vehicle;
  let lowest = vehicle.mileage ?? 0;
  for (const log of logs) {
    const { occurredAt, mileage, newMeterStart } = log;
    if (!occurredAt) continue;
    if (Date.parse(occurredAt) < Date.parse(current.mileageAt ?? '')) continue;
    const isNewMeter = typeof newMeterStart === 'number';
    if (isNewMeter) lowest = newMeterStart;
    const isTrusted =
      typeof mileage === 'number' && (isNewMeter || (!log.overrideReason && mileage >= lowest));
    current = {
      ...current,
      ...(isTrusted && { mileage, mileageAt: occurredAt }),
      ...fuelAfter(current, log),
    };
    states.push(current);
  }
  return states;
}
