import { Client } from '@tests/support/client';
import { backOffice, enter, expect, test } from './back-office';

test('an administrator makes a token, tries it in the reference, and revokes it @heavy', async ({
  page,
  server,
  company,
  newDevice,
}) => {
  const { box, button, confirm, panel } = backOffice(page);
  await company.addVehicle({ plateNumber: 'PBA-1000' });
  await enter(page, company, company.base);
  await button('Nuevo token').click();
  const dialog = page.getByRole('dialog');
  await button('Crear', dialog).click();
  await expect(dialog).toContainText('Falta completar «Nombre».');
  await dialog.getByRole('textbox', { name: 'Nombre' }).fill('Contabilidad');
  await button('Crear', dialog).click();
  const token = await box('Token').inputValue();
  await confirm('Listo');
  await expect(panel('Acceso por API').getByRole('listitem')).toContainText(/Contabilidad.*Solo lectura/);
  await expect(page.getByText(token)).toHaveCount(0);

  // On a device with no session, so that only the token can open the door.
  const reference = await (await newDevice()).newPage();
  // The reference takes long to lay out the whole API.
  reference.setDefaultTimeout(60_000);
  const address = await page.getByRole('link', { name: 'Referencia de la API' }).getAttribute('href');
  await reference.goto(`${server.origin}${address}#/vehicles/getBusinessUserVehicle`);
  await button('Authorize', reference).click();
  await reference.getByRole('textbox', { name: 'auth-bearer-value' }).first().fill(token);
  await button('Apply credentials', reference).first().click();
  await button('Close', reference).first().click();
  await button('Try it out', reference).click();
  await reference.getByPlaceholder('businessId').fill(company.business.id);
  await button('Execute', reference).click();
  await expect(reference.getByText('"PBA-1000"').first()).toBeVisible();

  await button('Revocar: Contabilidad').click();
  await confirm('Revocar');
  const program = new Client(server.origin, { authorization: `Bearer ${token}` });
  expect(await program.refusal('GET', `${company.base}/vehicle`)).toEqual([401, 'unauthenticated']);
});
