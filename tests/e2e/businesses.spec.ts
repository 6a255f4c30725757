import { createCompany, PASSWORD, signUp } from '@tests/support/company';
import { backOffice, enter, enterLive, expect, logIn, test } from './back-office';

test('the wizard creates a business that shows nothing of the last one, and can be edited and deleted @heavy', async ({
  page,
  server,
}) => {
  const { button, field, menuLink } = backOffice(page);
  const ana = await signUp(server.origin);
  const andes = await createCompany(server.origin, { owner: ana, business: { name: 'Andes' } });
  await andes.addFleet({ fleetNumber: 'Norte' });
  await enter(page, andes, '/vehicle/fleet');
  await expect(page.getByRole('row', { name: /Norte/ })).toBeVisible();

  await menuLink('Cambiar de empresa').click();
  await page.getByRole('link', { name: 'Nueva empresa' }).click();
  await field('Nombre comercial').fill('Descartada');
  await button('Cancelar').click();
  await button('Cancelar registro').click();
  await page.getByRole('link', { name: 'Nueva empresa' }).click();
  await field('Nombre comercial').fill('Costa');
  await button('Siguiente').click();
  await expect(field('Razón social')).toBeFocused();
  await field('Razón social').fill('Costa S.A.');
  await field('Identificación fiscal').fill('099001');
  await button('Siguiente').click();
  await expect(field('Dirección')).toBeVisible();
  await field('Teléfono').press('Enter');
  await expect(field('Dirección')).toBeFocused();
  await field('Dirección').fill('Manta');
  await field('Teléfono').fill('052345678');
  await button('Atrás').click();
  await expect(field('Nombre comercial')).toHaveValue('Costa');
  await button('Siguiente').click();
  await button('Siguiente').click();
  await button('Finalizar').click();
  await expect(page.getByRole('banner')).toContainText('Costa');

  await menuLink('Vehículos').click();
  await page.getByRole('main').getByText('Flotas', { exact: true }).click();
  await expect(page.getByText('Agrupa vehículos en flotas')).toBeVisible();
  await expect(page.getByText(/Norte|Andes/)).toHaveCount(0);

  await menuLink('Empresa').click();
  await field('Nombre comercial').fill('Costa Azul');
  await button('Guardar').click();
  await expect(page.getByRole('banner')).toContainText('Costa Azul');
  await expect(page.getByRole('region', { name: 'Historial' })).toContainText('Costa Azul');

  await button('Eliminar empresa').click();
  await field('Contraseña actual').fill('equivocada1');
  await button('Eliminar empresa', page.getByRole('dialog')).click();
  await expect(field('Contraseña actual')).toHaveAccessibleDescription(/no es correcta/);
  await field('Contraseña actual').fill(PASSWORD);
  await button('Eliminar empresa', page.getByRole('dialog')).click();
  await expect(page).toHaveURL('/business');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(['Andes']);
});

test('an invited administrator accepts, and is handed the business @heavy', async ({
  page,
  newDevice,
  server,
}) => {
  const { button, field } = backOffice(page);
  const [ana, eva] = [await signUp(server.origin), await signUp(server.origin, { name: 'Eva Ríos' })];
  const company = await createCompany(server.origin, { owner: ana, business: { name: 'Andes' } });
  await company.api.post(`${company.base}/invitation`, { login: eva.email, role: 1 });
  const guest = await (await newDevice({ baseURL: server.origin })).newPage();
  await guest.goto('/login');
  await logIn(guest, eva.username);
  await button('Aceptar', guest.getByRole('group', { name: 'Invitación de Andes' })).click();
  await guest.getByRole('link', { name: /Andes/ }).click();
  await backOffice(guest).menuLink('Empresa').click();
  await expect(backOffice(guest).field('Razón social')).toBeVisible();
  await expect(guest.getByRole('region', { name: 'Zona de peligro' })).toHaveCount(0);

  await enterLive(page, company, company.base);
  await button('Eliminar empresa').click();
  await button('Mejor traspasarla').click();
  await page.getByRole('combobox', { name: 'Nuevo propietario' }).click();
  await page.getByRole('option', { name: 'Eva Ríos' }).click();
  await field('Contraseña actual').fill(PASSWORD);
  await button('Traspasar').click();
  await expect(guest.getByRole('region', { name: 'Zona de peligro' })).toBeVisible();
  await expect(page.getByText('Zona de peligro')).toHaveCount(0);
});

test('a plan’s limit offers its owner the plans, and keeps the form @heavy', async ({ page, server }) => {
  const { button, field } = backOffice(page);
  const company = await createCompany(server.origin, { business: { name: 'Andes' } });
  await company.addFleet({ fleetNumber: 'Norte' });
  await company.addFleet({ fleetNumber: 'Sur' });
  await company.api.put(`${company.base}/subscription`, { plan: 'free', period: 'monthly' });
  await enter(page, company, '/vehicle/fleet/new');
  await field('Número de flota').fill('Este');
  await button('Guardar').click();
  const prompt = page.getByRole('dialog', { name: 'Mejora tu plan' });
  await expect(prompt).toContainText('Alcanzaste el límite');
  await button('Cerrar', prompt).click();
  await expect(field('Número de flota')).toHaveValue('Este');

  await button('Guardar').click();
  const [plans] = await Promise.all([
    page.context().waitForEvent('page', { timeout: 20_000 }),
    prompt.getByRole('link', { name: 'Ver planes' }).click(),
  ]);
  await expect(backOffice(plans).button('Elegir Pro')).toBeVisible();
  await expect(plans).toHaveURL(({ pathname }) => pathname === '/pricing');
  await company.api.put(`${company.base}/subscription`, { plan: 'pro', period: 'monthly' });
  await button('Guardar').click();
  await expect(page.getByRole('heading', { name: 'Este', level: 1 })).toBeVisible();
});
