import { strictEqual } from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import { DAY } from '@/domain/calendar';
import { formBody, percentile, type Answer } from './client';
import { driverOf } from './driver';
import { withProduct, type Installation, type Product } from './installation';
import { memoryLine, milliseconds, print, ratioLine } from './report';

const LOGS_OF_A_VEHICLE = 200;
const PAUSE = 500;

/** A statement with a fill every three days for vehicles that the business does not have yet. */
function statement(rows: number): Blob {
  const [vehicles, now] = [rows / LOGS_OF_A_VEHICLE, Date.now()];
  const lines = Array.from({ length: rows }, (_, row) => {
    const fill = Math.floor(row / vehicles);
    const at = new Date(now - (LOGS_OF_A_VEHICLE - fill) * 3 * DAY).toISOString();
    const litres = 38 + (row % 7);
    return [`N${now.toString(36)}-${row % vehicles}`, at, 1000 + fill * 400, litres, litres * 1.25].join();
  });
  return new Blob([['Plate,Date,Odometer (km),Litres,Total cost', ...lines].join('\n')]);
}

async function importRows(product: Product, rows: number): Promise<Answer> {
  const body = await formBody({ createVehicles: true, file: statement(rows) });
  const answer = await product.ask('/import/fuel-logs', undefined, body);
  strictEqual(answer.json<{ data: { imported: number } }>().data.imported, rows);
  return answer;
}

export async function measureImports(installation: Installation): Promise<void> {
  await withProduct(installation, async (product) => {
    const saveFill = await driverOf(product, product.company.drivers[2]?.vehicleId ?? '');
    const few = await importRows(product, 10_000);
    const waits: number[] = [];
    let isDone = false;
    const keepSaving = async (): Promise<void> => {
      for (; !isDone; await pause(PAUSE)) waits.push((await saveFill()).milliseconds);
    };
    const [many] = await Promise.all([
      importRows(product, 100_000).finally(() => (isDone = true)),
      keepSaving(),
    ]);
    print(
      ratioLine('Importing 100,000 rows of CSV, against 10,000', [many.milliseconds, few.milliseconds], 12),
    );
    print({
      measure: 'Import: slowest save by a driver meanwhile',
      result: milliseconds(percentile(waits, 1)),
    });
    print(memoryLine('Import: the server’s peak memory', (await product.memory()).peak, 500));
  });
}
