import { createCompany, signUp } from '@tests/support/company';
import { startWeakLink } from '@tests/support/weak-link';
import { backOffice, enter, enterLive, expect, logIn, test } from './back-office';

test('an operator goes straight in, stays within their pages, and stays signed in with no answer @heavy', async ({
  page,
  server,
}) => {
  const { field, menuLink } = backOffice(page);
  const company = await createCompany(server.origin);
  const driver = await company.addMember(3);
  await page.goto('/login?to=//elsewhere');
  await logIn(page, driver.username);
  await expect(page).toHaveURL('/fuel');
  await expect(menuLink('Perfil')).toBeVisible();
  await expect(menuLink('Cambiar de empresa')).toHaveCount(0);
  for (const path of ['/user', '/business', '/business/new', '/register', '/nowhere']) {
    await page.goto(path);
    await expect(page).toHaveURL('/fuel');
  }

  await page.route('**/auth/token-validation', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('heading', { level: 1, name: 'Combustible' })).toBeVisible();
  await page.unrouteAll();

  // The page's script fails too, and the page must open by itself all the same once the network is back.
  await page.context().setOffline(true);
  await menuLink('Perfil').click();
  await expect(page.getByRole('heading', { name: 'Sin conexión' })).toBeVisible();
  await page.context().setOffline(false);
  await expect(field('Nombre de usuario')).toHaveValue(driver.username);

  for (const status of [200, 403]) {
    const hotspot = { status, contentType: 'text/html', body: '<h1>Wi-Fi</h1>' };
    await page.route('**/api/**', (route) => route.fulfill(hotspot));
    await page.reload();
    await expect(page.getByRole('button', { name: 'Reintentar' })).toBeVisible();
    await expect(page).toHaveURL('/profile');
  }
});

test('nothing renders during the session check, and no answer signs out whoever cannot log fuel @heavy', async ({
  page,
  company,
}) => {
  const member = await company.addMember(2, { modules: { fuel: false } });
  await enter(page, company, '/profile', member);
  await expect(page.getByRole('heading', { name: 'Perfil' })).toBeVisible();
  const held = new Promise<Route>((hold) => void page.route('**/auth/token-validation', hold));
  await page.reload();
  const check = await held;
  await expect(page.locator('#root')).toHaveText('');
  await expect(page.locator('#root').locator('nav, header, svg')).toHaveCount(0);
  await check.abort();
  await expect(page).toHaveURL(/\/login\?to=%2Fprofile/);
});

test('with no answer a driver signs out, and the server hears of it before the next login @heavy', async ({
  page,
  context,
  company,
}) => {
  const { button } = backOffice(page);
  const [rosa, omar] = [await company.addMember(3), await company.addMember(3, { name: 'Omar León' })];
  await enter(page, company, '/profile', rosa);
  await expect(page.getByRole('heading', { name: 'Perfil' })).toBeVisible();
  const [{ value: token }] = await context.cookies();
  const check = () =>
    page.request.get('/api/auth/token-validation', { headers: { authorization: `Bearer ${token}` } });

  // The socket would end the session by itself.
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.route(/socket\.io/, (route) => route.abort());
  await page.reload();
  await page.route('**/auth/logout', (route) => route.abort());
  const sent: string[] = [];
  await button('Cerrar sesión').click();
  await button('Confirmar').click();
  await expect(page).toHaveURL('/login');
  page.on('requestfinished', (request) => {
    if (request.url().includes('/api/')) sent.push(new URL(request.url()).pathname);
  });
  await page.goto('/profile');
  await logIn(page, omar.username);
  await expect(page.getByRole('alert')).toContainText('No hay respuesta del servidor');
  expect(sent).toEqual([]);
  expect((await check()).status()).toBe(200);

  await page.unrouteAll();
  await button('Iniciar sesión').click();
  await expect(page.getByRole('banner')).toContainText('Omar León');
  expect(sent.slice(0, 2)).toEqual(['/api/auth/logout', '/api/auth/login']);
  expect((await check()).status()).toBe(401);
});

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('on a signal that carries nothing the app opens, stays signed in, and signs out when asked @heavy', async ({
    page,
    server,
    company,
  }) => {
    const { button, menuLink } = backOffice(page);
    const driver = await company.addMember(3);
    await company.addVehicle({ plateNumber: 'PBA-1234', operatorIds: [driver.id] });
    const link = await startWeakLink(server.origin);
    const truck = page.getByRole('button', { name: /^PBA-1234/ });
    await page.goto(`${link.origin}/fuel/new`);
    await logIn(page, driver.username);
    await expect(truck).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 90_000 });

    link.hang();
    await page.goto(link.origin);
    await expect(truck).toBeVisible();
    await menuLink('Perfil').click();
    await expect(page.getByRole('heading', { name: 'Sin conexión' })).toBeVisible();
    await page.reload();
    await page.getByRole('main').getByRole('link', { name: 'Nuevo registro' }).click();
    await expect(truck).toBeVisible();

    // Closing the app does not have to wait for the logout to time out.
    await button('Cerrar sesión').click();
    await button('Confirmar').click();
    await page.goto(link.origin);
    await expect(button('Iniciar sesión')).toBeVisible();
    link.cut();
    link.restore();
    await expect.poll(() => page.context().cookies(), { timeout: 40_000 }).toEqual([]);
    link.close();
  });
});

