import { ok, strictEqual } from 'node:assert';
import { addDays } from '@/domain/calendar';
import type { Reconciliation } from '@/domain/matching/reconciliation';
import type { FuelLog } from '@/resources/fuel-logs';
import { dataOf, formBody, jsonBody, medians, type Answer } from './client';
import { driverOf } from './driver';
import { importLines, statementLines } from './imports';
import type { Product } from './installation';
import { LOGS } from './reads';
import { print, ratioLine } from './report';

const HEADER = 'Card number,Plate,Date,Ticket,Product,Litres,Total';
const FILLS_OF_A_VEHICLE = 200;

/** The card's own account of the latest fills. One in 25 is of a fill that nobody logged, and one in 33 is smaller. */
async function statementOf(product: Product, rows: number): Promise<string[]> {
  const lines: string[] = [];
  for (let day = product.company.today; lines.length < rows; day = addDays(day, -1)) {
    const query = `kind=fill&startDate=${day}&endDate=${day}&pageSize=1000`;
    for (const log of dataOf<FuelLog[]>(await product.ask(`${LOGS}?${query}`))) {
      const plate = log.labels[log.vehicleId] ?? '';
      const line = (ticket: string | null, share: number): string => {
        const figures = [log.fuelAmount, log.totalExpense].map((figure) =>
          ((figure ?? 0) * share).toFixed(2),
        );
        return [`70${plate.slice(-4)}`, plate, log.occurredAt, ticket, log.fuelType, ...figures].join();
      };
      // Half are found by their number, and half by their figures.
      lines.push(line(lines.length % 2 ? log.receiptNumber : null, lines.length % 33 ? 1 : 0.8));
      if (lines.length % 25 === 0) lines.push(line(null, 0.5));
    }
  }
  return lines.slice(0, rows).reverse();
}

async function importStatement(product: Product, lines: string[]): Promise<Answer> {
  const file = new Blob([[HEADER, ...lines].join('\n')]);
  const answer = await product.ask('/import/charges', undefined, await formBody({ file }));
  const { id, imported } = dataOf<{ id: string; imported: number }>(answer);
  strictEqual(imported, lines.length);
  const { matched } = dataOf<Reconciliation>(await product.ask(`/report/reconciliation?importId=${id}`));
  ok(matched.count > 0.9 * lines.length, `Only ${matched.count} charges were matched.`);
  return answer;
}

/** A statement of a tenth as many rows as the business has logs. Each import is undone, which leaves the business as it was. */
export async function measureStatements(product: Product): Promise<void> {
  const rows = Math.ceil(product.logs / 10 / FILLS_OF_A_VEHICLE) * FILLS_OF_A_VEHICLE;
  const undo = (imported: Answer): Promise<Answer> =>
    product.ask(`/import/${dataOf(imported).id}`, undefined, jsonBody('DELETE'));
  const driver = product.company.drivers[5];
  const saveFill = await driverOf(product, driver?.vehicleId ?? '', driver, { withPhotos: false });
  const timeSaving = async (): Promise<number> =>
    (await medians([saveFill], { rounds: 60, warmUp: 20 }))[0] ?? NaN;
  const lines = await statementOf(product, rows);

  const logs = await importLines(
    product,
    statementLines(`S${Date.now().toString(36)}`, rows / FILLS_OF_A_VEHICLE),
  );
  await undo(logs);
  const few = await importStatement(product, lines.slice(-rows / 10));
  await undo(few);
  const before = await timeSaving();
  const many = await importStatement(product, lines);
  const withCharges = await timeSaving();
  const undone = await undo(many);
  const withoutCharges = (before + (await timeSaving())) / 2;

  const statement = `A statement of ${rows.toLocaleString('en')} rows`;
  const against = (other: Answer): number[] => [many.milliseconds, other.milliseconds];
  print(ratioLine(`${statement}, against an import of as many logs`, against(logs), 2));
  print(ratioLine(`${statement}, against one of ${(rows / 10).toLocaleString('en')}`, against(few), 12));
  print(ratioLine('Undoing it, against importing it', against(undone).reverse()));
  print(
    ratioLine(
      'Saving a log without photos, with charges against without',
      [withCharges, withoutCharges],
      1.2,
    ),
  );
}
