import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sendImport, storedLogs } from '@tests/support/imports';
import { authorised, sriInvoice } from '@tests/support/invoices';
import { seriousViolations } from './axe';
import { backOffice, enter, expect, test } from './back-office';

const LOGS = `Plate,Date,Odometer (km),Litres,Total,Payment
ABC-1,2025-03-01 09:00,1000,40,50,Card
ABC-1,2025-03-05 09:00,1400,50,62.5,Card
ABC-1,2025-03-09 09:00,1800,42,52.5,Card
ABC-1,2025-03-14 09:00,2200,36,45,Card`;

const STATEMENT = `Card number,Plate,Date,Product,Litres,Total,Billed
7083050012345678,ABC-1,2025-03-01 09:05,Diesel,40,50,49
7083050012345678,ABC-1,2025-03-05 09:05,Diesel,40,50,49
7083050012345678,ABC-1,2025-03-12 09:05,Diesel,42,52.5,52.5
7083050012345678,ABC-1,2025-03-20 23:40,Diesel,56,70,70
7083050012345678,ABC-1,2025-03-22 10:00,Car wash,,8,8
7083050087654321,QRS-7,2025-03-31 10:00,Diesel,24,30,30`;

test('a statement is taken, explained, settled from the keyboard until it can be paid, and undone', async ({
  page,
  company,
}) => {
  const { button, dialog, panel, menuLink } = backOffice(page);
  await company.addVehicle({ plateNumber: 'ABC-1' });
  await company.addVehicle({ plateNumber: 'XYZ-9' });
  await sendImport(company, LOGS);
  const cards = page.getByRole('article');
  const answer = panel('Cuenta').getByRole('status');
  const press = async (key: string, onCardWith: RegExp) => {
    await expect(cards.first()).toContainText(onCardWith);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expect(cards.first()).toBeFocused();
    await page.keyboard.press(key);
  };

  await enter(page, company, '/statements');
  await expect(page.getByRole('heading', { name: 'Revisa la cuenta antes de pagarla' })).toBeVisible();

  // Someone takes it for a file of logs, and is offered the right way.
  await page.goto('/import?resource=fuel-logs');
  const file = { name: 'marzo.csv', mimeType: 'text/csv', buffer: Buffer.from(STATEMENT) };
  await page.getByLabel('Archivo', { exact: true }).setInputFiles(file);
  await button('Subir como estado de cuenta').click();
  await expect(page).toHaveURL(/resource=charges/);
  await button('Siguiente').click();
  await page.getByRole('button', { name: /^Importar 6/ }).click();

  await expect(answer).toHaveText('Aún no se puede pagar');
  await expect(panel('Cuenta')).toContainText(/165,00\s\$ en duda/);
  await expect(panel('Cuenta')).toContainText('258,50');
  await expect(panel('Cuenta').getByRole('listitem')).toHaveText([
    /Coinciden50,00/,
    /Difieren50,00/,
    /Sin registro152,50/,
    /Otras compras8,00/,
    /Ajustes-2,00/,
  ]);
  await expect(
    page.getByRole('navigation').getByRole('img', { name: '4 cargos por resolver' }),
  ).toBeVisible();
  expect(await seriousViolations(page)).toEqual([]);

  await press('r', /70,00.*en duda/);
  await dialog.getByRole('textbox').fill('Bidón para la planta');
  await page.keyboard.press('Enter');

  await press('l', /Sin cargo.*52,50/);
  await expect(dialog.getByRole('radio', { name: /12 mar 2025/ })).toBeChecked();
  await page.keyboard.press('Enter');

  await press('a', /Sin cargo.*45,00/);
  // Undoing brings the focus back with the card, so the next key does not decide on another.
  await press('z', /QRS-7/);
  await press('a', /Sin cargo.*45,00/);
  await press('n', /QRS-7/);
  await dialog.getByRole('combobox').fill('XYZ');
  await page.getByRole('option', { name: 'XYZ-9' }).click();
  await button('Confirmar', dialog).click();
  await press('m', /XYZ-9/);

  const totals = async () =>
    (await storedLogs(company)).map((log: { totalExpense: number }) => log.totalExpense);
  await press('t', /12,50\s\$ más de lo que se cobró/);
  await expect(answer).toHaveText('Se puede pagar');
  expect(await totals()).toEqual([50, 50, 52.5, 45, 30]);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.keyboard.press('z');
  await press('a', /12,50\s\$ más de lo que se cobró/);
  await expect(answer).toHaveText('Se puede pagar');
  expect(await totals()).toEqual([50, 62.5, 52.5, 45, 30]);

  await page.getByRole('button', { name: /^Explicados/ }).click();
  await cards.filter({ hasText: 'Diferencia aceptada' }).getByRole('link').last().click();
  await expect(panel('Cobrado y registrado')).toContainText('345678');
  await button('Reabrir').click();
  await expect(panel('Cobrado y registrado')).toContainText('Difiere');
  await page.goBack();

  await button('Deshacer: marzo.csv').click();
  await button('Deshacer', dialog).click();
  await expect(page.getByRole('heading', { name: 'Revisa la cuenta antes de pagarla' })).toBeVisible();
  await expect(menuLink('Estados de cuenta')).toBeVisible();
  expect(await totals()).toEqual([50, 62.5, 52.5, 45, 30]);
});

