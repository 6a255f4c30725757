import { expect, pump, saveOnDevice, isLogUpload, weakLinkTest as test } from './pump';

const DAY = 24 * 60 * 60 * 1000;

test('a waiting log is corrected or discarded, whether or not it had arrived @heavy', async ({
  page,
  depot,
  link,
}) => {
  test.slow();
  const { button, box, heading, logIn, pickTruck, enterFill, attach, outbox } = pump(page);
  const dialog = page.getByRole('dialog');
  const newLog = page.getByRole('link', { name: 'Nuevo registro' });
  async function discardLast(warning: string | RegExp) {
    await outbox.last().getByRole('button', { name: 'Descartar' }).click();
    await expect(dialog).toContainText(warning);
    await dialog.getByRole('button', { name: 'Descartar' }).click();
  }
  await depot.addVehicle({ plateNumber: 'VAN-1', operatorIds: [depot.driver.id] });
  await page.goto('/fuel/new');
  await logIn(depot.driver);
  await pickTruck();

  // The slip arrives, and the phone does not learn of it.
  link.restore((method, path) => (isLogUpload(method, path) ? 'replyLost' : 'passes'));
  await saveOnDevice(page, 1190, 4);
  link.cut();
  const [slip] = await depot.logs();
  expect(slip).toMatchObject({ mileage: 1190, fuelCost: 1.25 });

  await page.context().setOffline(true);
  await pickTruck();
  await enterFill(1150, 5);
  await button('Guardar').click();
  await expect(dialog).toContainText('No cuadra con 1.190 km');
  await button('Sí, es correcta').click();
  await newLog.click();
  await pickTruck();
  await expect(page.getByText('Última lectura: 1.150 km')).toBeVisible();
  await saveOnDevice(page, 1160);
  await discardLast(/Solo existe en este dispositivo.*PBA-1234.*1\.160\skm/);
  await expect(outbox).toHaveCount(2);
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole('link', { name: 'Por enviar (2)' }).click();
  await expect(outbox.last()).toBeInViewport({ ratio: 0.9 });

  await outbox.first().getByRole('link', { name: 'Corregir' }).click();
  await box('Odómetro').fill('1109');
  await box('Cantidad').fill('10');
  await expect(box('Precio unitario')).toHaveValue(/^0,50?$/);
  await button('Quitar').last().click();
  await attach('Foto de la factura');
  await page.getByRole('link', { name: 'Otro vehículo' }).click();
  await pickTruck();
  await expect(box('Cantidad')).toHaveValue('10');

  // With the form open, a signal sends neither this log nor the one after it.
  link.restore();
  await page.context().setOffline(false);
  await page.reload();
  await expect(box('Cantidad')).toHaveValue('10');
  expect(await depot.logs()).toEqual([slip]);
  await button('Guardar').click();
  await expect(heading('Registro guardado')).toBeVisible();
  await expect(outbox).toHaveCount(0);
  const logs = await depot.logs();
  expect(logs).toMatchObject([
    {
      id: slip.id,
      mileage: 1109,
      fuelAmount: 10,
      fuelCost: 0.5,
      totalExpense: 5,
      panelImage: slip.panelImage,
    },
    { mileage: 1150 },
  ]);
  expect(logs[0].billImage).not.toBe(slip.billImage);

  // Discarded in the middle of an upload that never ends, after an earlier send had arrived.
  await newLog.click();
  await pickTruck();
  let sends = 0;
  link.restore((method, path) => (isLogUpload(method, path) ? 'replyLost' : 'passes'));
  await page.route('**/fuel-log/2', (route) => (sends++ === 0 ? route.continue() : undefined));
  await saveOnDevice(page, 1200);
  await expect.poll(() => sends).toBe(2);
  await discardLast('puede haber llegado');
  await expect(outbox).toHaveText([/Ya había llegado.*1\.200\skm/]);
  await button('Entendido').click();
  await expect(outbox).toHaveCount(0);
  expect(sends).toBe(2);

  // Nor is a log that had arrived said to be moved. Correcting it stops the upload that hangs.
  sends = 0;
  await pickTruck();
  await saveOnDevice(page, 1250);
  await expect.poll(() => sends).toBe(2);
  await outbox.getByRole('link', { name: 'Corregir' }).click();
  await page.getByRole('link', { name: 'Otro vehículo' }).click();
  await page.getByRole('button', { name: /^VAN-1/ }).click();
  await button('Guardar').click();
  await expect(outbox).toHaveText([/VAN-1Rechazado.*no se puede cambiar su vehículo/]);
  await discardLast('Solo se pierde tu corrección');
  await expect(outbox).toHaveCount(0);
  expect((await depot.logs()).map(({ vehicleId }) => vehicleId)).toEqual(Array(4).fill(depot.truck.id));
});

