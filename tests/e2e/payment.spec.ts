import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { DAY, MINUTE } from '@/domain/calendar';
import { createCompany } from '@tests/support/company';
import { startPayphone, type Payphone } from '@tests/support/payphone';
import { moveBack } from '@tests/support/stored-time';
import { backOffice, enter, expect, logIn, test as base } from './back-office';

const test = base.extend<{ payphone: Payphone }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  payphone: async ({}, use) => {
    const payphone = await startPayphone();
    await use(payphone);
    payphone.close();
  },
  settings: ({ payphone }, use) => use(payphone.settings),
  company: async ({ server, page }, use) => {
    const company = await createCompany(server.origin, { plan: 'free' });
    await enter(page, company, '/pricing');
    await expect(subscription(page)).toContainText('Gratis');
    await use(company);
  },
});

const subscription = (page: Page) => page.getByRole('region', { name: 'Suscripción actual' });
const payments = (page: Page) =>
  page.getByRole('region', { name: 'Historial de pagos' }).getByRole('listitem');
const notice = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('alert').filter({ hasText: text })).toBeVisible();
const onForm = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function order(page: Page, plan: string) {
  const { button } = backOffice(page);
  await page.goto('/pricing');
  await button(`Elegir ${plan}`).click();
  await button('Pagar con PayPhone').click();
}

test('a plan is bought, upgraded with credit, downgraded, cancelled, and renewed after it expires @heavy', async ({
  page,
  company,
  server,
}) => {
  const { button } = backOffice(page);
  const dialog = page.getByRole('dialog');
  await button('Elegir Plus').click();
  await expect(dialog).toContainText(/A pagar hoy\s*9,00/);
  await dialog.getByRole('radio', { name: 'App de PayPhone' }).check();
  await dialog.getByRole('button', { name: 'Pagar con PayPhone' }).dblclick();
  await page.waitForURL(/\/app\//);
  await onForm(page, 'Pay');
  await notice(page, 'Recibimos tu pago de 9,00');
  const bought = await company.api.get(`${company.base}/pricing`);
  await page.reload();
  await notice(page, 'Recibimos tu pago de 9,00');
  await expect(payments(page)).toHaveText([/Plus · Mensual.*Pagado/]);
  expect(await company.api.get(`${company.base}/pricing`)).toEqual(bought);
  await expect(page.getByRole('region', { name: 'Datos de facturación' })).toContainText(
    'Transportes del Sur S.A.',
  );
  const [download] = await Promise.all([page.waitForEvent('download'), button('Recibo').click()]);
  expect(await readFile(await download.path(), 'latin1')).toMatch(/^%PDF/);

  // The session ends while the payer is away.
  await page.getByRole('link', { name: 'Ver planes' }).click();
  await button('Elegir Pro').click();
  await expect(dialog).toContainText(/Crédito por días sin usar\s*-\d,\d\d/);
  await button('Pagar con PayPhone').click();
  await expect(page.getByRole('heading', { name: 'Stand-in provider' })).toBeVisible();
  await page.context().clearCookies();
  await onForm(page, 'Pay');
  await expect(page).toHaveURL(/\/login/);
  expect((await company.api.get(company.base)).plan).toBe('pro');
  await logIn(page, company.owner.username);
  await notice(page, /Recibimos tu pago de 10,\d\d.*Pro/);

  await company.addMember(3);
  await button('Cancelar suscripción').click();
  await expect(dialog).toContainText(/Conservas tu plan hasta el.*Usuarios: tienes 2 y el plan admite 1/);
  await button('Cambiar de plan', dialog).click();
  await expect(subscription(page)).toContainText(/Pro.*Activa.*Cancelaste la suscripción/);
  await button('Deshacer el cambio').click();
  await button('Confirmar', dialog).click();
  await expect(subscription(page)).toContainText('No cobramos automáticamente');
  await page.getByRole('link', { name: 'Ver planes' }).click();
  await button('Elegir Plus').click();
  await expect(dialog).toContainText(/Hoy no pagas nada.*9,00/);
  await button('Cambiar de plan', dialog).click();
  await expect(subscription(page)).toContainText(/Pro.*pasas a Plus · Mensual/);

  await moveBack(server.settings, 32 * DAY);
  await page.reload();
  await expect(subscription(page)).toContainText(/Plus.*Inactiva.*2 de 1.*El periodo pagado terminó/);
  await button('Renovar').click();
  await button('Pagar con PayPhone').click();
  await onForm(page, 'Pay');
  await expect(subscription(page)).toContainText(/Plus.*Activa.*2 de 5/);
});

test('each way in which a payment fails has its message, and leaves the plan as it was @heavy', async ({
  page,
  company,
  payphone,
  server,
}) => {
  const { button } = backOffice(page);
  payphone.faults.prepare = 'html';
  await order(page, 'Plus');
  await notice(page, 'PayPhone no pudo iniciar el pago');
  payphone.faults = {};
  await button('Pagar con PayPhone').click();
  await onForm(page, 'Decline');
  await notice(page, 'El pago fue rechazado');
  await order(page, 'Plus');
  await onForm(page, 'Cancel');
  await notice(page, 'Cancelaste el pago');
  await order(page, 'Plus');
  await onForm(page, 'Fail');
  await notice(page, 'PayPhone no pudo completar el pago');
  payphone.faults.confirm = { amount: 1 };
  await order(page, 'Plus');
  await onForm(page, 'Pay');
  await notice(page, 'no coincide con el pedido');
  payphone.faults = {};

  await page.goto('/api/payphone/return?id=5&clientTransactionId=NONE');
  await notice(page, 'No encontramos ese pago');
  const other = await createCompany(server.origin, { plan: 'free' });
  const { paymentUrl } = await other.api.put(`${other.base}/subscription`, { plan: 'pro' });
  await page.goto(`/payment${(await payphone.visit(paymentUrl, server.origin)).search}`);
  await notice(page, 'No encontramos ese pago');
  await expect(payments(page)).toHaveText([/No coincide/, /Sin completar/, /Cancelado/, /Rechazado/]);
  expect((await company.api.get(company.base)).plan).toBe('free');
});

test('an unanswered confirmation survives a crash, and one that stays so can be checked later @heavy', async ({
  page,
  company,
  payphone,
  server,
}) => {
  payphone.faults.confirm = 'hang';
  await order(page, 'Plus');
  const paying = onForm(page, 'Pay');
  await expect.poll(() => payphone.confirms.length).toBe(1);
  payphone.faults.confirm = 'html';
  await paying;
  await notice(page, 'PayPhone aún no confirma tu pago');
  await page.goto('about:blank');
  await server.stop('SIGKILL');
  payphone.faults = {};
  await server.start();
  await expect.poll(async () => (await company.api.get(company.base)).plan, { timeout: 60_000 }).toBe('plus');

  payphone.faults.confirm = 'lost';
  await order(page, 'Pro');
  await onForm(page, 'Pay');
  await notice(page, 'PayPhone aún no confirma tu pago');
  await moveBack(server.settings, 5 * MINUTE);
  await notice(page, 'No pudimos confirmar el pago');
  await expect(payments(page)).toHaveText([/Pro.*Sin resolver/, /Plus.*Pagado/]);
  payphone.faults = {};
  await page.getByRole('link', { name: 'Comprobar' }).click();
  await notice(page, 'Recibimos tu pago');
  await expect(subscription(page)).toContainText('Pro');
});
