import { PASSWORD } from '@tests/support/company';
import { backOffice, enter, expect, test } from './back-office';

test('the history names a handover’s owners, and a warning all its rows @heavy', async ({
  page,
  company,
}) => {
  const { api, base } = company;
  const { button, panel, row } = backOffice(page);
  const heir = await company.addMember(1, { name: 'Eva Ríos' });
  await company.addVehicle({ plateNumber: 'ABC-1' });
  await api.post(`${base}/handover`, { userId: heir.id, currentPassword: PASSWORD });

  await enter(page, company, base);
  const history = panel('Historial');
  await expect(history).toContainText('Traspaso de la empresa');
  await expect(history).toContainText(/Propietario:Ana Mora.*Eva Ríos/);

  const lines = Array.from(
    { length: 23 },
    (_, at) => `ABC-1,2025-03-${at + 1},40,50,${at ? 'Nadie' : 'Otro'}`,
  );
  await page.goto('/import?resource=fuel-logs');
  await page.locator('input[type=file]').setInputFiles({
    name: 'cargas.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['Placa,Fecha,Litros,Total,Conductor', ...lines].join('\n')),
  });
  await button('Siguiente').click();
  await expect(row('No encontramos').last()).toContainText(/^3–24/);
});
