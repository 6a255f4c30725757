import { strictEqual } from 'node:assert';
import { DAY } from '@/domain/calendar';
import { dataOf, formBody, type Answer } from './client';
import { withProduct, type Installation, type Product } from './installation';
import { memoryLine, print, ratioLine } from './report';

const LOGS_OF_A_VEHICLE = 200;
const SPAN = 600 * DAY;
const KM_A_DAY = 400 / 3;

/** The lines of a statement for vehicles that the business does not have yet, each with so many fills. */
export function statementLines(prefix: string, vehicles: number, fills = LOGS_OF_A_VEHICLE): string[] {
  const start = Date.now() - SPAN;
  const step = SPAN / fills;
  const distance = Math.round((KM_A_DAY * step) / DAY);
  return Array.from({ length: vehicles * fills }, (_, row) => {
    const fill = Math.floor(row / vehicles);
    const litres = (distance * (38 + (row % 7))) / 400;
    const at = new Date(start + fill * step).toISOString();
    return [
      `${prefix}-${row % vehicles}`,
      at,
      1000 + fill * distance,
      litres,
      (litres * 1.25).toFixed(2),
    ].join();
  });
}

export async function importLines(product: Pick<Product, 'ask'>, lines: string[]): Promise<Answer> {
  const file = new Blob([['Plate,Date,Odometer (km),Litres,Total cost', ...lines].join('\n')]);
  const answer = await product.ask(
    '/import/fuel-logs',
    undefined,
    await formBody({ createVehicles: true, file }),
  );
  strictEqual(dataOf<{ imported: number }>(answer).imported, lines.length);
  return answer;
}

export async function measureImports(installation: Installation): Promise<void> {
  await withProduct(installation, async (product) => {
    const time = async (rows: number): Promise<number> => {
      const lines = statementLines(`N${Date.now().toString(36)}`, rows / LOGS_OF_A_VEHICLE);
      return (await importLines(product, lines)).milliseconds;
    };
    const few = await time(10_000);
    print(ratioLine('Importing 100,000 rows of CSV, against 10,000', [await time(100_000), few], 12));
    print(memoryLine('Import: the server’s peak memory', (await product.memory()).peak, 500));
  });
}