test('a dropped folder of invoices is taken but for its bad one, logged at once, and read by an accountant @heavy', async ({
  page,
  company,
  newDevice,
  server,
}, testInfo) => {
  const { button, dialog, panel } = backOffice(page);
  await company.addVehicle({ plateNumber: 'PBA-123', fuelType: 'regular' });
  const folder = testInfo.outputPath('marzo');
  await mkdir(join(folder, 'norte'), { recursive: true });
  await writeFile(join(folder, '107.xml'), sriInvoice());
  await writeFile(join(folder, '107.pdf'), '%PDF-1.4');
  await writeFile(
    join(folder, 'norte/108.xml'),
    authorised(sriInvoice({ sequence: 108, date: '20/03/2025' })),
  );
  await writeFile(join(folder, 'cortada.xml'), sriInvoice({ sequence: 109 }).slice(0, 600));

  await enter(page, company, '/statements');
  await expect(page.getByRole('heading', { name: 'Revisa la cuenta antes de pagarla' })).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const drag = { x: 700, y: 400, data: { items: [], files: [folder], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, ...drag });
  await expect(page.getByRole('row').filter({ hasText: 'cortada.xml' })).toBeVisible();
  await page.getByLabel('Omitir la factura con errores').check();
  await page.getByRole('button', { name: /^Importar 2/ }).click();
  await page.getByRole('link', { name: 'Revisar la cuenta' }).click();

  const answer = panel('Cuenta').getByRole('status');
  await expect(answer).toHaveText('Aún no se puede pagar');
  await expect(panel('Cuenta').getByRole('listitem')).toHaveText([/Sin registro20,00/]);

  const books = await (await newDevice({ baseURL: server.origin })).newPage();
  await enter(books, company, '/statements', await company.addMember(4));
  await expect(books.getByRole('article')).toHaveCount(2);
  await expect(books.getByRole('button', { name: /Crear|Vincular|Explicar|Deshacer|Subir/ })).toHaveCount(0);

  await page.getByRole('button', { name: /^Sin registro/ }).click();
  await button('Crear todos los registros').click();
  await dialog.locator('[type=submit]').click();
  await expect(answer).toHaveText('Se puede pagar');
  expect(await storedLogs(company)).toMatchObject([
    { totalExpense: 10, tax: 1.07, billing: 'matched' },
    { totalExpense: 10, tax: 1.07, billing: 'matched' },
  ]);
});
