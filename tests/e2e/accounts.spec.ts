import sharp from 'sharp';
import { expect, test } from './fixtures';
import { testWithMail } from './smtp';
import { enter, field, logIn, menuLink, PASSWORD, press, signUp } from './people';

async function expectRefusal(page, label, message) {
  await expect(field(page, label)).toBeFocused();
  await expect(field(page, label)).toHaveAccessibleDescription(message);
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(1);
}

test('signing up reports one fault at a time, and leads through login to logout', async ({ page }) => {
  await page.goto('/');
  await press(page, 'Iniciar sesión');
  await expectRefusal(page, 'Usuario o correo', 'Debes ingresar un usuario o correo.');
  await page.getByRole('link', { name: 'Regístrate' }).click();
  await expect(field(page, 'Repite la contraseña')).toBeDisabled();

  await field(page, 'Nombre').fill('José4 O’Neil_ 李');
  await expect(field(page, 'Nombre')).toHaveValue('José O’Neil 李');
  for (const [label, wrong, message, right] of [
    ['Nombre de usuario', 'jose', /al menos 5/, 'jose.oneil'],
    ['Correo electrónico', 'jose@example', /no es válido/, 'jose@example.com'],
    ['Contraseña', 'sin-numeros', /cumplir los requisitos/, PASSWORD],
    ['Repite la contraseña', 'otra', /no coinciden/, PASSWORD],
  ] as const) {
    await field(page, label).fill(wrong);
    await press(page, 'Crear cuenta');
    await expectRefusal(page, label, message);
    if (label === 'Contraseña') await expect(page.getByRole('img', { name: 'Cumplido' })).toHaveCount(1);
    await field(page, label).fill(right);
  }
  await expect(page.getByRole('img', { name: 'Cumplido' })).toHaveCount(2);
  await press(page, 'Crear cuenta');
  await expect(page).toHaveURL('/login');

  await logIn(page, 'jose@example.com', 'equivocada1');
  await expect(page.getByRole('alert')).toHaveText('El usuario o la contraseña no son correctos.');
  await logIn(page, 'jose@example.com');
  await expect(page).toHaveURL('/business');

  await page.route('**/auth/logout', (route) => route.abort(), { times: 1 });
  await press(page, 'Cerrar sesión');
  await press(page, 'Confirmar');
  await expect(page.getByRole('dialog')).toContainText('Algo salió mal');
  await press(page, 'Confirmar');
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['preferences']);
});

testWithMail('a password is reset by a mailed link that works once', async ({ page, server, smtp }) => {
  const ana = await signUp(server.origin);
  await page.goto('/forgot-password');
  await field(page, 'Correo electrónico').fill(ana.email);
  await press(page, 'Enviar enlace');
  await expect(page).toHaveURL('/login');

  const received = () => smtp.received.find(({ to }) => to.text.includes(ana.email));
  await expect.poll(received).toBeDefined();
  const [link] = received().text.match(/http\S+reset-password\?\S+/);
  await page.goto(link);
  await field(page, 'Nueva contraseña').fill('renovada99');
  await field(page, 'Repite la contraseña').fill('renovada99');
  await press(page, 'Cambiar contraseña');
  await expect(page.getByRole('heading', { name: 'Contraseña cambiada' })).toBeVisible();

  for (const useless of [link, '/reset-password']) {
    await page.goto(useless);
    await expect(page.getByRole('link', { name: 'Solicitar otro enlace' })).toBeVisible();
  }
  await page.goto('/login');
  await logIn(page, ana.username, 'renovada99');
  await expect(page).toHaveURL('/business');
});

test('the profile saves details, password, theme and language, and deletes the account', async ({
  page,
  server,
}) => {
  const ana = await signUp(server.origin);
  const business = await ana.found('Andes');
  await business.addFleet('Norte');
  await enter(page, ana.username, `/profile?business=${business.id}`);

  await field(page, 'Nombre').fill('Ana María');
  const buffer = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'ana.png', mimeType: 'image/png', buffer });
  await menuLink(page, 'Vehículos').click();
  await press(page, 'Seguir editando');
  await press(page, 'Guardar');
  await expect(page.getByRole('banner')).toContainText('Ana María');
  await expect(menuLink(page, 'Perfil').locator('img')).toHaveJSProperty('naturalWidth', 64);

  await field(page, 'Contraseña actual').fill('equivocada1');
  await field(page, 'Nueva contraseña').fill('renovada99');
  await field(page, 'Repite la contraseña').fill('renovada99');
  await press(page, 'Cambiar contraseña');
  await expectRefusal(page, 'Contraseña actual', 'La contraseña actual no es correcta.');
  await field(page, 'Contraseña actual').fill(PASSWORD);
  await press(page, 'Cambiar contraseña');
  await expect(page.getByRole('alert')).toHaveText('Contraseña cambiada');

  const saved = () => page.waitForResponse('**/api/account');
  await Promise.all([saved(), press(page, 'Oscuro')]);
  await Promise.all([saved(), field(page, 'Idioma').selectOption('English')]);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');

  // Nothing is left on the device, so these come from the account.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await logIn(page, ana.username, 'renovada99');
  await expect(page.getByRole('heading', { name: 'Profile' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await press(page, 'Delete account');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('group', { name: 'Andes' })).toContainText('Fleets 1');
  await dialog.getByLabel('Current password').fill('renovada99');
  await press(dialog, 'Delete account');
  await expect(page).toHaveURL('/login');
  await expect(page.getByRole('alert')).toHaveText('Account deleted');
});
