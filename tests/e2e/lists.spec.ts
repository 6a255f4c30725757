import { createStaffedCompany } from '@tests/support/company';
import { backOffice, enter, expect, test } from './back-office';

test('a list is filtered by chips, totalled, arranged, and saved as a view that each sees in their own scope', async ({
  page,
  server,
  newDevice,
}) => {
  const { button, box, dialog, rows, confirm } = backOffice(page);
  const company = await createStaffedCompany(server.origin);
  const { vehicle, otherVehicle, supervisor } = company;
  await company.api.put(`${company.base}/vehicle/${otherVehicle.id}`, { brand: 'Hino' });
  const spend = (totalExpense: number) => ({ fuelCost: totalExpense / 10, totalExpense });
  await company.addFill(vehicle, 1000, 10, spend(20));
  await company.addFill(vehicle, 1200, 10, spend(30.5));
  await company.addFill(otherVehicle, 500, 10, spend(40));
  const total = page
    .getByRole('group', { name: 'Totales de todo el filtro' })
    .getByRole('group', { name: 'Total', exact: true });

  await enter(page, company, '/fuel?totalExpense_gte=35&colour=red');
  await expect(rows).toHaveCount(1);
  await expect(page.getByRole('alert').filter({ hasText: 'colour=red' })).toBeVisible();
  await button('Quitar').click();
  await page.getByRole('button', { name: /^Total: ≥ 35,00/ }).click();
  await box('Como mínimo').fill('treinta');
  await button('Aplicar').click();
  await expect(box('Como mínimo')).toHaveAttribute('aria-invalid', 'true');
  await box('Como mínimo').fill('30,5');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/fuel?totalExpense_gte=30.5');
  await expect(total).toHaveText(/^70,50/);

  await button('Añadir filtro').click();
  await dialog.getByRole('combobox').fill('marca');
  await page.getByRole('option', { name: 'Vehículo › Marca' }).click();
  await box('Texto').fill('hin');
  await button('Aplicar').click();
  await expect(total).toHaveText(/^40,00/);
  await button('Quitar el filtro: Vehículo › Marca').click();

  await button('Columnas y densidad').click();
  await button('Subir: Vehículo').click();
  await page.keyboard.press('Escape');
  const header = page.getByRole('columnheader', { name: 'Vehículo' });
  const widthOf = async (column: typeof header) => Math.round((await column.boundingBox()).width);
  const before = await widthOf(header);
  await header.locator('.MuiDataGrid-columnSeparator').hover();
  await page.mouse.down();
  await page.mouse.move((await header.boundingBox()).x + before + 90, 0, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => widthOf(header)).toBeGreaterThan(before + 60);
  const width = await widthOf(header);

  await button('Vistas').click();
  await page.getByRole('menuitem', { name: 'Guardar como vista nueva' }).click();
  await dialog.getByRole('textbox').fill('<b>Caras</b>');
  await dialog.getByRole('checkbox').check();
  await confirm('Guardar');
  await expect(button('<b>Caras</b>')).toBeVisible();

  const theirs = await (await newDevice()).newPage();
  await enter(theirs, company, `/fuel?view=${new URL(page.url()).searchParams.get('view')}`, supervisor);
  await expect(backOffice(theirs).rows).toHaveText([/30,50/]);
  const first = theirs.getByRole('columnheader').filter({ hasText: /\w/ }).first();
  await expect(first).toHaveText('Vehículo');
  await expect.poll(() => widthOf(first)).toBe(width);
});

test('on a phone, a view says what it names that is gone or not the viewer’s to read @heavy', async ({
  page,
  server,
}) => {
  const { button } = backOffice(page);
  const company = await createStaffedCompany(server.origin);
  await company.api.post(`${company.base}/view`, {
    ...{ resource: 'users', name: 'Sin correo', shared: true },
    filters: { email_null: true, name_contains: 'omar', 'custom.shift': 'A' },
    columns: [{ name: 'name' }, { name: 'username' }],
  });
  await page.setViewportSize({ width: 360, height: 740 });
  await enter(page, company, '/user', company.supervisor);
  await button('Filtros').click();
  await button('Vistas').click();
  await page.getByRole('menuitem', { name: 'Sin correo' }).click();
  await expect(page.getByRole('alert')).toHaveText([
    /email_null=true — tu rol no puede ver esto.*custom\.shift=A — no se conoce aquí/,
    /columnas .*: Nombre de usuario$/,
  ]);
  await expect(button('Nombre: contiene «omar»')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.goto('/reports?totalExpense_gte=100&from=today-29d');
  await expect(page.getByRole('alert').getByRole('listitem')).toHaveText([/^totalExpense_gte=100/]);
});
