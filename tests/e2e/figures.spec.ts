import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { backOffice, enter, expect, test } from './back-office';

const on = (day: string) => ({ occurredAt: `2024-${day}T12:00:00-05:00` });

async function expectAccessible(page: Page) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .include('main')
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

test('the home page leads from first steps to figures, and from a figure to its logs @heavy', async ({
  page,
  company,
  consoleErrors,
}) => {
  const { button, panel, row, rows, dialog } = backOffice(page);
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await enter(page, company, '/home');
  const steps = panel('Primeros pasos').getByRole('listitem');
  await expect(steps).toHaveText([/equipo/, /flotas/, /vehículos/, /historial/, /etiquetas/]);
  await expect(steps.getByRole('link', { name: 'Nuevo vehículo' })).toBeVisible();
  expect(scripts.filter((url) => /nivo|(bar|pie|line)-chart/.test(url))).toEqual([]);

  const vehicle = await company.addVehicle({ plateNumber: 'GYE-1001' });
  await company.addFill(vehicle, 1000, 49.6, on('03-02'));
  await company.addFill(vehicle, 1400, 32, { ...on('04-02'), fuelGaugeInitial: 50 });
  await company.addFill(vehicle, 1900, 40, on('04-09'));
  await page.reload();
  await expect(page.getByRole('heading', { name: 'No hay registros en este periodo' })).toBeVisible();
  await expect(steps).toHaveText([/equipo/, /etiquetas/]);
  await button('Ocultar').click();
  await expect(steps).toHaveCount(0);
  await button('Ver abril de 2024').click();

  const figures = panel('Cifras clave');
  await expect(figures).toContainText(/Gasto total90,00\s\$.*\+45\s%Antes: 62,00\s\$/);
  await expect(figures).toContainText(/Rendimiento12,5\skm\/LSin datos anteriores/);
  await expect(panel('Más indicadores')).toContainText('AhorroSin datos');
  await expect(panel('Por vehículo').getByRole('row', { name: 'GYE-1001' })).toContainText('12,5 km/L');
  await expect(page.getByRole('combobox', { name: 'Flota' })).toHaveCount(0);
  await button('Clasificaciones').click();
  await expect(panel('Clasificaciones')).toContainText('Hacen falta 3 tramos');
  const chart = page.getByRole('img', { name: /^Gasto diario.*50,00.*9 abr 2024/ });
  await expect(chart.locator('svg')).toContainText('1 abr');
  await expectAccessible(page);

  await button('Ver como tabla: Gasto diario').click();
  await expect(row('2 abr 2024')).toContainText('40,00 $');
  await button('Cómo se calcula: Gasto total').click();
  await expect(dialog).toContainText('La suma de los totales');
  await page.keyboard.press('Escape');

  await figures.getByRole('link', { name: /90,00/ }).click();
  await expect(rows).toHaveCount(2);
  await expect(panel('Totales del filtro')).toContainText(/Gasto total90,00\s\$/);
  await row('2 abr 2024').getByRole('link').click();
  await expect(panel('Registrado y esperado').getByRole('row', { name: /^Cantidad/ })).toContainText(
    /32,00\sL30,00\sL\+2,00\sL/,
  );
  await expect(panel('Antes y después').getByRole('link', { name: /2024/ })).toHaveText([/9 abr/, /2 mar/]);
  await expectAccessible(page);

  await panel('Datos').getByRole('link', { name: 'GYE-1001' }).click();
  await expect(panel('Rendimiento en el tiempo').getByRole('img').locator('svg')).toContainText('9 abr 2024');
  expect(consoleErrors).toEqual([]);
});

