import { createCompany, signUp } from '@tests/support/company';
import { backOffice, enter, enterLive, expect, logIn, test } from './back-office';

test('an operator goes straight in, stays within their pages, and keeps the fuel page with no answer', async ({
  page,
  server,
}) => {
  const { menuLink } = backOffice(page);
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
  await menuLink('Perfil').click();
  await expect(page).toHaveURL(/\/login\?to=%2Fprofile/);
});

test('tabs share the session, and a form saves to the business that it was opened in', async ({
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
  await button('Guardar').click();
  await expect(page.getByRole('banner')).toContainText('Costa');
  expect(await andes.api.get(`${andes.base}/vehicle/fleet`)).toMatchObject([{ fleetNumber: 'Norte' }]);
  expect(await costa.api.get(`${costa.base}/vehicle/fleet`)).toEqual([]);

  await backOffice(other).button('Cerrar sesión').click();
  await backOffice(other).button('Confirmar').click();
  await expect(page).toHaveURL(/\/login/);
});

test('a change of rights reaches an open page, and so does removal', async ({ page, server }) => {
  const { menuLink } = backOffice(page);
  const company = await createCompany(server.origin);
  const member = await company.addMember(2);
  await enterLive(page, company, '/vehicle', member);
  await expect(menuLink('Vehículos')).toHaveAttribute('aria-current', 'page');

  await company.api.put(`${company.base}/user/${member.id}`, { role: 3 });
  await expect(page).toHaveURL('/fuel');
  await expect(menuLink('Vehículos')).toHaveCount(0);
  await company.api.delete(`${company.base}/user/${member.id}`);
  await expect(page).toHaveURL(/\/login/);
});

test('a list follows a burst in few refetches, and catches up after a server restart', async ({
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

test('a screen whose script fails to load says so, and a reload mends it', async ({ page, server }) => {
  const { button, menuLink } = backOffice(page);
  await page.goto('/login');
  await logIn(page, (await signUp(server.origin)).username);
  await page.route('**/static/js/profile-page-*', (route) => route.abort());
  await menuLink('Perfil').click();
  await expect(page.getByRole('heading', { name: 'No se pudo cargar esta pantalla' })).toBeVisible();
  await page.unrouteAll();
  await button('Recargar').click();
  await expect(page.getByRole('heading', { name: 'Perfil' })).toBeVisible();
});

test('on a phone the menu opens from the top bar, and a long page offers the way back up', async ({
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