test('a log saved after the session ended is seen to be kept, and then sent', async ({
  page,
  context,
  depot,
}) => {
  const { button, heading, logIn, pickTruck, enterFill } = pump(page);
  await page.goto('/fuel/new');
  await logIn(depot.driver);
  await pickTruck();
  await enterFill(1100);
  await context.clearCookies();
  await button('Guardar').click();
  await expect(button('Iniciar sesión')).toBeVisible();
  await expect(page.getByText('Tu registro sigue en este dispositivo')).toBeVisible();

  await logIn(depot.driver);
  await expect(heading('Registro guardado')).toBeVisible();
  await expect(page.getByText('Se envió tu registro pendiente')).toBeVisible();
  await page.reload();
  await expect(heading('Registro guardado')).toBeVisible();

  // A reload in the middle of a Save does not come back to an empty form either.
  await page.getByRole('link', { name: 'Nuevo registro' }).click();
  await pickTruck();
  await enterFill(1150);
  const upload = page.waitForRequest((request) => isLogUpload(request.method(), request.url()));
  await page.route('**/fuel-log/2', () => undefined, { times: 1 });
  await button('Guardar').click();
  await upload;
  await page.reload();
  await expect(heading('Registro guardado')).toBeVisible();
  expect(await depot.logs()).toMatchObject([{ mileage: 1100 }, { mileage: 1150 }]);
});

test.describe('on an iPhone', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1',
  });

  test('a slow clock, a dropped database and a swipe over the gauge spoil no log @heavy', async ({
    page,
    context,
    depot,
    link,
  }) => {
    test.slow();
    const { button, box, heading, logIn, pickTruck, enterFill, outbox } = pump(page);
    const began = Date.now();
    await page.clock.setSystemTime(began - 3 * DAY);
    await page.addInitScript(() => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...parts) {
        if (sessionStorage.broken) throw new DOMException('Connection lost', 'UnknownError');
        const request = open.apply(this, parts);
        request.addEventListener('success', () =>
          addEventListener('drop-database', () => request.result.close()),
        );
        return request;
      };
      navigator.storage.persist = async () => Boolean((sessionStorage.persisted = 'asked'));
    });
    await page.goto('/fuel/new');
    await logIn(depot.driver);
    await pickTruck();
    await expect.poll(() => page.evaluate(() => sessionStorage.persisted)).toBe('asked');
    await expect(page.getByText('La fecha de este dispositivo está mal')).toBeVisible();
    await enterFill(1100);

    const rail = page.locator('.MuiSlider-root');
    const touches = await context.newCDPSession(page);
    async function swipe(right: number, down: number) {
      await rail.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y, width, height } = await rail.evaluate((element) =>
        element.getBoundingClientRect().toJSON(),
      );
      const scrolled = await page.evaluate(() => scrollY);
      for (let step = 0; step <= 10; step++) {
        const touchPoints = [
          { x: x + width * (0.75 + (right * step) / 10), y: y + height / 2 + (down * step) / 10 },
        ];
        await touches.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      return scrolled - (await page.evaluate(() => scrollY));
    }
    await rail.tap();
    await expect(box('Nivel inicial')).toHaveValue('50');
    await swipe(-0.5, 0);
    await expect(box('Nivel inicial')).toHaveValue('25');
    expect(await swipe(0.02, 150)).toBeGreaterThan(50);
    await expect(box('Nivel inicial')).toHaveValue('25');
    await box('Nivel inicial').press('Enter');
    await expect(heading('Registro guardado')).toBeVisible();

    await page.getByRole('link', { name: 'Nuevo registro' }).click();
    await pickTruck();
    link.cut();
    await page.evaluate(() => dispatchEvent(new Event('drop-database')));
    await saveOnDevice(page, 1150);
    await expect(page.getByText('La app de la pantalla de inicio guarda los suyos aparte')).toBeVisible();

    await page.evaluate(() => (sessionStorage.broken = 'yes'));
    await page.evaluate(() => dispatchEvent(new Event('drop-database')));
    link.restore();
    await page.reload();
    await expect(page.getByText('No se pueden leer los registros')).toBeVisible();
    await button('Reintentar').click();
    await page.evaluate(() => delete sessionStorage.broken);
    await expect(page.getByText('Se envió tu registro pendiente')).toBeVisible();
    await expect(page.getByText('No se pueden leer los registros')).toHaveCount(0);
    await expect(outbox).toHaveCount(0);

    const logs = await depot.logs();
    expect(logs).toMatchObject([{ source: 'entry', fuelGaugeInitial: 25 }, { source: 'queue' }]);
    for (const { occurredAt } of logs) expect(Date.parse(occurredAt)).toBeGreaterThan(began);
  });
});
