import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { backOffice, enter, expect, test } from './back-office';

function quickSearch(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Buscar' });
  const box = dialog.getByRole('combobox', { name: 'Buscar' });
  return {
    dialog,
    box,
    options: dialog.getByRole('option'),
    marked: dialog.getByRole('option', { selected: true }),
    async open(shortcut = 'Control+k') {
      await expect(page.getByRole('banner').getByRole('button', { name: 'Buscar' })).toBeVisible();
      await page.keyboard.press(shortcut);
      await expect(box).toBeFocused();
    },
    async findsNothing(text: string) {
      await box.fill(text);
      await expect(dialog.getByRole('status')).toHaveText(`Nada coincide con «${text}».`);
    },
  };
}

test('the owner reaches pages, vehicles and people by keyboard alone @heavy', async ({ page, company }) => {
  const { dialog, box, options, marked, open } = quickSearch(page);
  const truck = await company.addVehicle({ plateNumber: 'PBA-1234', vehicleNumber: 'Reparto 7' });
  const rene = await company.addMember(3, { name: 'René Paz', username: 'repaz' });
  for (const number of [1, 2, 3, 4, 5, 6]) await company.addVehicle({ plateNumber: `GYE-${number}` });
  await enter(page, company, '/profile');

  await open();
  await page.keyboard.type('rep');
  await expect(options).toHaveText([/^Reportes/, /PBA-1234 Reparto 7 · Toyota Hilux/, /René Paz Operador/]);
  await expect(marked).toHaveText(/Reportes/);
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([]);
  await page.keyboard.press('ArrowUp');
  await expect(marked).toHaveText(/René Paz/);
  await expect(box).toHaveAttribute('aria-activedescendant', String(await marked.getAttribute('id')));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/user/${rene.id}`);

  // Enter comes before the answer here.
  await open('Meta+k');
  await page.keyboard.type('pba1234\n');
  await expect(page).toHaveURL(`/vehicle/${truck.id}`);

  await open();
  await page.keyboard.type('gye');
  await expect(dialog.getByRole('group', { name: 'Vehículos' })).toContainText('5 de 6');
  await box.fill('VEHICULO nuevo');
  await page.keyboard.press('Enter');
  await backOffice(page).box('Placa').fill('ABC-1');

  await open();
  await page.keyboard.press('Escape');
  await expect(backOffice(page).box('Placa')).toBeFocused();
  await open();
  await page.keyboard.type('inicio\n');
  await backOffice(page).confirm('Salir sin guardar');
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Inicio' })).toHaveAttribute(
    'aria-current',
    'page',
  );
});

test('a supervisor finds only what is theirs, and pages still when the server is silent @heavy', async ({
  page,
  company,
}) => {
  const { dialog, box, options, open, findsNothing } = quickSearch(page);
  const supervisor = await company.addMember(2, { name: 'Sara Mora', modules: { reports: false } });
  const fleet = await company.addFleet({ supervisorIds: [supervisor.id] });
  await company.addVehicle({ plateNumber: 'PBA-1', fleetId: fleet.id });
  await company.addVehicle({ plateNumber: 'PBA-2' });
  await company.addMember(3, { name: 'Omar Mora' });
  await enter(page, company, '/profile', supervisor);

  await open();
  await box.fill('pba');
  await expect(options).toHaveText([/PBA-1/]);
  await box.fill('mora');
  await expect(options).toHaveText([/Omar Mora/]);
  for (const closed of ['reportes', 'importar', 'planes', 'nuevo usuario']) await findsNothing(closed);

  await page.route('**/vehicle?*', (route) => route.abort());
  await box.fill('flotas');
  await expect(dialog.getByRole('alert')).toContainText('conexión');
  await expect(options).toHaveText([/Flotas/]);
});

test('on a phone a driver goes from the top bar to a new log for their vehicle @heavy', async ({
  page,
  company,
}) => {
  const { box, options, findsNothing } = quickSearch(page);
  const driver = await company.addMember(3, { name: 'Omar Mora' });
  await company.addVehicle({ plateNumber: 'PBA-1', operatorIds: [driver.id] });
  await company.addVehicle({ plateNumber: 'PBA-2' });
  await page.setViewportSize({ width: 360, height: 740 });
  await enter(page, company, '/profile', driver);

  await page.getByRole('banner').getByRole('button', { name: 'Buscar' }).click();
  await expect(options).toHaveText([/Combustible/, /Nuevo registro/, /Perfil/, /Empresa/]);
  await findsNothing('mora');
  await box.fill('pba');
  await expect(options).toHaveText([/PBA-1/]);
  await options.click();
  await expect(page.getByRole('heading', { name: 'PBA-1' })).toBeVisible();
  await expect(backOffice(page).box('Odómetro')).toBeVisible();
});
