import { createCompany } from '@tests/support/company';
import { backOffice, enter, expect, test } from './back-office';

test('an archived vehicle can be picked for its logs and its report, but not for a new tire @heavy', async ({
  page,
  company,
}) => {
  const { filterBy, rows } = backOffice(page);
  const sold = await company.addVehicle({ plateNumber: 'OLD-1111' });
  await company.addFill(sold, 1000);
  await company.addFill(await company.addVehicle({ plateNumber: 'PBA-2222' }), 1000);
  await company.api.delete(`${company.base}/vehicle/${sold.id}`);
  const picker = page.getByRole('combobox', { name: 'Vehículo' });

  await enter(page, company, '/fuel');
  await filterBy('Vehículo', 'OLD-1111 (archivado)');
  await expect(rows).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole('button', { name: 'OLD-1111 (archivado)' })).toBeVisible();

  await page.goto(`/reports?vehicleId=${sold.id}`);
  await expect(picker).toHaveValue('OLD-1111 (archivado)');
  await picker.click();
  await expect(page.getByRole('option')).toHaveText(['PBA-2222', 'OLD-1111 (archivado)']);

  await page.goto('/tire/new');
  await picker.click();
  await expect(page.getByRole('option')).toHaveText(['PBA-2222']);
});

test('a member whose modules are all off still reaches their own business, and leaves the other @heavy', async ({
  page,
  company,
  server,
}) => {
  const { button, confirm, menuLink, panel } = backOffice(page);
  const own = await createCompany(server.origin);
  const { id } = await company.api.post(`${company.base}/invitation`, { login: own.owner.username, role: 3 });
  await own.api.post(`/invitation/${id}/accept`);
  await company.api.put(`${company.base}/user/${own.owner.id}`, { modules: { general: false, fuel: false } });

  await enter(page, company, '/profile', own.owner);
  await expect(menuLink('Cambiar de empresa')).toBeVisible();
  const memberships = panel('Empresas a las que perteneces');
  await button('Salir', memberships).click();
  await confirm('Salir');
  await expect(page.getByText(`Saliste de ${company.business.name}`)).toBeVisible();
  await expect(memberships).toHaveCount(0);
  await menuLink('Cambiar de empresa').click();
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([own.business.name]);
});
