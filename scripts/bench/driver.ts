import { HOUR } from '@/domain/calendar';
import type { DemoLog } from '@server/demo/history';
import { drawBill, drawPanel } from '@server/demo/pictures';
import { formBody, type Answer } from './client';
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

/** Saves a fill with its two photos. With a time, it goes into the past, and so needs a reason. */
export type SaveFill = (occurredAt?: number) => Promise<Answer>;

/** Each fill follows the last by a tank's distance. */
export async function driverOf(product: Product, vehicleId: string, member?: Member): Promise<SaveFill> {
  let { mileage } = (await product.ask(`/vehicle/${vehicleId}`)).json<{ data: { mileage: number } }>().data;
  let saved = 0;
  return async (occurredAt) => {
    const place = occurredAt
      ? {
          mileage: 0,
          occurredAt: new Date(occurredAt - saved * HOUR).toISOString(),
          overrideReason: 'Found later',
        }
      : { mileage: (mileage += FILL.fuelAmount * KM_A_LITRE) };
    const photos = { panelImage: await panel, billImage: await billNumber(saved++) };
    const body = await formBody({ ...FILL, ...place, fullTank: true, fuelGaugeInitial: 37.5, ...photos });
    return product.ask(`/vehicle/${vehicleId}/fuel-log`, member, body);
  };
}
