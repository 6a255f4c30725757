import type { Locator } from '@playwright/test';
import { seriousViolations } from './axe';
import { backOffice, enter, enterLive, expect, test } from './back-office';

const cell = (row: Locator, field: string) => row.locator(`[data-field="${field}"]`);

test('cells are edited by keyboard, and neither a refusal nor a colleague’s change loses what was typed @heavy', async ({
  page,
  company,
}) => {
  const { row, box, dialog } = backOffice(page);
  const { keyboard } = page;
  await company.addVehicle({ plateNumber: 'AAA-1' });
  const second = await company.addVehicle({ plateNumber: 'BBB-2' });
  await enterLive(page, company, '/vehicle');

  await cell(row('AAA-1'), 'year').focus();
  await keyboard.type('2015\n');
  await expect(cell(row('AAA-1'), 'year')).toHaveText('2015');
  await expect(cell(row('BBB-2'), 'year')).toBeFocused();

  await keyboard.type('1015\n');
  await expect(dialog).toContainText('1900');
  await expect(box('Año')).toHaveValue('1015');
  expect(await seriousViolations(page, '[role=dialog]')).toEqual([]);
  await box('Año').fill('2016');
  await company.api.put(`${company.base}/vehicle/${second.id}`, { model: 'Dutro' });
  await expect(page.locator('[data-field=model]').last()).toHaveText('Dutro');
  await keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Dutro');
  await expect(box('Año')).toHaveValue('2016');
  await keyboard.press('Enter');
  await expect(row('BBB-2')).toContainText(/Dutro\s*2016/);
});

test('a log’s cell asks for its reason, and its figures are never left to disagree unasked @heavy', async ({
  page,
  company,
}) => {
  const { rows, box, dialog } = backOffice(page);
  const { keyboard } = page;
  const vehicle = await company.addVehicle();
  await company.addFill(vehicle, 1000, 40, { occurredAt: '2024-05-01T15:00:00Z' });
  await company.addFill(vehicle, 1400, 40, { workedOut: 'totalExpense' });
  await enter(page, company, '/fuel');

  await cell(rows.first(), 'fuelAmount').focus();
  await keyboard.type('42,4\n');
  await expect(box('Motivo de la corrección')).toBeFocused();
  await expect(dialog).toContainText('53,00');
  await keyboard.type('Mal leído\n');
  await expect(cell(rows.first(), 'totalExpense')).toContainText('53,00');

  await expect(cell(rows.last(), 'fuelAmount')).toBeFocused();
  await keyboard.type('20\n');
  await expect(dialog.getByRole('radio', { name: /25,00/ })).toBeFocused();
  await keyboard.press('Space');
  await keyboard.press('Enter');
  await keyboard.type('Mal leído\n');
  await expect(cell(rows.last(), 'totalExpense')).toContainText('25,00');
});

test('a field changes on all that the filter holds, after a count @heavy', async ({ page, company }) => {
  const { box, button, choose, select, dialog, confirm, row, rows } = backOffice(page);
  for (const plateNumber of ['AAA-1', 'BBB-2', 'CCC-3'])
    await company.addVehicle({ plateNumber, brand: 'Hino' });
  await company.addVehicle({ plateNumber: 'DDD-4' });
  await enter(page, company, '/vehicle?q=hino');

  await select('AAA-1');
  await button('Cambiar un campo').click();
  await dialog.getByRole('radio', { name: /Los 3 de esta lista/ }).check();
  await choose('Campo', 'Capacidad del tanque');
  await box('Capacidad del tanque').fill('82,5');
  await button('Ver qué cambia').click();
  await expect(dialog).toContainText('Cambiarán 3 elementos.');
  await company.addVehicle({ plateNumber: 'EEE-5', brand: 'Hino' });
  await confirm('Cambiar 3 elementos');
  const stored = await company.api.get(`${company.base}/vehicle`);
  expect(stored.map(({ fuelTankCapacity }) => fuelTankCapacity)).toEqual([82.5, 82.5, 82.5, 60, 60]);
  await expect(row('AAA-1').locator(':focus')).toHaveCount(1);
  await page.keyboard.press('ArrowDown');
  await expect(row('BBB-2').locator(':focus')).toHaveCount(1);

  await select('CCC-3');
  await button('Quitar la selección').press('Enter');
  await expect(row('CCC-3').locator(':focus')).toHaveCount(1);

  // The focus stays in the list when its row leaves.
  await select('BBB-2');
  await page
    .getByRole('toolbar')
    .getByRole('button', { name: /^Eliminar/ })
    .click();
  await dialog.getByRole('button', { name: /^Eliminar/ }).click();
  await expect(rows).toHaveCount(3);
  await expect(page.locator('main :focus')).toHaveCount(1);
});

test('a row opens beside the list, and next and previous cross its pages @heavy', async ({
  page,
  company,
}) => {
  const { row } = backOffice(page);
  const { keyboard } = page;
  const panel = page.getByRole('complementary', { name: 'Vehículo' });
  const title = (name: string) => panel.getByRole('heading', { name, exact: true });
  for (let number = 10; number <= 20; number++) await company.addVehicle({ plateNumber: `AAA-${number}` });
  await enter(page, company, '/vehicle?size=10');

  await cell(row('AAA-19'), 'model').click();
  await expect(title('AAA-19')).toBeVisible();
  await keyboard.press('ArrowDown');
  await expect(title('AAA-20')).toBeVisible();
  await page.reload();
  await expect(panel).toContainText('11 de 11');
  expect(await seriousViolations(page, 'aside')).toEqual([]);
  await keyboard.press('ArrowUp');
  await expect(title('AAA-19')).toBeVisible();
  await keyboard.press('Escape');
  await expect(row('AAA-19').locator(':focus')).toHaveCount(1);
  await keyboard.press('Space');
  await panel.getByRole('link', { name: 'Página completa' }).click();
  await expect(page.getByRole('heading', { name: 'AAA-19', level: 1 })).toBeVisible();
});

test('copied rows hold no formula, and pasted back they show old against new before they change @heavy', async ({
  page,
  company,
  context,
}) => {
  const { button, select, panel } = backOffice(page);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const vehicle = await company.addVehicle({ plateNumber: 'AAA-1', brand: '=1+1', model: 'Hilux' });
  await company.addVehicle({ plateNumber: 'BBB-2', model: 'Two "doors"' });
  await enter(page, company, '/vehicle');

  await select('AAA-1', 'BBB-2');
  await button('Copiar').click();
  await expect(page.getByText('2 filas copiadas')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain("\t'=1+1\tHilux\t2020\t");
  await page.evaluate((edited) => navigator.clipboard.writeText(edited), text.replace('Hilux', 'Dutro'));
  await page.keyboard.press('Control+V');
  await expect(panel('Cambios').getByRole('listitem')).toHaveText([/Modelo:\s*Hilux.*Dutro/]);
  await button('Cambiar 1 elemento').click();
  await expect(page.getByRole('alert').filter({ hasText: '1 elemento actualizado' })).toBeVisible();
  expect(await company.api.get(`${company.base}/vehicle/${vehicle.id}`)).toMatchObject({
    brand: '=1+1',
    model: 'Dutro',
  });
});
