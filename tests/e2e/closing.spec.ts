import { backOffice, enter, expect, test } from './back-office';

test('a month is closed, takes a late log beside its figures, and is reopened with a reason', async ({
  page,
  company,
}) => {
  const { button, box, dialog } = backOffice(page);
  const vehicle = await company.addVehicle();
  const log = await company.addFill(vehicle, 1000, 40, { occurredAt: '2024-05-03T15:00:00Z', tax: 5 });
  await company.api.post(`${company.base}/charge`, {
    occurredAt: '2024-05-12T15:00:00Z',
    vehicleId: vehicle.id,
    total: 77,
  });
  await enter(page, company, '/closing?month=2024-05');
  await expect(page.getByRole('region', { name: 'Pendientes' })).toContainText('77,00');

  await button('Cerrar mayo de 2024').click();
  await expect(dialog).toContainText('Queda 1 pendiente.');
  await button('Cerrar el mes').click();
  await expect(page.getByText('Cerrado por Ana Mora')).toBeVisible();
  const download = page.waitForEvent('download');
  await button('Descargar Excel').click();
  expect((await download).suggestedFilename()).toMatch(/^Cierre-de-mes_.*_2024-05\.xlsx$/);

  await company.addFill(vehicle, 1400, 20, { occurredAt: '2024-05-20T15:00:00Z' });
  await page.goto(`/fuel/${log.id}`);
  await expect(page.getByText('Mes cerrado', { exact: true })).toBeVisible();
  await page.goto('/closing?month=2024-05');
  const logged = page.getByRole('region', { name: 'Registrado en mayo de 2024' });
  await expect(page.getByRole('region', { name: 'Llegó después del cierre' })).toContainText('25,00');
  await expect(logged).toContainText('50,00');

  await button('Reabrir').click();
  await button('Reabrir', dialog).click();
  await expect(box('Motivo')).toHaveAttribute('aria-invalid', 'true');
  await box('Motivo').fill('Faltaba una carga');
  await button('Reabrir', dialog).click();
  await expect(logged).toContainText('75,00');
  await expect(page.getByRole('region', { name: 'Cierres anteriores' })).toContainText('Faltaba una carga');
});
