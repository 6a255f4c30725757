import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import * as runtime from 'onnxruntime-web';
import sharp from 'sharp';
import { findMismatches } from '@/domain/reading/mismatch';
import { photoFault } from '@/domain/reading/quality';
import type { Pixels } from '@/domain/reading/reading';
import type { Models } from '@/reading/networks';
import { bareSizeOf, createWork, type Engine } from './engine';
import { openInChromium } from './in-chromium';
import { readModels } from './models';
import { report, type Result, type Score } from './report';

type Labels = Record<string, string | undefined>;

const NOTHING_TYPED = { mileage: null, panelUnit: 'km', fuelAmount: null, totalExpense: null } as const;

async function decode(path: string): Promise<Pixels> {
  const image = sharp(path, { failOn: 'none' })
    .rotate()
    .resize(2000, 2000, { fit: 'inside', withoutEnlargement: true });
  const { data, info } = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

async function openInNode(models: Models): Promise<Engine> {
  runtime.env.wasm.numThreads = 1;
  return {
    ...(await createWork(runtime, models)),
    cpuTime: () => Promise.resolve((process.cpuUsage().user + process.cpuUsage().system) / 1e6),
    close: () => Promise.resolve(),
  };
}

async function scorePanel(engine: Engine, labels: Labels): Promise<Score> {
  const truth = Number(labels.mileage);
  const panel = await engine.readPanel({
    last: labels.previous ? Number(labels.previous) : null,
    meter: 'distance',
  });
  const isFlagged = (off: number): boolean =>
    findMismatches({ panel }, { ...NOTHING_TYPED, mileage: truth + off }).length > 0;
  return {
    verdicts: { mileage: panel.mileage && Math.abs(panel.mileage.value - truth) <= 1 },
    flags: { honest: isFlagged(0), 'typed 100 km off': isFlagged(100) && isFlagged(-100) },
  };
}

async function scoreReceipt(engine: Engine, labels: Labels): Promise<Score> {
  const receipt = await engine.readReceipt({
    unit: labels.unit === 'gal' ? 'gal' : 'l',
    lastPrice: labels.lastPrice ? Number(labels.lastPrice) : null,
    product: null,
    currencyDecimals: Number(labels.currencyDecimals ?? 2),
    today: new Date().toISOString().slice(0, 10),
  });
  const verdicts: Score['verdicts'] = {};
  for (const name of ['fuelAmount', 'totalExpense', 'fuelCost', 'tax', 'receiptNumber', 'date'] as const) {
    const [value, label] = [receipt[name]?.value, labels[name]];
    const isRight = typeof value === 'number' ? Math.abs(value - Number(label)) < 0.005 : value === label;
    if (label) verdicts[name] = value === undefined ? null : isRight;
  }
  const pair = [verdicts.fuelAmount, verdicts.totalExpense];
  const typed = {
    ...NOTHING_TYPED,
    fuelAmount: Number(labels.fuelAmount),
    totalExpense: Number(labels.totalExpense),
  };
  return {
    verdicts: { 'amount and total': pair.includes(false) ? false : pair.every(Boolean) || null, ...verdicts },
    flags: { honest: findMismatches({ receipt }, typed).length > 0 },
  };
}

/** Scores the photos of a folder by the labels in `<folder>.csv`, or in the one CSV file inside it. */
export async function measure(
  folder: string,
  options: { skip: number; take: number; inChromium: boolean },
): Promise<void> {
  const inside = readdirSync(folder).find((name) => name.endsWith('.csv'));
  const labels = readFileSync(inside ? join(folder, inside) : `${folder}.csv`);
  const records = parse<Labels>(labels, { columns: true, bom: true, skip_empty_lines: true }).slice(
    options.skip,
    options.skip + options.take,
  );
  if (!records[0]?.file) throw new Error('The labels need a column "file", and a row to score.');

  const engine = await (options.inChromium ? openInChromium : openInNode)(readModels());
  async function timed<Outcome>(work: () => Promise<Outcome>): Promise<[Outcome, seconds: number]> {
    const start = await engine.cpuTime();
    return [await work(), (await engine.cpuTime()) - start];
  }

  const bareTimes = new Map<string, number>();
  /** The better of two runs leaves out the warming up. */
  async function timeBarePass(photo: Pixels): Promise<number> {
    const size = bareSizeOf(photo);
    const key = `${size.width} ${size.height}`;
    const pass = async (): Promise<number> => (await timed(() => engine.detect(size)))[1];
    const time = bareTimes.get(key) ?? Math.min(await pass(), await pass());
    bareTimes.set(key, time);
    return time;
  }

  try {
    const results: Result[] = [];
    for (const [at, record] of records.entries()) {
      const photo = await decode(join(folder, record.file ?? ''));
      await engine.show(photo);
      const score = (): Promise<Score> => ('mileage' in record ? scorePanel : scoreReceipt)(engine, record);
      if (at === 0) await score();
      const [scored, time] = await timed(score);
      const hasFault = photoFault(photo) !== null;
      results.push({ ...scored, type: record.type ?? '', hasFault, time, bare: await timeBarePass(photo) });
    }
    report(results);
  } finally {
    await engine.close();
  }
}
