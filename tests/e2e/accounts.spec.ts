import sharp from 'sharp';
import { createCompany, PASSWORD, signUp } from '@tests/support/company';
import { backOffice, enter, expect, logIn, test } from './back-office';
import { testWithMail } from './smtp';

async function expectRefusal(page, label, message) {
  const { field } = backOffice(page);
  await expect(field(label)).toBeFocused();
  await expect(field(label)).toHaveAccessibleDescription(message);
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(1);
}

test('signing up reports one fault at a time, and leads through login to logout', async ({ page }) => {
  const { button, field } = backOffice(page);
  await page.goto('/');
  await button('Iniciar sesión').click();
  await expectRefusal(page, 'Usuario o correo', 'Debes ingresar un usuario o correo.');
  await page.getByRole('link', { name: 'Regístrate' }).click();
  await expect(field('Repite la contraseña')).toBeDisabled();

  await field('Nombre').fill('José4 O’Neil_ Dos-Ríos Jr. 李');
  await expect(field('Nombre')).toHaveValue('José O’Neil Dos-Ríos Jr. 李');
  for (const [label, wrong, message, right] of [
    ['Nombre de usuario', 'jose', /al menos 5/, 'jose.oneil'],
    ['Correo electrónico', 'jose@example', /no es válido/, 'jose@example.com'],
    ['Contraseña', 'sin-numeros', /cumplir los requisitos/, PASSWORD],
    ['Repite la contraseña', 'otra', /no coinciden/, PASSWORD],
  ] as const) {
    await field(label).fill(wrong);
    await button('Crear cuenta').click();
    await expectRefusal(page, label, message);
    if (label === 'Contraseña') await expect(page.getByRole('img', { name: 'Cumplido' })).toHaveCount(1);
    await field(label).fill(right);
  }
  await expect(page.getByRole('img', { name: 'Cumplido' })).toHaveCount(2);
  await button('Crear cuenta').click();
  await expect(page).toHaveURL('/login');

  for (const [json, shown] of [
    [{ success: false, message: 'En mantenimiento' }, 'En mantenimiento'],
    [{}, 'Error desconocido'],
  ] as const) {
    await page.route('**/auth/login', (route) => route.fulfill({ status: 500, json }), { times: 1 });
    await logIn(page, 'jose@example.com');
    await expect(page.getByRole('alert')).toHaveText(shown);
  }
  await logIn(page, 'jose@example.com', 'equivocada1');
  await expect(page.getByRole('alert')).toHaveText('El usuario o la contraseña no son correctos.');
  await logIn(page, 'jose@example.com');
  await expect(page).toHaveURL('/business');

  await page.route(
    '**/auth/logout',
    (route) => route.fulfill({ status: 500, json: { code: 'unexpected' } }),
    { times: 1 },
  );
  await button('Cerrar sesión').click();
  await button('Confirmar').click();
  await expect(page.getByRole('dialog')).toContainText('Algo salió mal');
  await button('Confirmar').click();
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['preferences']);
});

