import type { Format } from '@/hooks/use-format';
import type { Charge } from '@/resources/charges';
import type { FuelLog } from '@/resources/fuel-logs';

/** One purchase, as it was charged and as it was logged. It has at least one of the two. */
export interface Pair {
  id: string;
  charge: Charge | null;
  log: FuelLog | null;
}

export function isCharge(side: Charge | FuelLog): side is Charge {
  return 'billed' in side;
}

/** The name of its vehicle, or else the plate that the bill gave. */
export function vehicleOf(side: Charge | FuelLog): string | undefined {
  return side.labels[side.vehicleId ?? ''] ?? (isCharge(side) ? (side.plateNumber ?? undefined) : undefined);
}

export function whenOf(side: Charge | FuelLog, format: Format): string {
  return isCharge(side) && side.dateOnly ? format.date(side.localDate) : format.dateTime(side.occurredAt);
}

export function totalOf(side: Charge | FuelLog): number {
  return isCharge(side) ? side.total : (side.totalExpense ?? 0);
}

export function stationOf(side: Charge | FuelLog): string | undefined {
  return side.labels[side.stationId ?? ''];
}
