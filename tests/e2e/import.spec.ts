import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { book } from '@tests/support/imports';
import { csvRows } from '@tests/support/sheets';
import { backOffice, enter, expect, test } from './back-office';

const upload = (page: Page, name: string, lines: string[]) =>
  page
    .getByLabel('Archivo', { exact: true })
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) });

async function downloadBy(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await download.path());
}

const figure = (page: Page, name: string) =>
  page.getByRole('definition').and(page.getByLabel(name, { exact: true }));

const STATEMENT = [
  'Placa;Fecha;Odómetro (km);Litros;Zeta',
  'ABC-1;03/04/2025;1000;40,5;50,63',
  'ABC-1;05/04/2025;1400;20;25,00',
  'ABC-1;06/04/2025;1500;mucho;12,50',
  'XYZ-9;07/04/2025;9000;30;37,50',
];

test('a statement is mapped, previewed, imported without its bad row, exported and undone', async ({
  page,
  company,
}) => {
  const { button, choose, row, rows, panel, confirm } = backOffice(page);
  await company.addVehicle({ plateNumber: 'ABC-1' });
  await enter(page, company, '/fuel');
  await page.getByRole('link', { name: 'Importar' }).click();
  await upload(page, 'abril.csv', STATEMENT);
  const tax = page.getByRole('checkbox', { name: /no trae el impuesto/ });
  async function settleColumns() {
    await choose('Importar «Zeta» como', 'Total *');
    await button('Día/mes/año').click();
  }
  await settleColumns();
  await tax.check();
  await button('Atrás').click();
  await upload(page, 'abril.csv', STATEMENT);

  await expect(button('Siguiente')).toBeDisabled();
  await settleColumns();
  await expect(tax).toBeChecked();
  await page.getByRole('checkbox', { name: 'Crear el vehículo que falta' }).check();
  await button('Siguiente').click();

  await expect(figure(page, 'Por importar')).toHaveText('3');
  await expect(figure(page, 'Combustible')).toHaveText('90,5 L');
  await expect(figure(page, 'Gasto')).toContainText('113,13');
  await expect(panel('Errores').getByRole('cell')).toHaveText(['4', 'Litros', 'mucho', /número/]);
  await expect(panel('Primeras filas')).toContainText('3 abr 2025, 12:00');
  await expect(panel('Primeras filas')).toContainText('6,60');
  const rejected = (await downloadBy(page, button('Descargar filas rechazadas'))).toString();
  expect(rejected).toContain('mucho');
  expect(rejected).not.toContain('XYZ-9');
  await expect(button('Importar 3 filas')).toBeDisabled();
  await page.getByRole('checkbox', { name: 'Dejar fuera la fila con errores' }).check();
  await button('Importar 3 filas').click();
  await expect(page.getByText('Se importaron 3 filas.')).toBeVisible();

  await button('Importar otro archivo').click();
  await upload(page, 'mayo.csv', STATEMENT);
  await expect(page.getByText('Columnas como la última vez')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Importar «Zeta» como' })).toHaveText(/^Total/);
  await expect(tax).toBeChecked();

  await page.goto('/fuel?q=ABC-1');
  await expect(rows).toHaveCount(2);
  await button('Exportar').click();
  const exported = await downloadBy(page, page.getByRole('menuitem', { name: 'CSV', exact: true }));
  expect(csvRows(exported, ';').map((log) => log['Cantidad (l)'])).toEqual(['20', '40,5']);

  await page.getByRole('link', { name: 'Importar' }).click();
  await button('Deshacer: abril.csv').click();
  await confirm('Deshacer');
  await expect(row('abril.csv')).toContainText('Deshecha');
  expect(await company.api.get(`${company.base}/vehicle/fuel-log`)).toEqual([]);
});

test('imported users get their links, and the owner takes the whole business away @heavy', async ({
  page,
  company,
}) => {
  const { button, dialog, panel } = backOffice(page);
  await enter(page, company, '/import?resource=users');
  const template = (await downloadBy(page, button('Plantilla CSV'))).toString().trimEnd();
  await upload(page, 'usuarios.csv', [template, 'Inés Núñez;;ines.nunez;Operador;;;']);
  await button('Siguiente').click();
  await button('Importar una fila').click();
  await expect(panel('Enlaces para elegir contraseña')).toContainText('ines.nunez');
  const [, token] =
    /\/reset-password\?(\S+)/.exec((await downloadBy(page, button('Descargar los enlaces'))).toString()) ??
    [];
  expect(await company.api.post('/auth/verify-token', { token })).toBe(true);

  await page.goto(`/business/${company.business.id}`);
  await expect(button('Descargar todo', panel('Tus datos'))).toBeVisible();
  await button('Eliminar empresa').click();
  const archive = unzipSync(await downloadBy(page, button('Descargar todo', dialog)));
  expect(Buffer.from(archive['data/users.jsonl'] ?? []).toString()).toContain('Inés Núñez');
});

test('a workbook’s sheets are chosen, and the preview tells what it leaves out @heavy', async ({
  page,
  company,
}) => {
  const { button, panel } = backOffice(page);
  await company.addVehicle({ plateNumber: 'ABC-1' });
  const header = 'Fecha,Placa,Litros,Total,Zeta';
  const buffer = book(
    {
      Enero: `${header}\n2025-01-14,ABC-1,40,60,x\n2025-01-24,ABC-1,41,61,y\nTOTAL,,81,131`,
      Febrero: `${header}\n2025-02-14,ABC-1,42,62,z`,
      Marzo: `${header}\n2025-03-14,ABC-1,43,63,z`,
    },
    { type: 'ods' },
  );
  await enter(page, company, '/import?resource=fuel-logs');
  await page.getByLabel('Archivo', { exact: true }).setInputFiles({ name: '2025.ods', mimeType: '', buffer });
  await page.getByRole('checkbox', { name: 'Marzo' }).uncheck();
  await button('Siguiente').click();

  await expect(figure(page, 'Por importar')).toHaveText('3');
  await expect(panel('Los totales del archivo')).toContainText(/Coincide.*Difiere en \D*10/);
  await expect(panel('Queda fuera').getByRole('listitem')).toHaveText(['Marzo · Sin marcar', 'Zeta']);
  await expect(panel('Queda fuera').getByRole('cell')).toHaveText(['Enero', '4', /^TOTAL/, /totales/]);
  await button('Importar 3 filas').click();
  await expect(page.getByText('Se importaron 3 filas.')).toBeVisible();
});
