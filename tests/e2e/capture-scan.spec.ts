import { toBuffer as drawCode } from 'qrcode';
import sharp from 'sharp';
import { createCompany } from '@tests/support/company';
import { printLabels, readCodes, renderPdf, requirePdfRenderer } from '@tests/support/label-sheet';
import { photoUpload } from '@tests/support/photos';
import { enter } from './back-office';
import { expect, pump, test } from './pump';

test('a label from our PDF, seen by the camera, leads to a saved fill in six taps @heavy', async ({
  page,
  context,
  newDevice,
  server,
  depot,
  holdUp,
}) => {
  requirePdfRenderer();
  await depot.addFill(depot.truck, 1100, 30);
  const office = await (await newDevice({ baseURL: server.origin })).newPage();
  await enter(office, depot, '/vehicle/qr');
  const [sheet] = await renderPdf(await printLabels(office, { plates: ['PBA-1234'] }));
  const [code] = await readCodes(sheet);
  const { x, y } = code.position.topLeft;
  const label = await sharp(sheet)
    .extract({ left: x - 60, top: y - 40, width: 360, height: 320 })
    .toBuffer();
  await holdUp(await sharp(label).rotate(12, { background: '#999' }).blur(0.8).toBuffer());

  const { button, box, heading, logIn } = pump(page);
  await page.goto('/fuel/new');
  await logIn(depot.driver);
  // A click, since two taps this close would be a double tap, whose second half a button ignores.
  await button('Escanear etiqueta QR').click();
  await expect(page.getByText('La cámara está bloqueada')).toBeVisible();
  await context.grantPermissions(['camera']);
  await button('Escanear etiqueta QR').tap();
  await expect(heading('PBA-1234')).toBeVisible();
  await expect(page.getByText('Última lectura: 1.100 km')).toBeVisible();
  await expect(box('Odómetro')).toBeFocused();
  await expect(box('Odómetro')).toHaveAttribute('inputmode', 'decimal');

  for (const [name, typed] of Object.entries({ Odómetro: '1500', Cantidad: '32,0', Total: '46.00' })) {
    await box(name).tap();
    await page.keyboard.type(typed);
  }
  for (const name of ['Foto del tablero', 'Foto de la factura']) {
    await expect(button(name)).toBeInViewport({ ratio: 1 });
    const [camera] = await Promise.all([page.waitForEvent('filechooser'), button(name).tap()]);
    expect(await camera.element().getAttribute('capture')).toBe('environment');
    await camera.setFiles(await photoUpload());
  }
  await button('Guardar').tap();

  await expect(heading('Registro guardado')).toBeVisible();
  await expect(page.getByText('12,5 km/L')).toBeVisible();
  expect((await depot.logs())[1]).toMatchObject({
    ...{ mileage: 1500, fuelAmount: 32, fuelCost: 1.438, totalExpense: 46, tax: 6, subtotal: 40 },
    ...{ fullTank: true, paymentType: 'cash', source: 'entry', status: 'ok', responsibleId: depot.driver.id },
  });
});

test('a label survives the login, each bad one says what to do, and permissions hold @heavy', async ({
  page,
  newDevice,
  server,
  depot,
}) => {
  const { api, base, truck, driver } = depot;
  const issue = async (order: object, from = depot) => (await from.api.post(`${from.base}/label`, order))[0];
  const own = await issue({ vehicleIds: [truck.id] });
  const blank = await issue({ amount: 1 });
  const revoked = await issue({ amount: 1 });
  await api.delete(`${base}/label/${revoked.token}`);
  const unassigned = await issue({ vehicleIds: [(await depot.addVehicle()).id] });
  const sold = await depot.addVehicle({ operatorIds: [driver.id] });
  const suspended = await issue({ vehicleIds: [sold.id] });
  await depot.addFill(sold, 1000);
  await api.delete(`${base}/vehicle/${sold.id}`);
  const foreign = await issue({ amount: 1 }, { ...depot, ...(await createCompany(server.origin)) });
  await api.put(`${base}/user/${driver.id}`, { usePlateNumber: false, useGallery: false });

  const { button, box, heading, logIn, enterFill } = pump(page);
  await page.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await page.goto(`/q/${own.token}`);
  await logIn(driver);
  await enterFill(1200);
  await expect(button('Galería')).toHaveCount(0);
  await button('Guardar').click();
  await expect(heading('Registro guardado')).toBeVisible();

  await page.goto(`/fuel/new?vehicleId=${truck.id}`);
  await expect(page.getByText('Escanea la etiqueta QR de este vehículo')).toBeVisible();
  await expect(box('Placa o número')).toHaveCount(0);
  await expect(button('Galería')).toHaveCount(0);
  await button('Escanear etiqueta QR').click();
  await expect(page.getByText('necesita HTTPS')).toBeVisible();

  const photograph = async (text: string) =>
    page
      .getByLabel('Foto del QR')
      .setInputFiles({ name: 'qr.png', mimeType: 'image/png', buffer: await drawCode(text) });
  for (const [text, advice] of [
    ['https://example.com/menu', 'no es una etiqueta de Tanqueo'],
    [foreign.url, 'es de otra empresa'],
    [revoked.url, 'fue revocada'],
    [unassigned.url, 'no tienes asignado'],
    [suspended.url, 'está archivado'],
    [blank.url, 'aún no tiene vehículo'],
  ]) {
    await photograph(text);
    await expect(page.getByText(advice)).toBeVisible();
  }

  // Left on the blank label, the driver's page would go to the vehicle by itself once that is bound.
  await page.goto('/fuel/new');

  // The owner has no business selected after logging in: the label names it.
  const owner = await (await newDevice({ baseURL: server.origin })).newPage();
  await owner.goto(`/q/${blank.token}`);
  await pump(owner).logIn(depot.owner);
  await owner
    .getByRole('dialog', { name: 'Vincular etiqueta' })
    .getByRole('button', { name: /^PBA-1234/ })
    .click();
  await pump(owner).button('Confirmar').click();
  await expect(owner.getByText('Etiqueta vinculada a PBA-1234')).toBeVisible();
  await photograph(`https://old.example.com/q/${blank.token}`);
  await expect(heading('PBA-1234')).toBeVisible();

  await api.put(`${base}/user/${driver.id}`, { usePlateNumber: true, useQR: false });
  await page.goto(`/q/${own.token}`);
  await expect(page.getByText('no identifica vehículos por QR')).toBeVisible();
  await expect(button('Escanear etiqueta QR')).toHaveCount(0);
  await box('Placa o número').fill('pb a12–34');
  await page.keyboard.press('Enter');
  await expect(heading('PBA-1234')).toBeVisible();
});
