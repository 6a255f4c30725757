import { ok, strictEqual } from 'node:assert';
import { setTimeout as pause } from 'node:timers/promises';
import { addDays } from '@/domain/calendar';
import { percentile } from './client';
import { withProduct, type Installation, type Product } from './installation';
import { LOGS, withBaseline } from './reads';
import { memoryLine, milliseconds, print, ratioLine } from './report';

const PAUSE = 20;
const IDLE_READS = 300;
const EXCEL_DAYS = 184;

/** The times of one user's pages of logs, for as long as `goesOn`. */
async function readWhile(product: Product, goesOn: (reads: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (goesOn(times.length)) {
    times.push((await product.ask(LOGS)).milliseconds);
    await pause(PAUSE);
  }
  return times;
}

async function measureDownload(product: Product, name: string, path: string, filter: string): Promise<void> {
  const { total } = (await product.ask(`${LOGS}?${filter}`)).json<{ total: number }>();
  await readWhile(product, (reads) => reads < IDLE_READS);
  const idle = await readWhile(product, (reads) => reads < IDLE_READS);
  let isDone = false;
  const [file, busy] = await Promise.all([
    product.ask(`${path}?${filter}`).finally(() => (isDone = true)),
    readWhile(product, () => !isDone),
  ]);
  ok(name === 'CSV' ? file.lines > total : file.size > total, `The ${name} file is short.`);

  const { peak } = await product.memory();
  const subject = `${name} of ${total.toLocaleString('en')} logs`;
  print({
    measure: subject,
    result: `${milliseconds(file.milliseconds)}, ${(file.size / 1e6).toFixed(0)} MB`,
  });
  const times = [busy, idle].map((some) => percentile(some, 0.95));
  print(ratioLine(`${name}: p95 of reads meanwhile, against idle`, times, 5));
  print({ measure: `${name}: slowest read meanwhile`, result: milliseconds(percentile(busy, 1)) });
  print(memoryLine(`${name}: the server’s peak memory`, peak, 400));
}

/** Nobody else uses the server meanwhile, since nobody uses the baseline's. */
export function measureCsv(product: Product): Promise<void> {
  return withBaseline(product, async (baseline) => {
    const { total } = (await product.ask(LOGS)).json<{ total: number }>();
    const [file, bare] = [await product.ask('/export/fuel-logs'), await baseline('/logs.csv', {})()];
    ok(file.lines > total, 'The CSV file is short.');
    strictEqual(bare.lines, total, 'The baseline’s CSV has other rows.');
    print(ratioLine('CSV of all logs, against the baseline', [file.milliseconds, bare.milliseconds], 3));
  });
}

/** Each in a new process, so that the peak is its own. */
export async function measureDownloads(installation: Installation): Promise<void> {
  const { today } = installation.company;
  const halfYear = `startDate=${addDays(today, -EXCEL_DAYS)}&endDate=${today}`;
  await withProduct(installation, (product) => measureDownload(product, 'CSV', '/export/fuel-logs', ''));
  await withProduct(installation, (product) =>
    measureDownload(product, 'Excel', '/report/fuel-excel-report', halfYear),
  );
}
