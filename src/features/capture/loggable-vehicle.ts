import { matchKey } from '@/domain/match-key';
import type { DataOf } from '@/hooks/use-api';
import type { FuelLog } from '@/resources/fuel-logs';

/** A vehicle that the user may log for, with what the form needs to work offline. */
export type LoggableVehicle = DataOf<'GET ./user/vehicle'>[number];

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
    if (!occurredAt || typeof mileage !== 'number') continue;
    if (Date.parse(occurredAt) < Date.parse(current.mileageAt ?? '')) continue;
    const isNewMeter = typeof newMeterStart === 'number';
    if (isNewMeter) lowest = newMeterStart;
    const isTrusted = isNewMeter || (!log.overrideReason && mileage >= lowest);
    current = {
      ...current,
      ...(isTrusted && { mileage, mileageAt: occurredAt }),
      fuelGaugePercent: log.fullTank ? 100 : (log.fuelGaugeFinal ?? current.fuelGaugePercent),
      lastFuelCost: log.fuelCost ?? current.lastFuelCost,
    };
    states.push(current);
  }
  return states;
}
