import { backOffice, enter, expect, test } from './back-office';

test('another user’s changes reach an open grid, and a burst causes few refetches @heavy', async ({
  page,
  company,
}) => {
  const { rows } = backOffice(page);
  const supervisor = await company.addMember(2, { name: 'Marco Villacís' });
  const fleet = await company.addFleet({ fleetNumber: 'Norte', supervisorIds: [supervisor.id] });
  await enter(page, company, '/vehicle', supervisor);
  await company.addVehicle({ plateNumber: 'AAA-0', fleetId: fleet.id });
  await expect(rows).toHaveCount(1);
  await company.api.put(`${company.base}/vehicle/fleet/${fleet.id}`, { fleetNumber: 'Sierra' });
  await expect(rows).toHaveText([/Sierra/]);

  let refetches = 0;
  page.on('request', (request) => (refetches += Number(/\/vehicle\?/.test(request.url()))));
  await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      company.addVehicle({ plateNumber: `BBB-${index}`, fleetId: fleet.id }),
    ),
  );
  await expect(rows).toHaveCount(21);
  expect(refetches).toBeLessThanOrEqual(4);
});

test('two people editing one row get a conflict, and neither loses anything @heavy', async ({
  page,
  company,
}) => {
  const { box, button, panel } = backOffice(page);
  const vehicle = await company.addVehicle({
    plateNumber: 'AAA-1',
    vehicleNumber: 'U-1',
    model: 'Hilux',
    year: 2018,
  });
  await enter(page, company, `/vehicle/${vehicle.id}/edit`);
  await box('Modelo').fill('Mío');
  await box('Número').fill('U-2');
  await company.api.put(`${company.base}/vehicle/${vehicle.id}`, {
    model: 'Suyo',
    year: 2020,
    vehicleNumber: 'U-3',
  });

  await button('Guardar').click();
  const conflict = page.getByRole('alert').filter({ hasText: 'Otra persona cambió este elemento' });
  await expect(conflict.getByRole('listitem')).toHaveText([/U-3/, 'Año:2020', /Suyo/]);
  await expect(box('Modelo')).toHaveValue('Mío');
  await expect(box('Año')).toHaveValue('2020');
  await button('Usar su valor', conflict.getByRole('listitem').first()).click();
  await button('Guardar').click();
  await page.getByRole('tab', { name: 'Datos' }).click();
  await expect(panel('Datos')).toContainText(/NúmeroU-3Año2020.*ModeloMío/);
});
