import type { Page } from '@playwright/test';
import { PASSWORD } from '@tests/support/company';
import { backOffice, enter, expect, test } from './back-office';
import { pump, test as phoneTest } from './pump';

/** The server gets the next POST to this path, and the browser never hears back. */
function loseNextAnswer(page: Page, path: string) {
  return page.context().route(
    (url) => url.pathname.endsWith(path) && url.pathname.startsWith('/api/') && !url.search,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
}

phoneTest(
  'a driver is asked which of two numbers they mean, in any language @heavy',
  async ({ page, depot }) => {
    const { box, button, logIn, pickTruck, attach } = pump(page);
    await page.goto('/fuel/new');
    await logIn(depot.driver);
    await pickTruck();
    await box('Odómetro').fill('1,250');
    await box('Cantidad').fill('42.345');
    await box('Precio unitario').fill('1.250');
    await attach('Foto del tablero');
    await attach('Foto de la factura');
    await button('Guardar').click();
    await expect(box('Precio unitario')).toHaveAccessibleDescription(/dos formas/);
    await expect(box('Odómetro')).toHaveValue('1.250');
    await expect(box('Cantidad')).toHaveValue('42,345');
    expect(await depot.logs()).toEqual([]);

    await depot.driver.api.put('/account', { preferences: { language: 'en' } });
    await page.reload();
    await expect(box('Mileage')).toHaveValue('1,250');
    await expect(box('Amount')).toHaveValue('42.345');
    await page
      .getByRole('group', { name: 'Which do you mean?' })
      .getByRole('button', { name: /^1\.25 / })
      .click();
    await button('Save').click();
    await expect.poll(depot.logs).toMatchObject([{ mileage: 1250, fuelAmount: 42.345, fuelCost: 1.25 }]);
  },
);

test('a far reading and a repeated fleet number are asked about @heavy', async ({ page, company }) => {
  const { box, button, dialog, confirm } = backOffice(page);
  const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234', mileage: 70_000 });
  await company.addFleet({ fleetNumber: 'Norte 1' });
  await enter(page, company, `/oil-change/new?vehicleId=${vehicle.id}&oilType=15W-40&changedOn=2024-01-10`);
  await box('Odómetro').fill('690.000');
  await box('Intervalo por distancia').fill('5.000');
  await button('Guardar').dblclick();
  await expect(dialog).toContainText(/690\.000.km, pero GSA-1234 marca 70\.000.km/);
  await confirm('Volver');
  await box('Odómetro').fill('69.000');
  await button('Guardar').click();
  await expect(page.getByText('Cambio de aceite registrado')).toBeVisible();
  expect(await company.api.get(`${company.base}/oil-change`)).toMatchObject([
    { mileage: 69_000, nextMileage: 74_000 },
  ]);

  await page.goto('/vehicle/fleet/new');
  await box('Número de flota').fill('norte-1');
  await button('Guardar').click();
  await expect(dialog).toContainText('Ya existe una flota «Norte 1»');
  await confirm('Guardar de todos modos');
  await expect(page.getByText('Flota creada')).toBeVisible();
});

test('saving again after a lost answer makes no second row, and loses no edit @heavy', async ({
  page,
  company,
}) => {
  const { box, button } = backOffice(page);
  const saveUnheard = async (path: string) => {
    await loseNextAnswer(page, path);
    await button('Guardar').click();
    await expect(page.getByRole('alert').filter({ hasText: /servidor|conexión/ })).toBeVisible();
  };
  await enter(page, company, '/vehicle/fleet/new');
  await box('Número de flota').fill('Norte');
  await saveUnheard('/vehicle/fleet');
  await button('Guardar y agregar otro').click();
  await expect(box('Número de flota')).toHaveValue('');
  await box('Número de flota').fill('Sud');
  await saveUnheard('/vehicle/fleet');
  await box('Número de flota').fill('Sur');
  await button('Guardar').click();
  await expect(page.getByRole('heading', { name: 'Sur', exact: true })).toBeVisible();
  expect(await company.api.get(`${company.base}/vehicle/fleet?sort=fleetNumber`)).toMatchObject([
    { fleetNumber: 'Norte' },
    { fleetNumber: 'Sur' },
  ]);

  // A vehicle's first reading is another field once it is stored, so that edit is put back to the user.
  const known =
    'vehicleNumber=7&fuelGaugePercent=50&fuelTankCapacity=60&year=2020&brand=Hino&fuelType=diesel';
  await page.goto(`/vehicle/new?plateNumber=GSA-1&model=300&mileage=4821&${known}`);
  await saveUnheard('/vehicle');
  await box('Odómetro').fill('48.210');
  await box('Modelo').fill('500');
  await button('Guardar').click();
  await expect(page.getByText(/valor anterior de .?Odómetro/)).toBeVisible();
  await expect(box('Odómetro inicial')).toHaveValue('4.821');
  await box('Odómetro inicial').fill('48.210');
  await button('Guardar').click();
  await expect(page.getByRole('heading', { name: /GSA-1/ })).toBeVisible();
  expect(await company.api.get(`${company.base}/vehicle`)).toMatchObject([{ mileage: 48_210, model: '500' }]);
});

test('a double click sends once @heavy', async ({ page, company }) => {
  const { button, field, dialog } = backOffice(page);
  const sent: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (request.method() === 'GET' || !pathname.startsWith('/api/') || pathname.includes('socket')) return;
    const name = pathname.replace(company.base, '').replace(/\/[\da-f-]{36}$/, '/:id');
    sent.push(`${request.method()} ${name}${request.headers()['idempotency-key'] ? ' keyed' : ''}`);
  });
  await page.goto('/register');
  await field('Nombre').fill('Ana Mora');
  await field('Nombre de usuario').fill('anamora');
  await field('Correo electrónico').fill('ana@example.com');
  await field('Contraseña').fill(PASSWORD);
  await field('Repite la contraseña').fill(PASSWORD);
  // Two presses with no timer between them, as when a busy phone catches up with its input.
  await page.locator('[type=submit]').evaluate(async (submit: HTMLElement) => {
    submit.click();
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    submit.click();
  });
  await expect(page).toHaveURL('/login');
  expect(sent).toEqual(['POST /api/auth/register keyed']);

  await company.addVehicle({ plateNumber: 'ABC-1' });
  await enter(page, company, '/fuel');
  await page.getByRole('link', { name: 'Importar' }).click();
  const rows = 'Placa;Fecha;Litros;Total\nABC-1;2025-04-13;40;50\nABC-1;2025-04-15;20;25\n';
  const file = { name: 'abril.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) };
  await page.getByLabel('Archivo', { exact: true }).setInputFiles(file);
  await button('Siguiente').dblclick();
  await expect(button('Importar 2 filas')).toBeEnabled();
  sent.length = 0;
  await button('Importar 2 filas').dblclick();
  await button('Importar otro archivo').click();
  await page.getByRole('button', { name: /^Deshacer/ }).dblclick();
  await dialog.locator('[type=submit]').dblclick();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto(company.base);
  await button('Eliminar empresa').dblclick();
  await field('Contraseña actual').fill(PASSWORD);
  await dialog.locator('[type=submit]').dblclick();
  await expect(page.getByText('Empresa eliminada')).toBeVisible();
  expect(sent).toEqual(['POST /api/import/fuel-logs keyed', 'DELETE /api/import/:id', 'DELETE /api']);
});
