import type { Road } from '@/domain/fuel/history';
import type { Stop } from '@/domain/fuel/stops';
import { fromPanel, toPanel, type PanelUnit } from '@/domain/reading/hints';
import { findMismatches } from '@/domain/reading/mismatch';
import type { PanelReading, ReceiptReading } from '@/domain/reading/reading';
import { toThousandths } from '@/domain/units';
import { exactly, type Finding } from './finding';

/** A panel's reading as it is stored, with the unit that the panel had then. */
export type StoredPanelReading = PanelReading & { unit: PanelUnit };

/** For each figure, the flag's parameters that hold what was entered, what the photo shows, and where. */
const PHOTO_PARAMS = {
  mileage: { typed: 'mileage', read: 'photoMileage', box: 'mileageBox' },
  fuelAmount: { typed: 'amount', read: 'photoAmount', box: 'amountBox' },
  totalExpense: { typed: 'total', read: 'photoTotal', box: 'totalBox' },
} as const;

function parse<Reading>(json: string | null | undefined): Reading | undefined {
  return json ? (JSON.parse(json) as Reading) : undefined;
}

function whole(thousandths: number | null): number | null {
  return thousandths === null ? null : exactly(thousandths);
}

function compare(stop: Stop, vehicle: Road['vehicle']): Finding | undefined {
  const { log } = stop;
  const panel = vehicle.meter === 'none' ? undefined : parse<StoredPanelReading>(log.panelReading);
  const panelUnit = panel?.unit ?? vehicle.distanceUnit;
  const entered = {
    mileage: whole(log.mileage),
    fuelAmount: whole(log.fuelAmount),
    totalExpense: whole(log.totalExpense),
  };
  const mismatches = findMismatches(
    { panel, receipt: parse<ReceiptReading>(log.receiptReading) },
    { ...entered, panelUnit, mileage: entered.mileage && toPanel(entered.mileage, panelUnit, vehicle) },
  );
  if (mismatches.length === 0) return undefined;

  const finding: Finding = { stop, params: {}, fuelAtStake: 0 };
  for (const { field, typed, read, box } of mismatches) {
    const names = PHOTO_PARAMS[field];
    const shown = field === 'mileage' ? fromPanel(read, panelUnit, vehicle) : read;
    finding.params[names.typed] = entered[field] ?? typed;
    finding.params[names.read] = exactly(toThousandths(shown));
    finding.params[names.box] = [box.left, box.top, box.width, box.height]
      .map((side) => side.toFixed(4))
      .join(' ');
    const apart = toThousandths(Math.abs(typed - read));
    if (field === 'mileage') finding.params.panelUnit = panelUnit;
    else if (field === 'fuelAmount') finding.fuelAtStake = apart;
    else finding.moneyAtStake = apart;
  }
  return finding;
}

/** It follows from the log and from what was read from its photos, which is stored with it. */
export function photoMismatch({ stops, vehicle }: Road): Finding[] {
  const read = stops.filter(({ log }) => log.panelReading ?? log.receiptReading);
  return read.flatMap((stop) => compare(stop, vehicle) ?? []);
}