test('tabs share the session, and each stays in its own business @heavy', async ({
  page,
  context,
  server,
}) => {
  const { button, field } = backOffice(page);
  const ana = await signUp(server.origin);
  const [andes, costa] = [
    await createCompany(server.origin, { owner: ana, business: { name: 'Andes' } }),
    await createCompany(server.origin, { owner: ana, business: { name: 'Costa' } }),
  ];
  await enter(page, andes, '/vehicle/fleet/new');
  await field('Número de flota').fill('Norte');

  const other = await context.newPage();
  await other.goto(`/profile?business=${costa.business.id}`);
  await expect(other.getByRole('banner')).toContainText('Costa');
  await expect(page.getByRole('banner')).toContainText('Andes');
  await button('Guardar y agregar otro').click();
  await expect(field('Número de flota')).toHaveValue('');
  await field('Número de flota').fill('Sur');
  await button('Guardar').click();
  await expect(page.getByRole('heading', { level: 1, name: 'Sur' })).toBeVisible();
  for (const [tab, name] of [
    [other, 'Costa'],
    [page, 'Andes'],
  ] as const) {
    await tab.reload();
    await expect(tab.getByRole('banner')).toContainText(name);
  }
  await backOffice(other).menuLink('Cambiar de empresa').click();
  await expect(other.getByRole('banner')).not.toContainText('Costa');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1, name: 'Sur' })).toBeVisible();
  const fleets = await andes.api.get(`${andes.base}/vehicle/fleet?sort=fleetNumber`);
  expect(fleets).toMatchObject([{ fleetNumber: 'Norte' }, { fleetNumber: 'Sur' }]);
  expect(await costa.api.get(`${costa.base}/vehicle/fleet`)).toEqual([]);

  // A new tab starts where the user last was.
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  const third = await context.newPage();
  await third.goto('/profile');
  await expect(third.getByRole('banner')).toContainText('Andes');

  await backOffice(other).button('Cerrar sesión').click();
  await backOffice(other).button('Confirmar').click();
  await expect(page).toHaveURL(/\/login/);
});

test('a change of rights reaches an open page, and so does removal @heavy', async ({ page, server }) => {
  const { menuLink } = backOffice(page);
  const company = await createCompany(server.origin);
  const member = await company.addMember(2);
  // The links that depend on a right must come with the menu, and not push the others aside a moment later.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const menu = document.querySelector('nav:has([href="/profile"])');
      if (menu) document.body.dataset.firstMenu ??= menu.textContent;
    }).observe(document, { childList: true, subtree: true });
  });
  await enterLive(page, company, '/vehicle', member);
  await expect(menuLink('Vehículos')).toHaveAttribute('aria-current', 'page');
  await expect(page.locator('body')).toHaveAttribute('data-first-menu', /Vehículos/);

  await company.api.put(`${company.base}/user/${member.id}`, { role: 3 });
  await expect(page).toHaveURL('/fuel');
  await expect(menuLink('Vehículos')).toHaveCount(0);
  await company.api.delete(`${company.base}/user/${member.id}`);
  await expect(page).toHaveURL(/\/login/);
});

test('a list follows a burst in few refetches, and catches up after a server restart @heavy', async ({
  page,
  server,
}) => {
  const company = await createCompany(server.origin, { business: { name: 'Andes' } });
  await enterLive(page, company, '/vehicle/fleet');
  let fetches = 0;
  page.on('request', (request) => (fetches += Number(request.url().includes('/vehicle/fleet?'))));
  await Promise.all(
    [1, 2, 3, 4, 5, 6, 7, 8].map((number) => company.addFleet({ fleetNumber: `Ruta ${number}` })),
  );
  await expect(page.getByRole('row', { name: /Ruta/ })).toHaveCount(8);
  expect(fetches).toBeLessThan(5);

  await server.stop();
  await expect(page.getByRole('button', { name: 'Sin conexión' })).toBeVisible();
  await server.start();
  await company.addFleet({ fleetNumber: 'Ruta 9' });
  await expect(page.getByRole('row', { name: /Ruta 9/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Sin conexión' })).toHaveCount(0);
});

test('a screen whose script fails to load says so, and a reload mends it @heavy', async ({
  page,
  server,
}) => {
  const { button, menuLink } = backOffice(page);
  await page.goto('/login');
  await logIn(page, (await signUp(server.origin)).username);
  await page.route('**/static/js/profile-page-*', (route) => route.abort());
  await menuLink('Perfil').click();
  await expect(page.getByRole('heading', { name: 'No se pudo cargar esta pantalla' })).toBeVisible();
  await expect(page.getByText('Se cortó la conexión')).toBeVisible();
  await page.route('**/static/js/profile-page-*', (route) => route.fulfill({ status: 404 }));
  await button('Recargar').click();
  await expect(page.getByText('Falta un archivo de esta pantalla')).toBeVisible();
  await page.unrouteAll();
  await button('Recargar').click();
  await expect(page.getByRole('heading', { name: 'Perfil' })).toBeVisible();
});

test('on a phone the menu opens from the top bar, and a long page offers the way back up @heavy', async ({
  page,
  server,
}) => {
  const { button, menuLink } = backOffice(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/login');
  await logIn(page, (await signUp(server.origin)).username);
  await button('Cerrar', page.getByRole('alert')).click();
  await button('Abrir el menú').click();
  await menuLink('Perfil').click();
  await expect(menuLink('Perfil')).toBeHidden();
  await page.getByRole('button', { name: 'Eliminar cuenta' }).scrollIntoViewIfNeeded();
  await button('Volver arriba').click();
  await expect(page.getByRole('heading', { name: 'Perfil' })).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Volver arriba' })).toHaveCount(0);
});
