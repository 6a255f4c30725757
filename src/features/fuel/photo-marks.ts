import type { Box } from '@/domain/reading/reading';
import type { FuelLog } from '@/resources/fuel-logs';

/** For each figure that `photoMismatch` compares: its photo, and the flag's parameter that says where on it. */
const PLACES = [
  { field: 'mileage', photo: 'panelImage', param: 'mileageBox' },
  { field: 'fuelAmount', photo: 'billImage', param: 'amountBox' },
  { field: 'totalExpense', photo: 'billImage', param: 'totalBox' },
] as const;

/** The figures that differ from a log's photos, each with its place. */
export function mismatchesOf({ flagDetails }: FuelLog): ((typeof PLACES)[number] & { box: Box })[] {
  const params = flagDetails.find(({ code }) => code === 'photoMismatch')?.params ?? {};
  return PLACES.filter(({ param }) => param in params).map((place) => {
    const [left = 0, top = 0, width = 0, height = 0] = String(params[place.param]).split(' ').map(Number);
    return { ...place, box: { left, top, width, height } };
  });
}

export function marksOn(log: FuelLog, photo: string): Box[] {
  return mismatchesOf(log).flatMap((mismatch) => (mismatch.photo === photo ? mismatch.box : []));
}
