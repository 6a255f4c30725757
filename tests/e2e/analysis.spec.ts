import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { workbookSheets } from '@tests/support/report-files';
import { backOffice, enter, expect, test } from './back-office';

test('logs are grouped by two keys, a cell opens its logs, and the groups go to Excel @heavy', async ({
  page,
  company,
}) => {
  const { button, choose, row, rows } = backOffice(page);
  const van = await company.addVehicle();
  // Two Mondays and a Tuesday.
  await company.addFill(van, 1000, 40, { occurredAt: '2024-03-04T18:00:00Z', station: 'Norte' });
  await company.addFill(van, 1400, 32, { occurredAt: '2024-03-11T18:00:00Z' });
  await company.addFill(van, 1800, 48, { occurredAt: '2024-03-12T18:00:00Z' });
  await enter(page, company, '/reports/analysis?from=2024-03-01&to=2024-03-31&groupBy=stationId');
  await expect(row('Sin dato')).toContainText('100,00');
  await choose('Y por', 'Día de la semana');
  await expect(page.getByRole('columnheader', { name: 'Martes' })).toBeVisible();
  await expect(page.getByRole('listbox')).toHaveCount(0);
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);

  const [download] = await Promise.all([page.waitForEvent('download'), button('Descargar Excel').click()]);
  const book = await workbookSheets(await readFile(await download.path()));
  expect(book['Gasto total']?.[1]).toMatchObject({
    'Lunes (USD)': 40,
    'Martes (USD)': 60,
    'Total (USD)': 100,
  });

  await row('Sin dato').getByRole('link', { name: /40,00/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Análisis');
  await expect(rows.filter({ hasText: van.plateNumber })).toHaveCount(1);
  await expect(rows.filter({ hasText: van.plateNumber })).toContainText('40,00');
});

test('Home offers a budget, and then says how it stands @heavy', async ({ page, company }) => {
  const { button, field, menuLink } = backOffice(page);
  await company.addFill(await company.addVehicle(), 1000, 40);
  await enter(page, company, '/home');
  await page.getByRole('link', { name: 'Fijar un presupuesto mensual' }).click();
  await field('Monto mensual').fill('45');
  await button('Guardar').click();
  await expect(page.getByText('Presupuesto creado')).toBeVisible();
  await menuLink('Inicio').click();
  await expect(page.getByRole('region', { name: 'Dinero en duda' })).toContainText('0,00');
  await expect(page.getByRole('region', { name: /^Presupuesto de/ })).toContainText(/Excedido.*50,00.*45,00/);
});
