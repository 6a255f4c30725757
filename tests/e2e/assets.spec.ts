import { backOffice, enter } from './back-office';
import { expect, pump, test } from './pump';

const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString();

test('a phone logs hours, kWh, AdBlue, miles and a meterless tank, some of them with no signal @heavy', async ({
  page,
  context,
  depot,
}) => {
  const { api, base, driver } = depot;
  const add = (fields: object) => depot.addVehicle({ operatorIds: [driver.id], ...fields });
  const bare = { plateNumber: null, year: null, fuelGaugePercent: null, fuelTankCapacity: null };
  const digger = await add({ ...bare, vehicleNumber: 'Excavadora 7', meter: 'hours' });
  await add({ ...bare, vehicleNumber: 'Tanque del patio', meter: 'none' });
  await add({ plateNumber: 'EV-100', fuelType: 'electric' });
  await add({ plateNumber: 'MI-200', meterUnit: 'mi', mileage: 1609.344 });
  await depot.addFill(digger, 100, 150, { station: 'Primax Norte', occurredAt: YESTERDAY });
  await depot.addFill(depot.truck, 1000, 8, { fuelType: 'adblue', fullTank: false, occurredAt: YESTERDAY });
  const { button, box, heading, attach, logIn, outbox } = pump(page);
  const open = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) }).click();

  async function type(values: Record<string, string>, photos = ['Foto del tablero', 'Foto de la factura']) {
    for (const [name, text] of Object.entries(values)) await box(name).fill(text);
    for (const name of photos) await attach(name);
    await button('Guardar').click();
  }
  async function saveAnyway(reason: string) {
    await button('Guardar de todos modos').click();
    await box('Motivo de la excepción').fill(reason);
    await button('Guardar', page.getByRole('dialog')).click();
  }
  async function next(outcome: string) {
    await expect(heading(outcome)).toBeVisible();
    await page.getByRole('link', { name: 'Nuevo registro' }).click();
    await expect(heading(outcome)).toBeHidden();
  }

  await page.goto('/fuel/new');
  await logIn(driver);
  await box('Placa o número').fill('excavadora7');
  await open('Excavadora 7');
  await expect(page.getByText('Última lectura: 100 h')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveCount(0);
  await button('Primax Norte').click();
  await type({ 'Horas de motor': '110', Cantidad: '120', 'Número de factura': '107' });
  await expect(page.getByText('12,0 L/h')).toBeVisible();
  await next('Registro guardado');

  await open('MI-200');
  await type({ Odómetro: '999', Cantidad: '30', Total: '45' });
  await expect(box('Odómetro')).toHaveAccessibleDescription(/anterior \(1\.000\)/);
  await type({ Odómetro: '1100' }, []);
  await expect(page.getByText(/MI-200 · 1\.100\smi/)).toBeVisible();
  await next('Registro guardado');

  await context.setOffline(true);
  await open('EV-100');
  await expect(page.getByRole('switch', { name: 'Tanque lleno' })).toHaveCount(0);
  await type({ 'Energía (kWh)': '40', Total: '0' });
  await expect(box('Odómetro')).toHaveAccessibleDescription(/está dañado/);
  await saveAnyway('Cargador propio, odómetro dañado');
  await next('Guardado en este dispositivo');

  await open('PBA-1234');
  await button('AdBlue').click();
  await type({ Cantidad: '10', Total: '9' }, ['Foto de la factura']);
  await next('Guardado en este dispositivo');

  await open('Tanque del patio');
  await expect(box('Odómetro')).toHaveCount(0);
  await button('Primax Norte').click();
  await type({ Cantidad: '20', Total: '30' }, ['Foto de la factura']);
  await next('Guardado en este dispositivo');
  await context.setOffline(false);
  await expect(outbox).toHaveCount(0);

  expect((await api.get(`${base}/vehicle/fuel-log?sort=occurredAt`)).slice(2)).toMatchObject([
    {
      mileage: 110,
      hours: 10,
      volumePerHour: 12,
      station: 'Primax Norte',
      receiptNumber: '107',
      status: 'ok',
    },
    { mileage: 1770.278, status: 'ok' },
    { mileage: null, fuelAmount: 40, unit: 'kWh', totalExpense: 0, fullTank: false, flags: ['override'] },
    { fuelType: 'adblue', mileage: null, fuelCost: 0.9, status: 'ok' },
    { mileage: null, fuelAmount: 20, station: 'Primax Norte', source: 'queue', status: 'ok' },
  ]);
});

test('an office turns a truck into a machine, confirms a loss by keyboard, and sets its rules @heavy', async ({
  newDevice,
  server,
  depot,
}) => {
  const { api, base, truck } = depot;
  const page = await (
    await newDevice({ baseURL: server.origin, isMobile: false, viewport: { width: 1280, height: 800 } })
  ).newPage();
  const { box, button, choose, confirm, dialog, field } = backOffice(page);
  await depot.addFill(truck, 1000, 40, { occurredAt: YESTERDAY });
  const log = await depot.addFill(truck, 1010, 80);

  await enter(page, depot, `/vehicle/${truck.id}/edit`);
  await choose('Contador', 'Horómetro');
  await expect(box('Horas iniciales')).toHaveValue('1.000');
  await button('Guardar').click();
  await expect(dialog).toContainText('pasan a leerse como horas');
  await confirm('Guardar de todos modos');
  await expect(page.getByText('Vehículo actualizado')).toBeVisible();

  await page.goto('/fuel/review');
  await expect(page.getByRole('article')).toContainText(/25,00\s\$ en juego.*1\.010\sh/);
  await expect(page.getByRole('article')).toBeFocused();
  await page.keyboard.press('l');
  await box('Motivo').fill('Llenó un bidón');
  await expect(box('Combustible perdido')).toHaveValue('80');
  await box('Combustible perdido').fill('90');
  await page.keyboard.press('Enter');
  await expect(box('Combustible perdido')).toHaveAccessibleDescription(/80/);
  await box('Combustible perdido').fill('20');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Pérdida confirmada')).toBeVisible();
  const stored = () => api.get(`${base}/vehicle/fuel-log/${log.id}`);
  expect(await stored()).toMatchObject({ status: 'loss', fuelLost: 20, lossCost: 25, volumePerHour: 6 });
  await expect(dialog).toHaveCount(0);
  await page.keyboard.press('z');
  await expect(page.getByRole('article')).toBeVisible();

  await page.goto(`/business/${depot.business.id}`);
  await choose('Mostrar el rendimiento en', 'L/100 km');
  await expect(page.getByText('CO₂')).toHaveCount(0);
  await page.getByRole('button', { name: /^Reglas de revisión/ }).click();
  await page.getByRole('switch', { name: 'Supera el tanque' }).uncheck();
  await page.getByRole('switch', { name: 'Fuera de horario' }).uncheck();
  for (const day of ['Martes', 'Lunes']) await button(day).click();
  await field('Inicio de la jornada').fill('07:00');
  await button('Guardar').click();
  await expect(field('Fin de la jornada')).toBeFocused();
  await field('Fin de la jornada').fill('18:30');
  await button('Guardar').click();
  await expect.poll(async () => (await stored()).status).toBe('ok');
  expect(await api.get(base)).toMatchObject({
    economyUnit: 'lPer100Km',
    disabledFlags: ['overCapacity', 'outsideHours'],
    workingDays: ['mon', 'tue'],
    workStart: '07:00',
    workEnd: '18:30',
  });
});