test('the queue is worked by keyboard and in bulk, and a new flag arrives live', async ({
  page,
  company,
  consoleErrors,
}) => {
  const { button, dialog } = backOffice(page);
  const { keyboard } = page;
  const operator = await company.addMember(3);
  async function overfill(plateNumber: string, amount: number) {
    const vehicle = await company.addVehicle({ plateNumber, operatorIds: [operator.id] });
    return company.addFill(vehicle, 1000, amount, {}, operator);
  }
  await overfill('BBB-2', 80);
  await overfill('CCC-3', 70);
  await overfill('AAA-1', 90);
  const cards = page.getByRole('article');
  const card = (plate: string) => page.getByRole('article', { name: plate });
  const count = (name: string) => page.getByRole('navigation').getByRole('img', { name });

  await enter(page, company, '/fuel/review');
  await expect(cards).toHaveText([/AAA-1.*90\sL en un tanque de 60\sL/, /BBB-2/, /CCC-3/]);
  await expect(count('3 registros por revisar')).toBeVisible();
  await expect(card('AAA-1')).toBeFocused();
  await expectAccessible(page);

  await keyboard.press('ArrowDown');
  await expect(card('BBB-2')).toBeFocused();
  await keyboard.press('a');
  await expect(page.getByText('Registro aceptado')).toBeVisible();
  await expect(card('CCC-3')).toBeFocused();
  await expect(count('2 registros por revisar')).toBeVisible();

  await keyboard.press('v');
  await expect(dialog.getByRole('textbox', { name: 'Motivo' })).toBeFocused();
  await keyboard.press('Enter');
  await expect(dialog.getByRole('textbox', { name: 'Motivo' })).toHaveAttribute('aria-invalid', 'true');
  await keyboard.type('Factura ajena');
  await keyboard.press('Enter');
  await expect(page.getByText('Registro anulado', { exact: true })).toBeVisible();
  await expect(card('AAA-1')).toBeFocused();

  await keyboard.press('z');
  await expect(page.getByText('Registro aceptado')).toBeVisible();
  await expect(cards).toHaveText([/AAA-1/, /CCC-3/]);
  await expect(card('CCC-3')).toBeFocused();

  // A log that arrives by itself shows that the page has joined its business, so the next notice cannot be missed.
  await overfill('DDD-4', 99);
  await expect(cards).toHaveText([/DDD-4/, /AAA-1/, /CCC-3/]);
  await expect(card('CCC-3')).toBeFocused();
  await Promise.all([
    page.getByText('Hay un nuevo registro por revisar: EEE-5').waitFor(),
    overfill('EEE-5', 65),
  ]);
  await expect(count('4 registros por revisar')).toBeVisible();
  await expect(cards).toHaveCount(4);

  await page.getByRole('checkbox', { name: 'Seleccionar todos' }).check();
  await button('Aceptar', page.getByRole('toolbar')).click();
  await expect(page.getByRole('heading', { name: 'Todo está revisado' })).toBeVisible();
  await button('Deshacer').click();
  await expect(cards).toHaveCount(4);

  await card('AAA-1').getByRole('link', { name: 'Corregir' }).click();
  await expect(
    button('Ampliar: Foto del tablero', page.getByRole('region', { name: 'Fotos' })),
  ).toBeVisible();
  await page.getByRole('textbox', { name: 'Cantidad', exact: true }).fill('50');
  await page.getByRole('textbox', { name: 'Motivo de la corrección' }).fill('Según la foto');
  await button('Guardar').click();
  await page.getByRole('button', { name: /^Total debe ser/ }).click();
  // The correction takes away the cause of its flag.
  await expect(cards).toHaveText([/DDD-4/, /CCC-3/, /EEE-5/]);

  await card('CCC-3').getByRole('link').first().click();
  await expect(page.getByRole('link', { name: 'Atrás' })).toHaveAttribute('href', '/fuel/review');
  await expect(page.getByRole('region', { name: 'Historial' })).toContainText('Factura ajena');
  await button('Aceptar').click();
  await button('Aceptar', dialog).click();
  await expect(button('Deshacer aceptación')).toBeVisible();
  expect(consoleErrors).toEqual([]);
});

test('a new odometer is recorded from its flag, and a void log offers no correction @heavy', async ({
  page,
  company,
}) => {
  const { box, button, dialog } = backOffice(page);
  const operator = await company.addMember(3);
  const vehicle = await company.addVehicle({ operatorIds: [operator.id] });
  await company.addFill(vehicle, 90_000, 40, on('03-02'), operator);
  const log = await company.addFill(vehicle, 100, 40, { ...on('03-09'), overrideReason: 'Nuevo' }, operator);
  await enter(page, company, `/fuel/${log.id}`);

  await page
    .getByRole('main')
    .getByRole('button', { name: /odómetro/ })
    .first()
    .click();
  await expect(box('Última lectura del odómetro anterior')).toBeFocused();
  await page.keyboard.type('90300');
  await box('Primera lectura del odómetro nuevo').fill('0');
  await box('Motivo de la corrección').fill('Se cambió el tablero');
  await button('Guardar').click();
  await expect(page).toHaveURL(`/fuel/${log.id}`);
  expect(await company.api.get(`${company.base}/vehicle/fuel-log/${log.id}`)).toMatchObject({
    distance: 400,
    economy: 10,
  });

  await expect(button('Corregir')).toBeVisible();
  await button('Anular').click();
  await box('Motivo').fill('Repetido');
  await button('Anular', dialog).click();
  await expect(button('Deshacer anulación')).toBeVisible();
  await expect(button('Corregir')).toHaveCount(0);
});
