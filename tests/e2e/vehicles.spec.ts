import { photoUpload } from '@tests/support/photos';
import { backOffice, enter, expect, test } from './back-office';

test('an administrator enters a vehicle through refusals, edits it and deletes it @heavy', async ({
  page,
  company,
}) => {
  const { box, button, choose, pick, panel, confirm } = backOffice(page);
  await company.addVehicle({ plateNumber: 'PBA-1000' });
  await company.addFleet({ fleetNumber: 'Norte' });
  await company.addMember(3, { name: 'Luis Paredes' });
  await enter(page, company, '/vehicle');
  await page.getByRole('link', { name: 'Nuevo vehículo' }).click();

  await button('Guardar').click();
  await expect(box('Número')).toBeFocused();
  await expect(page.getByText(/^Falta completar/)).toHaveText(['Falta completar «Número».']);

  await box('Placa').fill('pba 1000');
  await box('Número').fill('U-7');
  await box('Año').fill('1850');
  await page.getByRole('combobox', { name: 'Marca' }).fill('Toyo');
  await page.getByRole('option', { name: 'Toyota' }).click();
  await box('Modelo').fill('Hilux');
  await choose('Combustible', 'Diésel');
  await box('Capacidad del tanque').fill('mucho');
  await page.getByRole('slider').press('PageUp');
  await page.getByRole('slider').press('ArrowRight');
  await expect(box('Nivel de combustible')).toHaveValue('37,5');
  await pick('Flota', 'Norte');
  const [drivers] = await Promise.all([page.waitForRequest('**/user?*'), pick('Operadores', 'Luis Paredes')]);
  expect(Object.fromEntries(new URL(drivers.url()).searchParams)).toMatchObject({
    role: '3',
    pageSize: '10000',
    justBasicInfo: 'true',
  });
  const photo = page.getByRole('group', { name: 'Foto del tablero' }).getByLabel('Foto del tablero');
  await photo.setInputFiles({
    name: 'panel.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('not a photo'),
  });
  await expect(page.getByText('«Foto del tablero» debe ser una imagen')).toBeVisible();
  await photo.setInputFiles(await photoUpload());
  await expect(button('Cambiar')).toBeVisible();

  for (const [field, typed, message, mended] of [
    ['Capacidad del tanque', 'mucho', 'debe ser un número', '21,5'],
    ['Año', '1850', 'El año debe estar entre 1900', '2021'],
    ['Placa', 'pba 1000', 'Ya existe otro elemento', 'PBA-2000'],
  ]) {
    await button('Guardar').click();
    await expect(box(field)).toHaveAccessibleDescription(new RegExp(message));
    await expect(box(field)).toBeFocused();
    await expect(box(field)).toHaveValue(typed);
    await box(field).fill(mended);
  }
  await button('Cancelar').click();
  await confirm('Seguir editando');
  await button('Guardar').click();
  await expect(page.getByText('Vehículo creado')).toBeVisible();
  await expect(panel('Estado actual')).toContainText(/Unos 8,1\sL de 21,5\sL.*Norte.*Luis Paredes/);
  await page.getByRole('tab', { name: 'Datos' }).click();
  await button('Ampliar: Foto del tablero', panel('Fotos')).click();
  await confirm('Cerrar');

  await button('Editar').click();
  await box('Modelo').fill('Fortuner');
  const update = page.waitForRequest((request) => request.method() === 'PUT');
  await button('Guardar').click();
  expect((await update).postDataJSON()).toEqual({ model: 'Fortuner', version: expect.any(Number) });
  await page.getByRole('tab', { name: 'Historial' }).click();
  await expect(panel('Historial')).toContainText(/Modificación.*Modelo:Hilux.*Fortuner.*Creación/);

  const address = page.url();
  await button('Eliminar').click();
  await confirm('Eliminar');
  await expect(page.getByText('Vehículo eliminado')).toBeVisible();
  await expect(page).toHaveURL('/vehicle');
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'Página no encontrada' })).toBeVisible();
});

