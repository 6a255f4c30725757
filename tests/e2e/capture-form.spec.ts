import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import sharp from 'sharp';
import { readCodes } from '@tests/support/label-sheet';
import { toBuffer as drawCode } from 'qrcode';
import { expect, pump, test } from './pump';

test('a draft survives a reload, a refusal can be overridden, and the driver corrects the log', async ({
  page,
  depot,
}) => {
  const { button, box, heading, logIn, pickTruck, attach } = pump(page);
  await page.goto('/fuel/new');
  await logIn(depot.driver);
  await pickTruck();
  await box('Odómetro').fill('9oo');
  await button('Guardar').click();
  await expect(page.getByText('«Odómetro» debe ser un número.')).toBeVisible();
  await box('Odómetro').fill('900');
  await box('Precio unitario').fill('1,15');
  await box('Total').fill('46');
  await expect(box('Cantidad')).toHaveValue('40');
  await expect(box('Impuesto')).toHaveValue('6');
  await button('Tarjeta').click();
  await page.getByRole('switch', { name: 'Tanque lleno' }).click();
  await page.getByRole('slider', { name: 'Nivel final' }).fill('75');
  await attach('Foto del tablero');
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  // Choosing the vehicle again reads the draft back, so it is on the device before the reload.
  await page.getByRole('link', { name: 'Otro vehículo' }).click();
  await pickTruck();
  await expect(button('Foto del tablero lista')).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^Borrador del/)).toBeVisible();
  await expect(box('Cantidad')).toHaveValue('40');
  await button('Guardar').click();
  await expect(page.getByText('menor que la lectura anterior (1.000)')).toBeVisible();
  await expect(box('Odómetro')).toBeFocused();
  await button('Guardar de todos modos').click();
  await expect(page.getByRole('dialog')).toContainText('Falta la foto: «Foto de la factura»');
  await box('Motivo de la excepción').fill('Sin factura');
  await page.getByRole('dialog').getByRole('button', { name: 'Guardar' }).click();
  await expect(page.getByText('Un supervisor lo revisará: Guardado con excepción')).toBeVisible();
  const [saved] = await depot.logs();
  expect(saved).toMatchObject({
    mileage: 900,
    fuelGaugeFinal: 75,
    fullTank: false,
    paymentType: 'card',
    billImage: null,
  });
  expect(saved.panelImage).toMatch(/^\/api\//);

  await page.getByRole('link', { name: 'Corregir' }).click();
  await box('Total').fill('47,15');
  await button('Fecha, notas y más').click();
  await box('Última lectura del odómetro anterior').fill('1050');
  await box('Primera lectura del odómetro nuevo').fill('0');
  await button('Guardar').click();
  await expect(box('Motivo de la corrección')).toBeFocused();
  await box('Motivo de la corrección').fill('Odómetro nuevo');
  await button('Guardar').click();
  // The reason for the missing photo does not answer for a meter change.
  await button('Guardar de todos modos').click();
  await box('Motivo de la excepción').fill('Cambiaron el tablero');
  await page.getByRole('dialog').getByRole('button', { name: 'Guardar' }).click();
  await expect(page).toHaveURL(`/fuel/${saved.id}`);
  expect(await depot.logs()).toMatchObject([
    {
      totalExpense: 47.15,
      tax: 6.15,
      fuelAmount: 41,
      overrideReason: 'Sin factura\nCambiaron el tablero',
      oldMeterEnd: 1050,
      newMeterStart: 0,
      panelImage: saved.panelImage,
    },
  ]);

  await depot.api.post(`${depot.base}/vehicle/fuel-log/${saved.id}/review`, { status: 'accepted' });
  await page.goto(`/fuel/${saved.id}/edit`);
  await expect(heading('No se puede corregir este registro')).toBeVisible();
});

