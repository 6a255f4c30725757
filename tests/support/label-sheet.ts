import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test, type Page } from '@playwright/test';
import sharp from 'sharp';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

/** Skips the running test on a machine without pdftoppm. In CI that is a failure. */
export function requirePdfRenderer() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  if (folders.some((folder) => existsSync(join(folder, 'pdftoppm')))) return;
  const reason = 'This test needs pdftoppm, from poppler-utils.';
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipped. ${reason}`);
  test.skip(true, reason);
}

/** The PDF that an action downloads. */
export async function downloadedPdf(page: Page, action: () => Promise<unknown>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFile(await download.path());
}

/** Makes blank labels, or those of vehicles by their plates, as the administrator who is signed in, in Spanish. */
export async function printLabels(
  page: Page,
  order: { amount: number } | { plates: string[] },
): Promise<Buffer> {
  if (new URL(page.url()).pathname !== '/vehicle/qr') await page.goto('/vehicle/qr');
  await page.getByRole('radio', { name: 'amount' in order ? 'En blanco' : 'Elegir vehículos' }).check();
  if ('amount' in order) await page.getByRole('textbox', { name: 'Cantidad' }).fill(String(order.amount));
  for (const plate of 'plates' in order ? order.plates : []) {
    await page.getByRole('combobox', { name: 'Vehículos' }).fill(plate);
    await page.getByRole('option', { name: plate }).click();
    await page.keyboard.press('Tab');
  }
  const pdf = await downloadedPdf(page, () => page.getByRole('button', { name: 'Generar PDF' }).click());
  await expect(page.getByText('PDF generado correctamente')).toBeVisible();
  return pdf;
}

/** Each page as a grey PNG. */
export async function renderPdf(pdf: Buffer, { dpi = 150 } = {}): Promise<Buffer[]> {
  requirePdfRenderer();
  const folder = await mkdtemp(join(tmpdir(), 'tanqueo-sheet-'));
  try {
    await writeFile(join(folder, 'sheet.pdf'), pdf);
    await promisify(execFile)('pdftoppm', ['-gray', '-r', String(dpi), 'sheet.pdf', 'page'], { cwd: folder });
    const pages = [];
    for (const name of (await readdir(folder)).filter((file) => file.endsWith('.pgm')).sort()) {
      const bytes = await readFile(join(folder, name));
      const [width = 0, height = 0] = bytes.toString('latin1', 2, 20).trim().split(/\s/).map(Number);
      const picture = sharp(bytes.subarray(-width * height), { raw: { width, height, channels: 1 } });
      pages.push(await picture.toColourspace('b-w').png({ compressionLevel: 1 }).toBuffer());
    }
    return pages;
  } finally {
    await rm(folder, { recursive: true });
  }
}

let decoder: Promise<unknown> | undefined;

async function loadDecoder() {
  const file = await readFile(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'));
  return prepareZXingModule({
    overrides: { wasmBinary: new Uint8Array(file).buffer },
    fireImmediately: true,
  });
}

/** Every QR code in a picture: its text and its corners. */
export async function readCodes(picture: Buffer) {
  await (decoder ??= loadDecoder());
  return readBarcodes(new Uint8Array(picture), { formats: ['QRCode'], maxNumberOfSymbols: 255 });
}
