import { backOffice, enter, expect, test } from './back-office';

test('the owner cancels knowing what is over the limit, and takes an annual plan at no charge @heavy', async ({
  page,
  company,
  newDevice,
}) => {
  const { button, confirm, dialog, panel } = backOffice(page);
  const admin = await company.addMember(1);
  await enter(page, company, '/payment');
  await expect(page.getByText('Este servidor no cobra.')).toBeVisible();

  await button('Cancelar suscripción').click();
  await expect(dialog.getByRole('listitem')).toHaveText([
    'Usuarios: tienes 2 y el plan admite 1.',
    'Reportes: este plan no lo incluye.',
  ]);
  await confirm('Cambiar de plan');
  await expect(panel('Suscripción actual')).toContainText(/Gratis.*Usuarios\s*Sobre el límite\s*2 de 1/);

  await page.getByRole('link', { name: 'Empresa', exact: true }).click();
  await page.getByRole('link', { name: 'Cambiar de plan' }).click();
  await button('Anual').click();
  const pro = page.getByRole('article', { name: 'Pro' });
  await expect(pro).toContainText(/190\sUS\$ al año/);
  await button('Elegir Pro').click();
  await confirm('Cambiar de plan');
  await expect(button('Tu plan actual', pro)).toBeDisabled();
  await expect(page.getByRole('meter', { name: 'Usuarios' })).toHaveAttribute('aria-valuetext', '2 de 10');
  expect((await company.api.get(`${company.base}/pricing`)).subscription).toMatchObject({
    plan: 'pro',
    period: 'annual',
  });

  const other = await (await newDevice({ baseURL: new URL(page.url()).origin, locale: 'es-EC' })).newPage();
  await enter(other, company, '/vehicle', admin);
  await other.goto('/pricing');
  await expect(other).toHaveURL(/\/(home|fuel)$/);
});