testWithMail(
  'a password is reset by a mailed link that works once, also while signed in @heavy',
  async ({ page, server, smtp }) => {
    const { button, field } = backOffice(page);
    const ana = await signUp(server.origin);
    await page.goto('/forgot-password');
    await field('Correo electrónico').fill(ana.email);
    await button('Enviar enlace').click();
    await expect(page).toHaveURL('/login');

    const received = () => smtp.received.find(({ text }) => text.includes('reset-password'));
    await expect.poll(received).toBeDefined();
    const [link] = received().text.match(/http\S+reset-password\?\S+/);
    await logIn(page, ana.username);
    await expect(page).toHaveURL('/business');
    await page.goto(link);
    await field('Nueva contraseña').fill('renovada99');
    await field('Repite la contraseña').fill('renovada99');
    await button('Cambiar contraseña').click();
    await expect(page.getByRole('heading', { name: 'Contraseña cambiada' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Iniciar sesión' })).toBeVisible();

    for (const useless of [link, '/reset-password']) {
      await page.goto(useless);
      await expect(page.getByRole('link', { name: 'Solicitar otro enlace' })).toBeVisible();
    }
    await page.goto('/login');
    await logIn(page, ana.username, 'renovada99');
    await expect(page).toHaveURL('/business');

    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText('Si continúas, se cerrará');
    await button('Solicitar otro enlace').click();
    await expect(page).toHaveURL('/forgot-password');
  },
);

test('a user starts from their own language and theme, or the language picked for their login @heavy', async ({
  page,
  company,
}) => {
  const { button, field } = backOffice(page);
  const [rosa, omar] = [await company.addMember(3), await company.addMember(3)];
  await rosa.api.put('/account', { preferences: { language: 'en', theme: 'dark' } });
  const html = page.locator('html');
  await enter(page, company, '/profile', rosa);
  await expect(html).toHaveAttribute('data-theme', 'dark');
  await button('Log out').click();
  await button('Confirm').click();

  async function logInAsOmar() {
    await page.locator('[autocomplete=username]').fill(omar.username);
    await page.locator('[autocomplete=current-password]').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/fuel');
  }
  await expect(page).toHaveURL('/login');
  await logInAsOmar();
  await expect(html).toHaveAttribute('lang', 'es');
  await expect(html).toHaveAttribute('data-theme', 'light');

  await button('Cerrar sesión').click();
  await button('Confirmar').click();
  await field('Idioma').selectOption('Italiano');
  await logInAsOmar();
  await expect(html).toHaveAttribute('lang', 'it');
  expect((await omar.api.get('/account')).preferences).toEqual({ language: 'it' });
});

test('the profile saves details, password, theme and language, and deletes the account @heavy', async ({
  page,
  server,
}) => {
  const { button, field, menuLink } = backOffice(page);
  const company = await createCompany(server.origin, { business: { name: 'Andes' } });
  await company.addFleet({ fleetNumber: 'Norte' });
  await enter(page, company, '/profile');

  await field('Nombre').fill('Ana María');
  const buffer = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.locator('input[type=file]').setInputFiles({ name: 'ana.png', mimeType: 'image/png', buffer });
  await menuLink('Vehículos').click();
  await button('Seguir editando').click();
  await button('Guardar').click();
  await expect(page.getByRole('banner')).toContainText('Ana María');
  await expect(menuLink('Perfil').locator('img')).toHaveJSProperty('naturalWidth', 64);

  await field('Contraseña actual').fill('equivocada1');
  await field('Nueva contraseña').fill('renovada99');
  await field('Repite la contraseña').fill('renovada99');
  await button('Cambiar contraseña').click();
  await expectRefusal(page, 'Contraseña actual', 'La contraseña actual no es correcta.');
  await field('Contraseña actual').fill(PASSWORD);
  await button('Cambiar contraseña').click();
  await expect(page.getByRole('alert')).toHaveText('Contraseña cambiada');

  const saved = () => page.waitForResponse(`**${company.base}/user`);
  await Promise.all([saved(), button('Oscuro').click()]);
  await Promise.all([saved(), field('Idioma').selectOption('English')]);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');

  // Nothing is left on the device, so these come from the account. The app is left first, or it would store them again.
  await page.goto('/api/health');
  await page.evaluate(() => localStorage.clear());
  await page.goto(`/profile?business=${company.business.id}`);
  await logIn(page, company.owner.username, 'renovada99');
  await expect(page.getByRole('heading', { name: 'Profile' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await button('Delete account').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('group', { name: 'Andes' })).toContainText('Fleets 1');
  await dialog.getByLabel('Current password').fill('renovada99');
  await Promise.all([
    page.waitForResponse(`**${company.base}/user/2/${company.owner.id}`),
    button('Delete account', dialog).click(),
  ]);
  await expect(page).toHaveURL('/login');
  await expect(page.getByRole('alert')).toHaveText('Account deleted');
});

testWithMail(
  'the profile asks for the password with a new email, and says how to verify it @heavy',
  async ({ page, server, smtp, newDevice }) => {
    const { button } = backOffice(page);
    const ana = await signUp(server.origin);
    await page.goto('/login');
    await logIn(page, ana.username);
    await expect(page).toHaveURL('/business');
    await page.goto('/profile');
    const details = page.getByRole('form', { name: 'Datos personales' });
    const email = `new.${ana.email}`;
    await details.getByLabel('Correo electrónico').fill(email);
    await details.getByRole('button', { name: 'Guardar' }).click();
    await expect(details.getByLabel('Contraseña actual')).toBeFocused();
    await page.keyboard.type(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(details.getByRole('alert')).toContainText(`abre el enlace que enviamos a ${email}`);
    await button('Reenviar').click();

    const links = () => smtp.received.filter(({ to }) => to.text.includes(email));
    await expect.poll(links).toHaveLength(2);
    await page.goto(links()[1].text.match(/http\S+/)[0]);
    await button('Verificar mi correo').click();
    await expect(page.getByRole('alert')).toContainText('Tu correo está verificado');
    await ana.api.put('/account', { email: ana.email });
    await page.goto('/profile');
    await expect(details.getByRole('alert')).toContainText(`siguen llegando a ${email}`);
    await details.getByLabel('Contraseña actual').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expect(details.getByRole('alert')).toHaveCount(0);

    const wei = await signUp(server.origin, { language: 'zh' });
    const mail = () => smtp.received.find(({ to }) => to.text.includes(wei.email));
    await expect.poll(mail).toBeDefined();
    const [link] = mail().text.match(/http\S+/);
    const phone = await (await newDevice()).newPage();
    await phone.goto(link);
    await expect(phone.locator('html')).toHaveAttribute('lang', 'zh');
    await phone.getByRole('combobox').selectOption('es');
    await phone.reload();
    await backOffice(phone).button('Verificar mi correo').click();
    await expect(phone.getByRole('alert')).toContainText('Tu correo está verificado');
  },
);
