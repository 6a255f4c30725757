import { convertDistance, type DistanceUnit } from '@/domain/units';
import type { Box, Figure, PanelReading, ReceiptReading } from './reading';

const MOST_KM_OFF = 20;
/** About what a machine works while a van drives those kilometres, plus the hour that a meter's tenths round away. */
const MOST_HOURS_OFF = 2;
const MOST_SHARE_OFF = 0.02;

export interface TypedFigures {
  /** In `panelUnit`. */
  mileage: number | null;
  panelUnit: DistanceUnit | 'h';
  fuelAmount: number | null;
  totalExpense: number | null;
}

export interface Mismatch {
  field: 'mileage' | 'fuelAmount' | 'totalExpense';
  typed: number;
  read: number;
  box: Box;
}

/** Where what was typed is not what the photos surely show. The readings must not have been guided by it. */
export function findMismatches(
  { panel, receipt }: { panel?: PanelReading | null; receipt?: ReceiptReading | null },
  figures: TypedFigures,
): Mismatch[] {
  const { panelUnit } = figures;
  const slack = panelUnit === 'h' ? MOST_HOURS_OFF : convertDistance(MOST_KM_OFF, 'km', panelUnit);

  function compare(
    field: Mismatch['field'],
    read: Figure | null | undefined,
    others: number[] = [],
  ): Mismatch[] {
    const typed = figures[field];
    if (!read || typed === null) return [];
    // Rounding keeps a figure that is exactly at the limit on the honest side of it.
    const isNear = (value: number): boolean =>
      Number((Math.abs(typed - value) - (field === 'mileage' ? slack : value * MOST_SHARE_OFF)).toFixed(6)) <=
      0;
    return [read.value, ...others].some(isNear) ? [] : [{ field, typed, read: read.value, box: read.box }];
  }

  return [
    ...compare('mileage', panel?.mileage),
    ...compare('fuelAmount', receipt?.fuelAmount),
    ...compare('totalExpense', receipt?.totalExpense, receipt?.otherTotals),
  ];
}