test('a list keeps its state in the URL and remembers its columns @heavy', async ({ page, company }) => {
  const { button, filterBy, rows } = backOffice(page);
  const fleet = await company.addFleet({ fleetNumber: 'Norte' });
  for (let index = 0; index < 14; index++) {
    const fleetId = index < 13 ? fleet.id : null;
    await company.addVehicle({
      plateNumber: `PBA-${100 + index}`,
      year: 2000 + index,
      brand: index ? 'Hino' : 'Ford',
      fleetId,
    });
  }
  await enter(page, company, '/vehicle?size=10&page=9');
  await expect(page.getByText('11–14 de 14')).toBeVisible();

  await page.getByRole('searchbox').fill('hino');
  await expect(page.getByText('1–10 de 13')).toBeVisible();
  await filterBy('Flota', 'Norte');
  await page.getByRole('columnheader', { name: 'Año' }).click();
  await expect(page).toHaveURL(/sort=year/);
  await page.getByRole('columnheader', { name: 'Año' }).click();
  await expect(rows.first()).toContainText('PBA-112');
  await button('Página siguiente').click();
  await button('Columnas y densidad').click();
  await page.getByRole('checkbox', { name: 'Modelo' }).uncheck();
  await page.getByRole('checkbox', { name: 'Capacidad del tanque' }).check();
  await button('Compacta').click();

  await page.reload();
  await expect(page).toHaveURL(`/vehicle?fleetId=${fleet.id}&q=hino&sort=-year&page=2&size=10`);
  await expect(rows).toHaveText([/PBA-102/, /PBA-101/]);
  await expect(page.getByRole('search')).toContainText('Norte');
  await expect(page.getByRole('columnheader', { name: 'Capacidad del tanque' })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Modelo' })).toHaveCount(0);
  await button('Columnas y densidad').click();
  await expect(button('Compacta')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button('Copiar el enlace de esta lista').click();
  await expect(page.getByText('Enlace copiado')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${page.url()}&business=${company.business.id}`,
  );

  await page.getByRole('searchbox').fill('tractor');
  await expect(page.getByText('Nada coincide')).toBeVisible();
  await expect(page.getByRole('searchbox')).toBeFocused();
  await button('Limpiar filtros').click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(page.getByText('1–10 de 14')).toBeVisible();
  await button('Filtrar por Combustible').click();
  for (const name of ['Diésel', 'Extra']) await page.getByRole('checkbox', { name, exact: true }).check();
  await button('Aplicar').click();
  await expect(page).toHaveURL(
    ({ searchParams }) => searchParams.getAll('fuelType').sort().join() === 'diesel,regular',
  );
});

test('bulk actions assign, archive and restore, and name the rows that fail @heavy', async ({
  page,
  company,
}) => {
  const { button, pick, select, confirm, row, rows, dialog } = backOffice(page);
  await company.addFleet({ fleetNumber: 'Norte' });
  const rosa = await company.addMember(3, { name: 'Rosa Mendoza' });
  await company.addMember(3, { name: 'Luis Paredes' });
  await company.addFill(await company.addVehicle({ plateNumber: 'AAA-1', operatorIds: [rosa.id] }), 1000);
  await company.addFill(await company.addVehicle({ plateNumber: 'AAA-2' }), 1000);
  await company.addVehicle({ plateNumber: 'AAA-3' });
  await enter(page, company, '/vehicle');

  await select('AAA-1', 'AAA-2');
  await button('Asignar: Flota').click();
  await dialog.getByRole('combobox').waitFor();
  await pick('Flota', 'Norte');
  await confirm('Asignar');
  await expect(row('Norte')).toHaveCount(2);
  await select('AAA-1', 'AAA-3');
  await button('Asignar: Operadores').click();
  await dialog.getByRole('combobox').waitFor();
  await pick('Operadores', 'Luis Paredes');
  await confirm('Asignar');
  await expect(rows).toHaveText([/Luis Paredes, Rosa Mendoza/, /Norte–/, /–Luis Paredes/]);

  await page.getByRole('checkbox', { name: 'Seleccionar todas las filas' }).check();
  await button('Eliminar o archivar').click();
  await expect(dialog).toContainText('Lo que tiene historial se archiva');
  await confirm('Eliminar');
  await expect(page.getByText('2 elementos archivados con su historial')).toContainText(
    '1 elemento eliminado',
  );
  await expect(page.getByText('Aún no hay nada aquí')).toBeVisible();

  await company.addVehicle({ plateNumber: 'aaa 2' });
  await button('Archivados').click();
  await select('AAA-1', 'AAA-2');
  await button('Restaurar').click();
  await button('Restaurar', dialog).click();
  await expect(dialog.getByRole('listitem')).toHaveText([/^AAA-2: Ya existe otro elemento/]);
  await confirm('Listo');
  await expect(rows).toHaveText([/AAA-2/]);
});

test('a plan’s limit prompts an upgrade and leaves the form as typed @heavy', async ({ page, company }) => {
  const { box, button, dialog } = backOffice(page);
  await company.api.put(`${company.base}/subscription`, { plan: 'free', period: 'monthly' });
  for (const fleetNumber of ['Norte', 'Sur']) await company.addFleet({ fleetNumber });
  await enter(page, company, '/vehicle/fleet/new');
  await box('Número de flota').fill('Costa');
  await button('Guardar').click();
  await expect(dialog).toContainText('Alcanzaste el límite permitido en tu plan actual. Flotas: hasta 2.');
  await dialog.press('Escape');
  await expect(box('Número de flota')).toHaveValue('Costa');
});

test('a phone gets cards and date filters, and never the grid @heavy', async ({ page, company }) => {
  const { button, choose } = backOffice(page);
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.setViewportSize({ width: 360, height: 740 });
  await company.addFill(await company.addVehicle({ plateNumber: 'AAA-1' }), 1000);
  await enter(page, company, '/fuel');
  const cards = page.getByRole('list', { name: 'Combustible' }).getByRole('listitem');
  await expect(cards).toHaveText([/AAA-1/]);

  await button('Filtros').click();
  await choose('Periodo', 'Año anterior');
  await expect(page.getByText('Nada coincide')).toBeVisible();
  await choose('Periodo', 'Personalizado');
  await page.getByLabel('Desde').fill('2999-01-01');
  await expect(page.getByText('La fecha inicial no puede ser posterior a la final.')).toBeVisible();
  await choose('Periodo', 'Mes actual');
  await expect(cards).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(scripts.filter((url) => /list-page|row-grid/.test(url))).toEqual([
    expect.stringContaining('list-page'),
  ]);
});
