import { backOffice, enter, expect, test } from './back-office';
import { pump, test as pumpTest } from './pump';

test('an administrator adds a cost centre and a field of their own, fills them in, and finds them again @heavy', async ({
  page,
  company,
}) => {
  const { button, box, field, choose, confirm, panel, row, act } = backOffice(page);
  const { id } = await company.addVehicle({ plateNumber: 'PBA-1234' });
  const label = '<b>{{x}} $t(common.yes)';
  await enter(page, company, `/business/${company.business.id}`);
  await button('Añadir centro de costo').click();
  await box('Centros de costo').fill('Ventas\n\ncommon.yes\n');
  await confirm('Guardar');
  await page.getByRole('link', { name: 'Administrar campos' }).click();
  await expect(row('Centro de costo')).toHaveCount(2);

  await page.goto('/custom-field/new');
  await box('Nombre').fill(label);
  await choose('Se añade a', 'Vehículos');
  await choose('Tipo', 'Número');
  await field('Obligatorio').check();
  await button('Guardar').click();
  await expect(page.getByRole('heading', { name: label })).toBeVisible();

  await page.goto(`/vehicle/${id}/edit`);
  await box(label).waitFor();
  await choose('Centro de costo', 'common.yes');
  await button('Guardar').click();
  await expect(page.getByText(`Falta completar «${label}».`)).toBeVisible();
  await box(label).fill('-12,5');
  await button('Guardar').click();
  await expect(page).toHaveURL(`/vehicle/${id}`);
  const { custom } = await company.api.get(`${company.base}/vehicle/${id}`);
  expect(custom).toEqual({ costCentre: 'common.yes', bXTCommonYes: -12.5 });
  await page.getByRole('tab', { name: 'Datos' }).click();
  await expect(panel('Datos')).toContainText(`${label}-12,5`);
  await page.getByRole('tab', { name: 'Historial' }).click();
  await expect(panel('Historial')).toContainText(/Centro de costo:.*common\.yes/);

  await company.addVehicle();
  await page.goto('/vehicle?custom.costCentre=common.yes');
  await expect(backOffice(page).rows).toHaveCount(1);
  await expect(row('PBA-1234')).toContainText('common.yes');

  await page.goto('/custom-field');
  await act(label, 'Eliminar');
  await expect(page.getByRole('dialog')).toContainText('se puede restaurar');
  await confirm('Eliminar');
  await page.goto('/custom-field?archived=true');
  await expect(row(label)).toBeVisible();
});

pumpTest(
  'a driver fills them in with no signal, and the log keeps what is archived meanwhile @heavy',
  async ({ page, context, depot }) => {
    const { api, base, truck } = depot;
    const { box, button, heading, logIn, pickTruck, enterFill } = pump(page);
    const centre = {
      key: 'centre',
      label: 'Centro',
      kind: 'choice',
      options: ['Ventas', 'Obras'],
      required: true,
    };
    for (const resource of ['vehicles', 'fuel-logs'])
      await api.post(`${base}/custom-field`, { ...centre, resource });
    const job = await api.post(`${base}/custom-field`, {
      resource: 'fuel-logs',
      label: 'Orden',
      kind: 'text',
      required: true,
    });
    await api.post(`${base}/custom-field`, { resource: 'fuel-logs', label: 'Entrega', kind: 'date' });
    await api.put(`${base}/vehicle/${truck.id}`, { custom: { centre: 'Obras' } });
    await page.goto('/fuel/new');
    await logIn(depot.driver);
    await pickTruck();
    await expect(page.getByRole('combobox', { name: 'Centro' })).toHaveText('Obras');

    await context.setOffline(true);
    await enterFill(1300);
    await page.getByLabel('Entrega').fill('2025-02-03');
    await button('Guardar').click();
    await expect(page.getByText('Falta completar «Orden».')).toBeVisible();
    await box('Orden').fill('OT-7');
    await button('Guardar').click();
    await expect(heading('Guardado en este dispositivo')).toBeVisible();

    await api.delete(`${base}/custom-field/${job.id}`);
    await context.setOffline(false);
    await expect
      .poll(depot.logs, { timeout: 30_000 })
      .toMatchObject([{ custom: { centre: 'Obras', orden: 'OT-7', entrega: '2025-02-03' } }]);
  },
);