test('a supervisor enters a late paper ticket, and confirms an unusual trip @heavy', async ({
  page,
  depot,
}) => {
  const { truck, driver } = depot;
  const supervisor = await depot.addMember(2, { name: 'Sara Paz' });
  await depot.addFleet({ supervisorIds: [supervisor.id], vehicleIds: [truck.id] });
  for (const day of [1, 2, 3, 5]) {
    await depot.addFill(truck, 1000 + 100 * day, 10, { occurredAt: `2024-03-0${day}T12:00:00Z` });
  }
  const { button, box, heading, logIn, pickTruck, enterFill, attach } = pump(page);
  await page.goto('/fuel/new');
  await logIn(supervisor);
  await pickTruck();
  await enterFill(1600, 10);
  await page.getByRole('combobox', { name: 'Responsable' }).click();
  await page.getByRole('option', { name: 'Luis Vera' }).click();
  await button('Fecha, notas y más').click();
  await page.getByLabel('Fecha y hora').fill('2024-03-04T07:30');
  await page.getByRole('switch', { name: 'Falta una carga anterior' }).click();
  await button('Guardar').click();
  // Only the server knows the reading after it.
  await expect(page.getByText('mayor que la lectura siguiente (1.500)')).toBeVisible();
  await expect(box('Odómetro')).toBeFocused();
  await box('Odómetro').fill('1400');
  await button('Guardar').click();
  await expect(heading('Registro guardado')).toBeVisible();
  expect((await depot.logs())[3]).toMatchObject({
    ...{ mileage: 1400, occurredAt: '2024-03-04T12:30:00.000Z', missedFill: true },
    ...{ responsibleId: driver.id, createdBy: supervisor.id },
  });

  await page.getByRole('link', { name: 'Nuevo registro' }).click();
  await pickTruck();
  await button('Consumo').click();
  await expect(box('Nivel inicial')).toHaveValue('100');
  await box('Odómetro').fill('1860');
  await box('Nivel final').fill('50');
  await attach('Foto del tablero');
  await button('Guardar').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Son 360 km desde la última, y lo habitual es 100 km.',
  );
  await button('Sí, es correcta').click();
  await expect(page.getByText('12,0 km/L')).toBeVisible();
  expect((await depot.logs())[5]).toMatchObject({ kind: 'consumption', fuelConsumed: 30, fuelAmount: null });
});

test('photos are shrunk and upright with their small print, in every format @heavy', async ({
  page,
  depot,
}) => {
  const grain = { type: 'gaussian', mean: 200, sigma: 20 } as const;
  // Its modules are as wide as the strokes of a receipt's digits, when the receipt fills a 12 megapixel photo.
  const smallPrint = await drawCode('TOTAL 46.00', { scale: 8 });
  const sideways = await sharp({
    create: { width: 4000, height: 3000, channels: 3, background: '#fff', noise: grain },
  })
    .composite([{ input: smallPrint, left: 100, top: 100 }])
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 92 })
    .toBuffer();
  expect(sideways.length).toBeGreaterThan(3_000_000);
  const plain = sharp({ create: { width: 300, height: 200, channels: 3, background: '#369' } });
  const file = (name: string, mimeType: string, buffer: Buffer) => ({ name, mimeType, buffer });

  const { button, heading, logIn, pickTruck, enterFill, attach } = pump(page);
  await page.goto('/fuel/new');
  await logIn(depot.driver);
  await pickTruck();
  await enterFill(1100);
  await page
    .getByLabel('Foto de la factura')
    .setInputFiles(file('bill.jpg', 'image/jpeg', Buffer.from('no photo')));
  await expect(page.getByText('debe ser una imagen JPEG, PNG, WebP o HEIC')).toBeVisible();
  await button('Quitar').last().click();
  await attach('Foto de la factura', file('bill.jpg', 'image/jpeg', sideways));
  await button('Quitar').first().click();
  await attach(
    'Foto del tablero',
    file('IMG_1.HEIC', 'application/octet-stream', await readFile(new URL('panel.heic', import.meta.url))),
  );
  await button('Fecha, notas y más').click();
  await attach('Foto del surtidor', file('pump.png', 'image/png', await plain.clone().png().toBuffer()));
  await button('Quitar').last().click();
  await attach('Foto del surtidor', file('pump.webp', 'image/webp', await plain.clone().webp().toBuffer()));

  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      if (body instanceof FormData)
        document.body.dataset.billBytes = String((body.get('billImage') as File).size);
      send.call(this, body);
    };
  });
  await button('Guardar').click();
  await expect(heading('Registro guardado')).toBeVisible();
  expect(Number(await page.locator('body').getAttribute('data-bill-bytes'))).toBeLessThanOrEqual(300_000);

  const [log] = await depot.logs();
  const stored = async (url: string) => (await depot.api.send('GET', url)).bytes;
  const bill = await stored(log.billImage);
  const { width, height } = await sharp(bill).metadata();
  expect(width / height).toBeCloseTo(3 / 4);
  const [code] = await readCodes(bill);
  expect(code?.text).toBe('TOTAL 46.00');
  // A quarter turn clockwise takes the top left corner to the top right.
  expect(Number(code?.position.topLeft.x) / width).toBeGreaterThan(0.8);
  expect(Number(code?.position.topLeft.y) / height).toBeLessThan(0.2);
  expect(await sharp(await stored(log.panelImage)).metadata()).toMatchObject({
    format: 'jpeg',
    width: 320,
    height: 240,
  });
  expect(await sharp(await stored(log.dispenserImage)).metadata()).toMatchObject({ width: 300, height: 200 });
});
