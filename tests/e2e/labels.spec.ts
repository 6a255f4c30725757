import sharp from 'sharp';
import {
  downloadedPdf,
  printLabels,
  readCodes,
  renderPdf,
  requirePdfRenderer,
} from '@tests/support/label-sheet';
import { backOffice, enter, expect, test } from './back-office';

async function textsOf(pages: Buffer[]) {
  const texts = [];
  for (const picture of pages) texts.push(...(await readCodes(picture)).map(({ text }) => text));
  return texts.sort();
}

const urlsOf = (labels: { url: string }[]) => labels.map(({ url }) => url).sort();

test('all 800 labels of a PDF under 500 KB decode, and 801 are refused @heavy', async ({ page, company }) => {
  requirePdfRenderer();
  test.slow();
  const { box, button } = backOffice(page);
  await enter(page, company, '/vehicle');
  await page.getByRole('tab', { name: 'Etiquetas QR' }).click();
  await expect(page.getByText('Listo para generar')).toBeVisible();
  await expect(page.getByText('Aún no hay etiquetas')).toBeVisible();
  await box('Cantidad').fill('801');
  await button('Generar PDF').click();
  await expect(page.getByText('«Cantidad» no puede ser mayor que 800.')).toBeVisible();

  const pdf = await printLabels(page, { amount: 800 });
  await expect(page.getByText('800 etiquetas · 40 hojas')).toBeVisible();
  expect(pdf.length).toBeLessThan(500_000);
  const labels = await company.api.get(`${company.base}/label?pageSize=1000`);
  expect(labels).toHaveLength(800);
  expect(await textsOf(await renderPdf(pdf))).toEqual(urlsOf(labels));
});

test('labels of vehicles print in any script on Letter, and are bound, reprinted and revoked @heavy', async ({
  page,
  company,
}) => {
  requirePdfRenderer();
  const { api, base } = company;
  const { button, choose, pick, confirm, panel } = backOffice(page);
  await company.addVehicle({ plateNumber: 'ЖДЯ', vehicleNumber: '1' });
  const truck = await company.addVehicle({ plateNumber: 'PBA-1000' });
  await enter(page, company, '/vehicle/qr');
  await expect(page.getByText('Configura PUBLIC_URL')).toBeVisible();

  await choose('Papel', 'Carta (8,5 × 11 in)');
  const sheets = await renderPdf(await printLabels(page, { plates: ['ЖДЯ'] }), { dpi: 254 });
  const [sheet] = sheets;
  expect(await sharp(sheet).metadata()).toMatchObject({ width: 2159, height: 2794 });
  expect(await textsOf(sheets)).toEqual(urlsOf(await api.get(`${base}/label`)));
  // At ten dots a millimetre, the plate's place under the first code. Three letters are about 10 mm wide.
  const plate = await sharp(sheet).extract({ left: 150, top: 495, width: 420, height: 55 }).toBuffer();
  const { info } = await sharp(plate).trim().toBuffer({ resolveWithObject: true });
  expect(info.width).toBeGreaterThan(70);
  expect(info.width).toBeLessThan(180);
  await expect(page.getByRole('radio', { name: 'Vehículos sin etiqueta (1)' })).toBeVisible();

  await printLabels(page, { amount: 1 });
  const [{ token, url }] = await api.get(`${base}/label?state=blank`);
  const code = token.slice(0, 6);
  await button(`Vincular: ${code}`).click();
  await pick('Vehículo', 'PBA-1000');
  await confirm('Vincular');
  await expect(page.getByRole('radio', { name: 'Vehículos sin etiqueta (0)' })).toBeVisible();

  await page.getByRole('link', { name: 'PBA-1000' }).click();
  await page.getByRole('tab', { name: 'Historial' }).click();
  await expect(panel('Historial')).toContainText('Etiqueta QR vinculada');
  await page.getByRole('tab', { name: 'Datos' }).click();
  const reprint = await downloadedPdf(page, () => button(`Reimprimir: ${code}`).click());
  expect(await textsOf(await renderPdf(reprint))).toEqual([url]);
  await button(`Revocar: ${code}`).click();
  await confirm('Revocar');
  await expect(panel('Etiquetas QR')).toContainText('Este vehículo no tiene etiqueta');
  expect(await api.get(`${base}/label?state=revoked`)).toMatchObject([{ token, vehicleId: truck.id }]);
});
