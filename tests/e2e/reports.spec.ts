import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { localDate, presetPeriod } from '@/domain/calendar';
import { createCompany } from '@tests/support/company';
import { pdfPages, requirePdfReader, workbookSheets } from '@tests/support/report-files';
import { csvRows } from '@tests/support/sheets';
import { backOffice, enter, expect, test } from './back-office';

async function downloadFrom(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('a report is narrowed, compared by model, kept live and downloaded', async ({ page, company }) => {
  const { button, choose, panel, row } = backOffice(page);
  const thirsty = await company.addVehicle({ plateNumber: 'GAA-1111' });
  const frugal = await company.addVehicle({ plateNumber: 'GBB-2222' });
  for (const [vehicle, fuel] of [
    [thirsty, 50],
    [frugal, 40],
  ]) {
    await company.addFill(vehicle, 1000, 20, { occurredAt: '2024-03-05T18:00:00Z' });
    await company.addFill(vehicle, 1400, fuel, { occurredAt: '2024-03-09T18:00:00Z' });
  }
  await enter(page, company, '/vehicle');
  await page.getByRole('link', { name: 'Reportes' }).click();
  await expect(page.getByText('No hay registros para este reporte')).toBeVisible();
  await button('Ver todas las fechas, sin filtros').click();
  const totals = page.getByRole('region', { name: 'Totales' });
  await expect(totals).toContainText('162,50');
  await expect(row('GAA-1111')).toContainText(/8,0\skm\/L10,0\skm\/L1 vehículo-20,0\s%/);
  await button('Diferencia').click();
  await expect(panel('Por vehículo').getByRole('rowheader')).toContainText(['GBB-2222', 'GAA-1111']);
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);

  await page.getByRole('link', { name: 'Ver solo GAA-1111' }).click();
  await expect(totals).toContainText('87,50');
  await choose('Combustible', 'Diésel');
  await expect(page).toHaveURL(/vehicleId=.*fuelType=diesel/);
  await page.reload();
  await expect(totals).toContainText('87,50');
  const book = await workbookSheets((await downloadFrom(page, button('Descargar Excel'))).bytes);
  expect(book.Resumen).toContainEqual(expect.objectContaining({ Concepto: 'Gasto total', Valor: 87.5 }));
  const csv = await downloadFrom(page, button('Descargar CSV'));
  expect(csv.name).toMatch(/^Reporte-de-combustible_GAA-1111-Diésel_2024-03-05_.*\.csv$/);
  expect(csvRows(csv.bytes, ';')).toHaveLength(2);

  await company.addFill(thirsty, 1800, 40, { occurredAt: '2024-03-15T18:00:00Z' });
  await expect(totals).toContainText('137,50');
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(panel('Por vehículo').getByRole('listitem')).toContainText('Otros del modelo');
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("one click gives last month's PDF, whatever the filters @heavy", async ({ page, company }) => {
  requirePdfReader((reason) => test.skip(true, reason));
  const month = presetPeriod('previousMonth', localDate(Date.now(), company.business.timeZone));
  await company.addFill(await company.addVehicle(), 1000, 40, { occurredAt: `${month.startDate}T18:00:00Z` });
  await enter(page, company, '/reports?fuelType=lpg');
  const { name, bytes } = await downloadFrom(page, page.getByRole('button', { name: /^Reporte de / }));
  await expect(page.getByRole('alert')).toHaveText(`Archivo generado: ${name}`);
  expect(name).toContain(`_${month.startDate}_${month.endDate}.pdf`);
  expect(pdfPages(bytes)[0]).toContain('50,00 USD');
});

test('the free plan is told that it has no reports, and where to get them @heavy', async ({
  page,
  server,
}) => {
  await enter(page, await createCompany(server.origin, { plan: 'free' }), '/reports');
  await expect(page.getByRole('heading', { name: /Tu plan actual no/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Ver planes' })).toHaveAttribute('href', '/pricing');
  await expect(page.getByRole('button', { name: 'Descargar PDF' })).toHaveCount(0);
});
