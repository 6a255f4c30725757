import { DAY } from '@/domain/calendar';
import { medians } from './client';
import { HISTORIES } from './company';
import { driverOf } from './driver';
import type { Product } from './installation';
import { print, ratioLine } from './report';

export async function measureWrites(product: Product): Promise<void> {
  const { longHistoryId, shortHistoryId } = product.company;
  const drivers = [await driverOf(product, longHistoryId), await driverOf(product, shortHistoryId)];
  const lengths = `${HISTORIES.long.toLocaleString('en')} logs against ${HISTORIES.short}`;
  print(ratioLine(`Saving the next log, with ${lengths}`, await medians(drivers), 3));
  const backDated = drivers.map((saveFill) => () => saveFill(Date.now() - 30 * DAY));
  print(
    ratioLine(`Saving one a month back, with ${lengths}`, await medians(backDated, { rounds: 5, warmUp: 1 })),
  );
}
