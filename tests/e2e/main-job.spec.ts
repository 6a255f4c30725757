import { PASSWORD } from '@tests/support/company';
import { photoUpload } from '@tests/support/photos';
import { backOffice, logIn } from './back-office';
import { expect, test } from './fixtures';

test('from an empty database to a fuel log and its economy, which outlive a restart', async ({
  page,
  server,
  consoleErrors,
}) => {
  const { box, button, choose, field, filterBy, menuLink, panel, pick, rows } = backOffice(page);
  test.slow();
  async function enter(values: Record<string, string>, action: string) {
    for (const [label, value] of Object.entries(values)) await field(label).fill(value);
    await button(action).click();
  }

  await test.step('sign up, log in and create a business', async () => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Regístrate' }).click();
    const account = {
      Nombre: 'Ana Mora',
      'Nombre de usuario': 'anamora',
      'Correo electrónico': 'ana@example.com',
    };
    await enter({ ...account, Contraseña: PASSWORD, 'Repite la contraseña': PASSWORD }, 'Crear cuenta');
    await expect(page).toHaveURL('/login');
    await logIn(page, 'anamora');
    await page.getByRole('link', { name: 'Nueva empresa' }).click();
    await enter(
      { 'Nombre comercial': 'Andes', 'Razón social': 'Andes S.A.', 'Identificación fiscal': '179001' },
      'Siguiente',
    );
    await enter({ Dirección: 'Quito', Teléfono: '022345678' }, 'Siguiente');
    await button('Finalizar').click();
    await expect(page).toHaveURL('/home');
  });

  for (const plate of ['PBA-1000', 'PBA-2000']) {
    await test.step(`add ${plate}`, async () => {
      await menuLink('Vehículos').click();
      await page.getByRole('link', { name: 'Nuevo vehículo' }).first().click();
      const typed = { Placa: plate, Número: plate.slice(-4), Año: '2021', Modelo: 'Hilux' };
      const tank = { 'Capacidad del tanque': '60', 'Nivel de combustible': '25' };
      for (const [label, value] of Object.entries({ ...typed, ...tank })) await box(label).fill(value);
      await pick('Marca', 'Toyota');
      await choose('Combustible', 'Diésel');
      await button('Guardar').click();
      await expect(page.getByRole('heading', { name: plate })).toBeVisible();
    });
  }

  const fill = (mileage: string, amount: string) => ({
    Odómetro: mileage,
    Cantidad: amount,
    'Precio unitario': '1,25',
  });
  for (const [plate, kind, values] of [
    ['PBA-1000', 'Carga', fill('1000', '40')],
    ['PBA-1000', 'Consumo', { Odómetro: '1200', 'Nivel inicial': '100', 'Nivel final': '70' }],
    ['PBA-1000', 'Carga', fill('1500', '50')],
    ['PBA-2000', 'Carga', fill('8000', '10')],
  ] as const) {
    await test.step(`log ${plate} at ${values.Odómetro}`, async () => {
      await menuLink('Combustible').click();
      // A vehicle's page, which stays until the list has loaded, has such a link for that vehicle.
      await page
        .getByRole('link', { name: 'Nuevo registro' })
        .and(page.locator('[href="/fuel/new"]'))
        .first()
        .click();
      await page.getByRole('button', { name: plate }).click();
      await button(kind).click();
      for (const [label, value] of Object.entries(values)) await box(label).fill(value);
      for (const name of ['Foto del tablero', ...(kind === 'Carga' ? ['Foto de la factura'] : [])]) {
        const chooser = page.waitForEvent('filechooser');
        await button(name).click();
        await (await chooser).setFiles(await photoUpload());
        await expect(page.getByRole('button', { name: `${name} lista` })).toBeVisible();
      }
      await button('Guardar').click();
      await expect(page.getByRole('link', { name: 'Ver detalle' })).toBeVisible();
    });
  }

  async function readItBack() {
    await menuLink('Combustible').click();
    await expect(rows).toHaveCount(4);
    await filterBy('Vehículo', 'PBA-1000');
    await expect(rows).toHaveCount(3);
    await choose('Periodo', 'Mes anterior');
    await expect(rows).toHaveCount(0);
    await choose('Periodo', 'Mes actual');
    await expect(rows).toHaveText([/62,50\s\$/, /PBA-1000/, /50,00\s\$/]);

    await rows.first().getByRole('link').first().click();
    const compared = panel('Registrado y esperado');
    await expect(compared.getByRole('row', { name: /^Total/ })).toContainText(/62,50\s\$62,50\s\$/);
    await expect(compared.getByRole('row', { name: /^Rendimiento/ })).toContainText(/10(,0)?\skm\/gal/);
    const photos = panel('Fotos').locator('img');
    await panel('Fotos').scrollIntoViewIfNeeded();
    await expect(photos).toHaveCount(2);
    for (const photo of await photos.all()) await expect(photo).toHaveJSProperty('naturalWidth', 1200);

    await menuLink('Inicio').click();
    await expect(page.getByRole('region', { name: 'Cifras clave' })).toContainText(/Gasto total125,00\s\$/);
    await expect(page.getByRole('row', { name: /PBA-1000/ })).toContainText(/112,50\s\$10(,0)?\skm\/gal/);
  }

  await test.step('read it back', readItBack);
  // An open page would report its lost socket.
  await page.goto('about:blank');
  await server.stop();
  await server.start();
  await page.goto('/');
  await test.step('read it back after a restart', readItBack);
  expect(consoleErrors).toEqual([]);
});
