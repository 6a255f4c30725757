import { expect, test } from './fixtures';
import { enter, field, logIn, menuLink, PASSWORD, press, signUp } from './people';

test('the wizard creates a business that shows nothing of the last one, and can be edited and deleted', async ({
  page,
  server,
}) => {
  const ana = await signUp(server.origin);
  const andes = await ana.found('Andes');
  await andes.addFleet('Norte');
  await enter(page, ana.username, `/vehicle/fleet?business=${andes.id}`);
  await expect(page.getByRole('row', { name: /Norte/ })).toBeVisible();

  await menuLink(page, 'Cambiar de empresa').click();
  await page.getByRole('link', { name: 'Nueva empresa' }).click();
  await field(page, 'Nombre comercial').fill('Descartada');
  await press(page, 'Cancelar');
  await press(page, 'Cancelar registro');
  await page.getByRole('link', { name: 'Nueva empresa' }).click();
  await field(page, 'Nombre comercial').fill('Costa');
  await press(page, 'Siguiente');
  await expect(field(page, 'Razón social')).toBeFocused();
  await field(page, 'Razón social').fill('Costa S.A.');
  await field(page, 'Identificación fiscal').fill('099001');
  await press(page, 'Siguiente');
  await field(page, 'Dirección').fill('Manta');
  await field(page, 'Teléfono').fill('052345678');
  await press(page, 'Atrás');
  await expect(field(page, 'Nombre comercial')).toHaveValue('Costa');
  await press(page, 'Siguiente');
  await press(page, 'Siguiente');
  await press(page, 'Finalizar');
  await expect(page.getByRole('banner')).toContainText('Costa');

  await menuLink(page, 'Vehículos').click();
  await page.getByRole('main').getByText('Flotas', { exact: true }).click();
  await expect(page.getByText('Agrupa vehículos en flotas')).toBeVisible();
  await expect(page.getByText(/Norte|Andes/)).toHaveCount(0);

  await menuLink(page, 'Empresa').click();
  await field(page, 'Nombre comercial').fill('Costa Azul');
  await press(page, 'Guardar');
  await expect(page.getByRole('banner')).toContainText('Costa Azul');
  await expect(page.getByRole('region', { name: 'Historial' })).toContainText('Costa Azul');

  await press(page, 'Eliminar empresa');
  await field(page, 'Contraseña actual').fill('equivocada1');
  await press(page.getByRole('dialog'), 'Eliminar empresa');
  await expect(field(page, 'Contraseña actual')).toHaveAccessibleDescription(/no es correcta/);
  await field(page, 'Contraseña actual').fill(PASSWORD);
  await press(page.getByRole('dialog'), 'Eliminar empresa');
  await expect(page).toHaveURL('/business');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText(['Andes']);
});

test('an invited administrator accepts, and is handed the business', async ({ page, newDevice, server }) => {
  const [ana, eva] = [await signUp(server.origin), await signUp(server.origin, 'Eva Ríos')];
  const business = await ana.found('Andes');
  await business.api('POST', '/invitation', { login: eva.email, role: 1 });
  const guest = await (await newDevice({ baseURL: server.origin })).newPage();
  await guest.goto('/login');
  await logIn(guest, eva.username);
  await press(guest.getByRole('group', { name: 'Invitación de Andes' }), 'Aceptar');
  await guest.getByRole('link', { name: /Andes/ }).click();
  await menuLink(guest, 'Empresa').click();
  await expect(field(guest, 'Razón social')).toBeVisible();
  await expect(guest.getByRole('region', { name: 'Zona de peligro' })).toHaveCount(0);

  await enter(page, ana.username, `/business/${business.id}?business=${business.id}`);
  await press(page, 'Eliminar empresa');
  await press(page, 'Mejor traspasarla');
  await page.getByRole('combobox', { name: 'Nuevo propietario' }).click();
  await page.getByRole('option', { name: 'Eva Ríos' }).click();
  await field(page, 'Contraseña actual').fill(PASSWORD);
  await press(page, 'Traspasar');
  await expect(guest.getByRole('region', { name: 'Zona de peligro' })).toBeVisible();
  await expect(page.getByText('Zona de peligro')).toHaveCount(0);
});

test('a plan’s limit offers its owner the plans, and keeps the form', async ({ page, server }) => {
  const ana = await signUp(server.origin);
  const business = await ana.found('Andes');
  await business.addFleet('Norte');
  await business.addFleet('Sur');
  await business.api('PUT', '/subscription', { plan: 'free', period: 'monthly' });
  await enter(page, ana.username, `/vehicle/fleet/new?business=${business.id}`);
  await field(page, 'Número de flota').fill('Este');
  await press(page, 'Guardar');
  const prompt = page.getByRole('dialog', { name: 'Mejora tu plan' });
  await expect(prompt).toContainText('Alcanzaste el límite');
  await expect(prompt.getByRole('link', { name: 'Ver planes' })).toHaveAttribute('href', '/pricing');
  await press(prompt, 'Cerrar');
  await expect(field(page, 'Número de flota')).toHaveValue('Este');
});
