import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { drawPanel, drawReceipt } from '@tests/support/drawn-photos';
import { expect, pump, test } from './pump';

test.use({ settings: { PHOTO_READING: 'on' } });
test.describe.configure({ timeout: 300_000 });

/** Loading the reader and reading a photo take many seconds on a busy machine. */
const READ = { timeout: 90_000 };

const jpeg = (buffer: Buffer) => ({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
const panelOf = async (mileage: number) => jpeg(await drawPanel({ mileage }));
const billOf = async (amount: number) => jpeg(await drawReceipt({ amount, price: 1.25, unit: 'l' }));
const cutOut = (page: Page, field: string) =>
  page.getByRole('img', { name: `${field}, como se ve en la foto` });

test.describe('once the app is installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the reader comes on the driver’s say, and then fills the form with no signal @heavy', async ({
    page,
    context,
    depot,
  }) => {
    const { logIn, button, box, attach, heading } = pump(page);
    const van = await depot.addVehicle({ mileage: 45_000, operatorIds: [depot.driver.id] });
    const fetched: string[] = [];
    context.on(
      'request',
      (request) => /\.onnx$|ort-wasm|\/reading$/.test(request.url()) && fetched.push(request.url()),
    );
    await page.goto(`/fuel/new?vehicleId=${van.id}`);
    await logIn(depot.driver);
    await expect(box('Odómetro')).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, READ);
    expect(fetched).toEqual([]);
    await button('Leer fotos sin señal (30 MB)').click();
    await expect(page.getByText('Las fotos ya se leen en este teléfono')).toBeVisible(READ);

    await context.setOffline(true);
    await page.reload();
    await attach('Foto del tablero', await panelOf(45_318));
    await attach('Foto de la factura', await billOf(38.4));
    await expect(box('Odómetro')).toHaveValue('45.318', READ);
    await expect(box('Cantidad')).toHaveValue('38,4', READ);
    await expect(box('Total')).toHaveValue('48');
    await expect(cutOut(page, 'Odómetro')).toBeVisible();
    await button('Guardar').click();
    await expect(heading('Guardado en este dispositivo')).toBeVisible();

    await context.setOffline(false);
    await expect
      .poll(depot.logs, READ)
      .toMatchObject([{ mileage: 45_318, fuelAmount: 38.4, fuelCost: 1.25, totalExpense: 48 }]);
    expect(fetched).toHaveLength(3);
  });
});

test('without the reader the server reads, what was typed stays, and the office sees where it differs @heavy', async ({
  page,
  depot,
}) => {
  const { logIn, button, box, attach } = pump(page);
  const van = await depot.addVehicle({ mileage: 45_000 });
  await page.goto(`/fuel/new?vehicleId=${van.id}&business=${depot.business.id}`);
  await logIn(depot.owner);
  await expect(box('Odómetro')).toBeVisible();
  const panel = await panelOf(45_318);
  await attach('Foto del tablero', jpeg(await sharp(panel.buffer).linear(0.08).toBuffer()));
  await expect(page.getByText('Foto del tablero: muy oscura para leerla')).toBeVisible();

  await box('Odómetro').fill('45518');
  await attach('Foto del tablero', panel);
  await expect(page.getByText('La foto muestra 45.318')).toBeVisible(READ);
  // One at a time, since a phone waits only a minute for the server, which reads them in turn.
  await attach('Foto de la factura', await billOf(20));
  await expect(box('Cantidad')).toHaveValue('20', READ);
  await page.getByRole('button', { name: 'Quitar' }).last().click();
  await expect(box('Cantidad')).toHaveValue('');
  await attach('Foto de la factura', await billOf(38.4));
  await expect(box('Cantidad')).toHaveValue('38,4', READ);
  await expect(box('Odómetro')).toHaveValue('45.518');

  await expect(button('Leer fotos sin señal (30 MB)')).toBeVisible();
  await depot.api.put(depot.base, { readPhotos: false });
  await expect(button('Leer fotos sin señal (30 MB)')).toHaveCount(0);
  await expect(box('Cantidad')).toHaveValue('38,4');
  await expect(box('Total')).toHaveValue('48');
  await depot.api.put(depot.base, { readPhotos: true });
  await button('Guardar').click();

  await page.getByRole('link', { name: 'Ver detalle' }).click();
  await expect(page.getByText(/45\.518.km, pero la foto muestra 45\.318.km/)).toBeVisible(READ);
  await expect(cutOut(page, 'Odómetro')).toBeVisible();
  await expect(page.getByRole('button', { name: /Foto del tablero/ }).locator('rect')).toHaveCount(1);
});
