import { addDays, addMonths, DAY, localDate } from '@/domain/calendar';
import { backOffice, enter, expect, test } from './back-office';

test('a reminder is added on its vehicle, marked as done from the due list, and opened again @heavy', async ({
  page,
  company,
}) => {
  const { box, button, choose, confirm, dialog, panel } = backOffice(page);
  const today = localDate(Date.now(), company.business.timeZone);
  const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234', mileage: 59_400 });
  await enter(page, company, `/vehicle/${vehicle.id}`);
  await panel('Vencimientos').getByRole('link', { name: 'Nuevo recordatorio' }).click();
  await expect(page.getByRole('heading', { name: 'Nuevo recordatorio' })).toBeVisible();
  await choose('Tipo', 'Mantenimiento');
  await button('Guardar').click();
  await expect(page.getByLabel('Vence el')).toHaveAccessibleDescription(/una fecha, una lectura o ambas/);
  await box('Vence a los').fill('60000');
  await box('Cada').fill('10000');
  await box('Cada cuántos meses').fill('6');
  await button('Guardar').click();
  await expect(page.getByRole('heading', { name: 'Mantenimiento', level: 1 })).toBeVisible();

  await page.getByRole('navigation').getByRole('img', { name: '1 vencimiento' }).click();
  await expect(page.getByRole('list', { name: 'Vencimientos' })).toContainText(/GSA-1234.*Faltan 600.km/);
  await button('Marcar como hecho: Mantenimiento, GSA-1234').click();
  await box('Odómetro').fill('595000');
  await button('Marcar como hecho', dialog).click();
  await expect(dialog).toContainText(/pero GSA-1234/);
  await box('Odómetro').fill('59500');
  await box('Costo').fill('180');
  await confirm('Marcar como hecho');
  await expect(page.getByText(/Próximo vencimiento: .* o 69\.500.km/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Nada por vencer' })).toBeVisible();
  const stored = () => company.api.get(`${company.base}/reminder?sort=createdAt`);
  const [done, next] = await stored();
  expect([done, next]).toMatchObject([{ doneOn: today, cost: 180 }, { dueOn: addMonths(today, 6) }]);

  await page.goto(`/reminder/${done.id}`);
  await button('Marcar como pendiente').click();
  await confirm('Confirmar');
  await expect(button('Marcar como hecho')).toBeVisible();
  expect(await stored()).toMatchObject([{ status: 'open', dueMileage: 60_000 }]);
});

test('the fuel list says where, at what price and why, and the pages of its vehicle and operator add up @heavy', async ({
  page,
  company,
}) => {
  const { panel, rows } = backOffice(page);
  const operator = await company.addMember(3);
  const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234' });
  // The last is more than the tank holds.
  for (const [index, amount] of [40, 70].entries()) {
    const occurredAt = new Date(Date.now() - (22 - 2 * index) * DAY).toISOString();
    await company.addFill(vehicle, 1000 + 400 * index, amount, {
      occurredAt,
      responsibleId: operator.id,
      station: 'Norte',
    });
  }
  await enter(page, company, '/fuel');
  await expect(rows.first()).toContainText(
    /Luis Vera.*Norte.*Diésel.*1,250.\$\/L.*Por revisar.*Supera el tanque/i,
  );

  await page.goto(`/user/${operator.id}`);
  await expect(panel('Últimos 90 días, frente a los demás')).toContainText(/Con alertas: 1 de 2.*137,50/);
  await page.goto(`/vehicle/${vehicle.id}`);
  await expect(panel('Lo que cuesta')).toContainText(/en 12 meses137,50/);
  await expect(panel('Vencimientos')).toContainText('20 días sin registros');
});

test('an operator sees what is due on the vehicle, also when the list can no longer be read @heavy', async ({
  page,
  company,
}) => {
  const operator = await company.addMember(3);
  const vehicle = await company.addVehicle({ plateNumber: 'GSA-1234', operatorIds: [operator.id] });
  const dueOn = addDays(localDate(Date.now(), company.business.timeZone), -3);
  await company.api.post(`${company.base}/reminder`, { vehicleId: vehicle.id, kind: 'insurance', dueOn });
  const [label] = await company.api.post(`${company.base}/label`, { vehicleIds: [vehicle.id] });
  await enter(page, company, '/fuel', operator);
  await page.goto(`/q/${label.token}`);
  const note = page.getByRole('button', { name: /Seguro.*3 días de retraso/ });
  await expect(note).toBeVisible();

  await page.route('**/api/business/*/due*', (route) => route.abort());
  await page.reload();
  await note.click();
  await expect(page.getByRole('dialog')).toContainText(/GSA-1234.*Seguro.*Vencido/);
});
