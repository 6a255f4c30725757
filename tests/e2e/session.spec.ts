import { expect, test } from './fixtures';
import { enter, field, logIn, menuLink, press, signUp } from './people';

test('an operator goes straight in, stays within their pages, and keeps the fuel page with no answer', async ({
  page,
  server,
}) => {
  const business = await (await signUp(server.origin)).found('Andes');
  const driver = await business.hire('Luis Mora', 3);
  await page.goto('/login?to=//elsewhere');
  await logIn(page, driver.username);
  await expect(page).toHaveURL('/fuel');
  await expect(menuLink(page, 'Perfil')).toBeVisible();
  await expect(menuLink(page, 'Cambiar de empresa')).toHaveCount(0);
  for (const path of ['/user', '/business', '/business/new', '/register', '/nowhere']) {
    await page.goto(path);
    await expect(page).toHaveURL('/fuel');
  }

  await page.route('**/auth/token-validation', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('heading', { level: 1, name: 'Combustible' })).toBeVisible();
  await menuLink(page, 'Perfil').click();
  await expect(page).toHaveURL(/\/login\?to=%2Fprofile/);
});

test('tabs share the session, and a form saves to the business that it was opened in', async ({
  page,
  context,
  server,
}) => {
  const ana = await signUp(server.origin);
  const [andes, costa] = [await ana.found('Andes'), await ana.found('Costa')];
  await enter(page, ana.username, `/vehicle/fleet/new?business=${andes.id}`);
  await field(page, 'Número de flota').fill('Norte');

  const other = await context.newPage();
  await other.goto(`/profile?business=${costa.id}`);
  await expect(other.getByRole('banner')).toContainText('Costa');
  await expect(page.getByRole('banner')).toContainText('Andes');
  await press(page, 'Guardar');
  await expect(page.getByRole('banner')).toContainText('Costa');
  expect(await andes.api('GET', '/vehicle/fleet')).toMatchObject([{ fleetNumber: 'Norte' }]);
  expect(await costa.api('GET', '/vehicle/fleet')).toEqual([]);

  await press(other, 'Cerrar sesión');
  await press(other, 'Confirmar');
  await expect(page).toHaveURL(/\/login/);
});

test('a change of rights reaches an open page, and so does removal', async ({ page, server }) => {
  const business = await (await signUp(server.origin)).found('Andes');
  const member = await business.hire('Luis Mora', 2);
  await enter(page, member.username, '/vehicle');
  await expect(menuLink(page, 'Vehículos')).toHaveAttribute('aria-current', 'page');

  await business.api('PUT', `/user/${member.id}`, { role: 3 });
  await expect(page).toHaveURL('/fuel');
  await expect(menuLink(page, 'Vehículos')).toHaveCount(0);
  await business.api('DELETE', `/user/${member.id}`);
  await expect(page).toHaveURL(/\/login/);
});

test('a list follows a burst in few refetches, and catches up after a server restart', async ({
  page,
  server,
}) => {
  const ana = await signUp(server.origin);
  const business = await ana.found('Andes');
  await enter(page, ana.username, `/vehicle/fleet?business=${business.id}`);
  let fetches = 0;
  page.on('request', (request) => (fetches += Number(request.url().includes('/vehicle/fleet?'))));
  await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((number) => business.addFleet(`Ruta ${number}`)));
  await expect(page.getByRole('row', { name: /Ruta/ })).toHaveCount(8);
  expect(fetches).toBeLessThan(5);

  await server.stop();
  await expect(page.getByRole('button', { name: 'Sin conexión' })).toBeVisible();
  await server.start();
  await business.addFleet('Ruta 9');
  await expect(page.getByRole('row', { name: /Ruta 9/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Sin conexión' })).toHaveCount(0);
});

test('a screen whose script fails to load says so, and a reload mends it', async ({ page, server }) => {
  await page.goto('/login');
  await logIn(page, (await signUp(server.origin)).username);
  await page.route('**/static/js/profile-page-*', (route) => route.abort());
  await menuLink(page, 'Perfil').click();
  await expect(page.getByRole('heading', { name: 'No se pudo cargar esta pantalla' })).toBeVisible();
  await page.unrouteAll();
  await press(page, 'Recargar');
  await expect(page.getByRole('heading', { name: 'Perfil' })).toBeVisible();
});

test('on a phone the menu opens from the top bar, and a long page offers the way back up', async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/login');
  await logIn(page, (await signUp(server.origin)).username);
  await press(page.getByRole('alert'), 'Cerrar');
  await press(page, 'Abrir el menú');
  await menuLink(page, 'Perfil').click();
  await expect(menuLink(page, 'Perfil')).toBeHidden();
  await page.getByRole('button', { name: 'Eliminar cuenta' }).scrollIntoViewIfNeeded();
  await press(page, 'Volver arriba');
  await expect(page.getByRole('heading', { name: 'Perfil' })).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Volver arriba' })).toHaveCount(0);
});
