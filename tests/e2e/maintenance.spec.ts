import { addDays, localDate } from '@/domain/calendar';
import { backOffice, enter, expect, test } from './back-office';

test('a tire takes a position once the last has come off, and its brand shows what it cost to run @heavy', async ({
  page,
  company,
}) => {
  const { box, button, row, act, confirm, dialog, panel } = backOffice(page);
  const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234', mileage: 55_000 });
  const fitting = { brand: 'Michelin', position: 'Front left', fittedOn: '2023-01-10' };
  await company.api.post(`${company.base}/tire`, {
    ...fitting,
    vehicleId: vehicle.id,
    fittedMileage: 10_000,
    cost: 120,
  });
  await enter(page, company, '/tire');
  await expect(row('Michelin')).toContainText(/Delantera izquierda.*45\.000/);
  await expect(button('Archivados')).toHaveCount(0);

  await act('Michelin', 'Registrar retiro');
  await dialog.getByLabel('Fecha de retiro').fill('2024-06-01');
  await box('Odómetro al retirar').fill('50000');
  await confirm('Guardar');
  await expect(row('Michelin')).toContainText('Retirada');
  await expect(panel('Comparación de marcas')).toContainText(/3,00.*1\.?000.*Duración promedio40\.000/);

  await page.goto(`/vehicle/${vehicle.id}`);
  await page.getByRole('tab', { name: 'Mantenimiento' }).click();
  await panel('Llantas').getByRole('link', { name: 'Nueva llanta' }).click();
  const position = page.getByRole('combobox', { name: 'Posición' });
  await page.getByRole('combobox', { name: 'Marca' }).fill('Pirelli');
  await position.fill('Delantera izq');
  await page.getByRole('option', { name: 'Delantera izquierda' }).click();
  await page.getByLabel('Fecha de montaje').fill('2024-05-01');
  await box('Odómetro al montar').fill('50000');
  await button('Guardar').click();
  await expect(position).toHaveAccessibleDescription(/ya tiene una llanta Michelin/);
  const fittedOn = page.getByLabel('Fecha de montaje');
  await fittedOn.fill(addDays(localDate(Date.now(), company.business.timeZone), 1));
  await button('Guardar').click();
  await expect(fittedOn).toHaveAccessibleDescription(/no puede estar en el futuro/);
  await fittedOn.fill('2024-06-01');
  await button('Guardar').click();
  await expect(page.getByText('Llanta creada')).toBeVisible();
  expect(await company.api.get(`${company.base}/tire?status=fitted`)).toMatchObject([
    { brand: 'Pirelli', position: 'frontLeft', distance: 5000 },
  ]);
});

test('an oil change falls overdue with a fuel log, shows on the vehicle list and home, and is recorded from there @heavy', async ({
  page,
  company,
  server,
  newDevice,
}) => {
  const { box, button, row, panel } = backOffice(page);
  const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234', mileage: 1000 });
  const last = {
    vehicleId: vehicle.id,
    changedOn: '2024-01-10',
    mileage: 1000,
    oilType: '15W-40',
    intervalDistance: 500,
  };
  await company.api.post(`${company.base}/oil-change`, last);
  await enter(page, company, '/vehicle');
  await expect(row('GSA-1234')).toContainText('Al día');
  await company.addFill(vehicle, 1600);
  await expect(row('GSA-1234')).toContainText('Vencido');

  await page.getByRole('navigation').getByRole('link', { name: 'Inicio' }).click();
  const pending = panel('Vencimientos');
  await expect(pending).toContainText(/GSA-1234.*100.km de exceso/);
  await pending.getByRole('link', { name: 'Registrar cambio de GSA-1234' }).click();
  await expect(page.getByRole('combobox', { name: 'Tipo de aceite' })).toHaveValue('15W-40');
  await box('Odómetro').fill('1600');
  await button('Guardar').click();
  await expect(page.getByText('Cambio de aceite registrado')).toBeVisible();
  await page.goto(`/vehicle/${vehicle.id}?tab=maintenance`);
  await expect(panel('Próximo cambio de aceite')).toContainText(/Faltan 500.km.*Al día/);

  const supervisor = await company.addMember(2, { modules: { oil: false } });
  await company.addFleet({ supervisorIds: [supervisor.id], vehicleIds: [vehicle.id] });
  const theirs = await (await newDevice({ baseURL: server.origin })).newPage();
  await enter(theirs, company, '/vehicle', supervisor);
  await expect(backOffice(theirs).row('GSA-1234')).toBeVisible();
  await expect(theirs.getByRole('columnheader', { name: 'Aceite' })).toHaveCount(0);
});
