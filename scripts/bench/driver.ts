import { HOUR } from '@/domain/calendar';
import type { DemoLog } from '@server/demo/history';
import { drawBill, drawPanel } from '@server/demo/pictures';
import { dataOf, formBody, jsonBody, type Answer } from './client';
import type { Member } from './company';
import { KM_A_LITRE } from './history';
import type { Product } from './installation';

const FILL = {
  kind: 'fill',
  fuelAmount: 40,
  fuelCost: 1.25,
  totalExpense: 50,
  tax: 0,
  paymentType: 'card',
} as const;

const pictured: DemoLog = {
  ...FILL,
  occurredAt: '',
  mileage: 0,
  fuelGaugeInitial: 37.5,
  fuelGaugeFinal: 100,
};
const panel = drawPanel(pictured);

/** Drawn once each. A vehicle's bills differ, from run to run too, or they would be flagged as duplicates. */
const bills: Promise<Blob>[] = [];
const run = Date.now();

function billNumber(index: number): Promise<Blob> {
  return (bills[index] ??= drawBill({ ...pictured, receiptNumber: `${run}-${index}` }));
}

/** Saves a fill with its two photos, or a reason for having none. With a time, it goes into the past, and so needs a reason. */
export type SaveFill = (occurredAt?: number) => Promise<Answer>;

/** Each fill follows the last by a tank's distance. */
export async function driverOf(
  product: Pick<Product, 'ask'>,
  vehicleId: string,
  member?: Member,
  { withPhotos = true } = {},
): Promise<SaveFill> {
  let { mileage } = dataOf<{ mileage: number }>(await product.ask(`/vehicle/${vehicleId}`));
  let saved = 0;
  return async (occurredAt) => {
    const place = occurredAt
      ? {
          mileage: 0,
          occurredAt: new Date(occurredAt - saved * HOUR).toISOString(),
          overrideReason: 'Found later',
        }
      : { mileage: (mileage += FILL.fuelAmount * KM_A_LITRE) };
    const fields = { ...FILL, ...place, fullTank: true, fuelGaugeInitial: 37.5 };
    const body = withPhotos
      ? await formBody({ ...fields, panelImage: await panel, billImage: await billNumber(saved++) })
      : jsonBody('POST', { ...fields, overrideReason: 'No camera' });
    return product.ask(`/vehicle/${vehicleId}/fuel-log`, member, body);
  };
}
