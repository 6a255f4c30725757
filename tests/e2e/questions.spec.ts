import { DAY } from '@/domain/calendar';
import { backOffice, enter, enterLive } from './back-office';
import { expect, pump, weakLinkTest as test } from './pump';

const DESK = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a question from the queue is answered with no signal, arrives once, and rings the asker’s bell @heavy', async ({
    page,
    context,
    depot,
    link,
    server,
    newDevice,
  }) => {
    test.slow();
    const log = await depot.addFill(depot.truck, 1400, 70, {}, depot.driver);
    const thread = () => depot.api.get(`${depot.base}/vehicle/fuel-log/${log.id}/comment`);
    const desk = await (
      await newDevice({ ...DESK, baseURL: server.origin, serviceWorkers: 'block' })
    ).newPage();
    const office = backOffice(desk);
    await enterLive(desk, depot, '/fuel/review');
    const card = desk.getByRole('article');
    await expect(office.button('Preguntar', card)).toBeVisible();
    await card.press('q');
    await office.box('Mensaje').fill('¿70 l en un tanque de 60?');
    await desk.keyboard.press('Enter');
    await expect(card).toContainText('Ana Mora espera a Luis Vera');

    const { button, box, attach } = pump(page);
    await enter(page, depot, '/fuel/new', depot.driver);
    const asked = page.getByRole('region', { name: 'Preguntas para ti (1)' });
    await expect(asked).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 120_000 });
    link.cut();
    await context.setOffline(true);
    await page.reload();
    await expect(asked).toContainText('¿70 l en un tanque de 60?');
    await button('Responder').click();
    await box('Tu respuesta').fill('También llené un bidón');
    await attach('Foto');
    await button('Enviar').click();
    const unsent = page.getByRole('region', { name: 'Respuestas por enviar' });
    await expect(unsent).toBeVisible();
    await page.reload();
    await expect(unsent).toContainText('También llené un bidón');

    // As a page of the first release opens the outbox, and lists what it would send as logs.
    const asLogs = await page.evaluate(
      () =>
        new Promise((resolve, reject) => {
          const opening = indexedDB.open('tanqueo', 1);
          opening.onerror = () => reject(new Error(opening.error?.name));
          opening.onsuccess = () => {
            const listing = opening.result.transaction('logs').objectStore('logs').getAll();
            listing.onsuccess = () => resolve(listing.result);
          };
        }),
    );
    expect(asLogs).toEqual([]);

    let sends = 0;
    link.restore((method, path) =>
      method === 'POST' && path.endsWith('/comment') && ++sends === 1 ? 'replyLost' : 'passes',
    );
    await context.setOffline(false);
    await expect(unsent).toBeHidden({ timeout: 60_000 });
    expect(sends).toBeGreaterThan(1);
    expect(await thread()).toMatchObject([
      { kind: 'question' },
      { kind: 'answer', photo: expect.any(String) },
    ]);
    await expect(asked).toBeHidden();

    await expect(card).toContainText('Respondida: le toca a Ana Mora');
    await office.button('Avisos: 2 sin leer').click();
    await desk.getByRole('link', { name: /^Luis Vera respondió/ }).click();
    await expect(office.panel('Preguntas').getByRole('img', { name: 'Foto de Luis Vera' })).toBeVisible();
    await office.button('Avisos: 1 sin leer').click();
    await office.button('Marcar todo como leído').click();
    await expect(office.button('Avisos')).toBeVisible();
  });
});

test('an unlogged charge is put to the operator, whose answer is its log @heavy', async ({
  page,
  depot,
  server,
  newDevice,
}) => {
  const occurredAt = new Date(Math.floor((Date.now() - 2 * DAY) / 1000) * 1000).toISOString();
  const bought = { occurredAt, vehicleId: depot.truck.id, fuelAmount: 32, total: 41.6 };
  const charge = await depot.api.post(`${depot.base}/charge`, bought);
  const { button, box, attach, heading } = pump(page);
  await enterLive(page, depot, '/fuel/new', depot.driver);

  const desk = await (await newDevice({ ...DESK, baseURL: server.origin })).newPage();
  const office = backOffice(desk);
  await enter(desk, depot, '/statements');
  await office.button('Preguntar').click();
  await office.box('Mensaje').fill('¿Cargaste tú?');
  await office.confirm('Enviar');
  await expect(desk.getByRole('article')).toContainText('Ana Mora espera a Luis Vera');

  await page.getByRole('link', { name: 'Registrar la carga' }).click();
  await expect(box('Cantidad')).toHaveValue('32');
  await box('Odómetro').fill('1300');
  await attach('Foto del tablero');
  await attach('Foto de la factura');
  await button('Guardar').click();
  await expect(page.getByRole('link', { name: 'Corregir' })).toBeVisible();
  await expect(heading('Preguntas para ti (1)')).toBeHidden();
  expect(await depot.logs()).toMatchObject([
    { occurredAt, totalExpense: 41.6, billing: 'matched', chargeId: charge.id },
  ]);
});
