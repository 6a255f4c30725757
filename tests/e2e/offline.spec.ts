import { toBuffer as drawCode } from 'qrcode';
import sharp from 'sharp';
import { expect, isLogUpload, pump, saveOnDevice, weakLinkTest as test } from './pump';

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow', permissions: ['camera'] });

  test('20 logs made offline arrive once each, with their photos, over a link that loses both ways @heavy', async ({
    page,
    context,
    depot,
    link,
    holdUp,
  }) => {
    test.slow();
    const { button, logIn, pickTruck, outbox } = pump(page);
    const [label] = await depot.api.post(`${depot.base}/label`, { vehicleIds: [depot.truck.id] });
    await holdUp(await drawCode(label.url, { scale: 8 }));
    await page.goto('/fuel/new');
    await logIn(depot.driver);
    await expect(page.getByRole('button', { name: /^PBA-1234/ })).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 120_000 });
    const browser = await context.newCDPSession(page);
    const { data: manifest } = await browser.send('Page.getAppManifest');
    expect(JSON.parse(String(manifest))).toMatchObject({ start_url: '/fuel/new', display: 'standalone' });

    await browser.send('Network.clearBrowserCache');
    link.cut();
    await context.setOffline(true);
    await page.goto('/');
    await expect(page).toHaveURL('/fuel/new');
    await button('Escanear etiqueta QR').click();
    const mileages = Array.from({ length: 20 }, (_, index) => 1050 + 50 * index);
    for (const [index, mileage] of mileages.entries()) {
      if (index > 0) await pickTruck();
      await expect(
        page.getByText(
          `Última lectura: ${(mileage - 50).toLocaleString('es', { useGrouping: 'always' })} km`,
        ),
      ).toBeVisible();
      await saveOnDevice(page, mileage, 4 + index);
    }
    await page.reload();
    await expect(outbox).toHaveCount(20);
    expect(await depot.logs()).toEqual([]);

    const fates = ['replyLost', 'passes', 'requestLost', 'passes', 'passes'] as const;
    let uploads = 0;
    let others = 0;
    link.restore((method, path) => {
      if (isLogUpload(method, path)) return fates[uploads++ % fates.length];
      return ++others % 7 === 0 ? 'requestLost' : 'passes';
    });
    await context.setOffline(false);
    await expect(outbox).toHaveCount(0, { timeout: 180_000 });

    expect(uploads).toBeGreaterThan(30);
    const logs = await depot.logs();
    expect(logs).toMatchObject(
      mileages.map((mileage, index) => ({ mileage, fuelAmount: 4 + index, source: 'queue' })),
    );
    const photos = new Set();
    for (const url of logs.flatMap((log) => [log.panelImage, log.billImage])) {
      const { bytes } = await depot.api.send('GET', url);
      expect(await sharp(bytes).metadata()).toMatchObject({ width: 1200, height: 900 });
      photos.add(bytes.toString('base64'));
    }
    expect(photos.size).toBe(40);
  });
});

test('on a shared phone logs wait for their author, and then are flagged, mended or discarded @heavy', async ({
  page,
  depot,
  link,
}) => {
  test.slow();
  const { api, base, driver, truck } = depot;
  const colleague = await depot.addMember(3, { name: 'Omar León' });
  await api.put(`${base}/vehicle/${truck.id}`, { operatorIds: [driver.id, colleague.id] });
  const van = await depot.addVehicle({ plateNumber: 'VAN-1', operatorIds: [driver.id] });
  const { button, box, heading, logIn, pickTruck, outbox } = pump(page);
  async function askToLogOut() {
    await button('Abrir el menú').click();
    await button('Cerrar sesión').click();
  }

  await page.goto('/fuel/new');
  await logIn(driver);
  await expect(page.getByRole('button', { name: /^VAN-1/ })).toBeVisible();
  // With no service worker, as without HTTPS, a page that is open goes on working.
  link.cut();
  await pickTruck();
  await saveOnDevice(page, 1100);
  for (const mileage of [1600, 1700]) {
    await page.getByRole('button', { name: /^VAN-1/ }).click();
    await saveOnDevice(page, mileage);
  }
  link.restore((method, path) => (isLogUpload(method, path) ? 'requestLost' : 'passes'));
  await page.reload();
  await askToLogOut();
  await expect(page.getByRole('dialog').last()).toContainText('Tienes 3 registros sin enviar');
  await button('Confirmar').click();
  await expect(button('Iniciar sesión')).toBeVisible();

  link.restore();
  await page.goto('/fuel/new');
  await logIn(colleague);
  await pickTruck();
  await expect(page.getByText('Última lectura: 1.000 km')).toBeVisible();
  await pump(page).enterFill(1050, 5);
  await button('Guardar').click();
  await expect(heading('Registro guardado')).toBeVisible();
  await expect(page.getByText('Por enviar')).toHaveCount(0);
  expect(await depot.logs()).toMatchObject([{ mileage: 1050, createdBy: colleague.id }]);
  await askToLogOut();
  await button('Confirmar').click();
  await expect(button('Iniciar sesión')).toBeVisible();

  await api.put(`${base}/vehicle/${van.id}`, { operatorIds: [] });
  await page.goto('/fuel/new');
  await logIn(driver);
  await expect(outbox).toHaveText([
    /VAN-1Rechazado.*1\.600\skm.*no está entre los tuyos/,
    /VAN-1Rechazado.*1\.700\skm/,
  ]);
  const [first, second] = await depot.logs();
  expect(second).toMatchObject({ mileage: 1100, createdBy: driver.id, source: 'queue' });
  // The earlier log in time is the trusted one.
  expect(first).toMatchObject({ status: 'flagged', flags: expect.arrayContaining(['mileageOutOfSequence']) });

  await outbox.last().getByRole('button', { name: 'Descartar' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Descartar' }).click();
  await expect(outbox).toHaveCount(1);
  await outbox.getByRole('link', { name: 'Corregir' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'no está entre los tuyos' })).toBeVisible();
  await pickTruck();
  await expect(box('Odómetro')).toHaveValue('1.600');
  await button('Guardar').click();
  await expect(heading('Registro guardado')).toBeVisible();
  await expect(outbox).toHaveCount(0);
  const logs = await depot.logs();
  expect(logs).toHaveLength(3);
  expect(logs[2]).toMatchObject({ mileage: 1600, vehicleId: truck.id, billImage: expect.any(String) });
});
