import { sendImport } from '@tests/support/imports';
import { backOffice, enter } from './back-office';
import { expect, pump, test } from './pump';

const on = (day: string) => ({ occurredAt: `2024-03-${day}T12:00:00-05:00` });

test('worked-out figures follow a correction, and figures that disagree are asked about @heavy', async ({
  page,
  depot,
}) => {
  const { button, box, heading, logIn, pickTruck, attach } = pump(page);
  async function correct(amount: string) {
    await page.getByRole('link', { name: 'Corregir' }).click();
    await box('Cantidad').fill(amount);
    await box('Motivo de la corrección').fill('Un dedazo');
  }
  async function saveAndGoBack() {
    await button('Guardar').click();
    await expect(page).toHaveURL(/\/fuel\/[\w-]{36}$/);
    await page.goBack();
  }
  async function begin(mileage: string, figures: Record<string, string>) {
    await pickTruck();
    await box('Odómetro').fill(mileage);
    for (const [name, value] of Object.entries(figures)) await box(name).fill(value);
    await attach('Foto del tablero');
    await attach('Foto de la factura');
    await button('Guardar').click();
  }
  await page.goto('/fuel/new');
  await logIn(depot.driver);

  await begin('1400', { Cantidad: '3,6', Total: '28,80' });
  await correct('36');
  await expect(box('Precio unitario')).toHaveValue(/^0,80?$/);
  await saveAndGoBack();
  await expect(page.getByText(/36\sL/)).toBeVisible();

  await page.goto('/fuel/new');
  await begin('1800', { Cantidad: '53,5', 'Precio unitario': '0,80', Total: '428' });
  await expect(heading('Estas cifras no cuadran')).toBeVisible();
  await page.getByRole('button', { name: /^Total debe ser \D*42,80/ }).click();
  await correct('35,5');
  await expect(box('Total')).toHaveValue(/^28,40?$/);
  await saveAndGoBack();
  await expect(page.getByText(/28,40/)).toBeVisible();
  expect(await depot.logs()).toMatchObject([
    { fuelAmount: 36, fuelCost: 0.8, totalExpense: 28.8 },
    { fuelAmount: 35.5, fuelCost: 0.8, totalExpense: 28.4, tax: 3.7 },
  ]);

  await correct('35,5');
  await box('Total').fill('27');
  await button('Guardar').click();
  await button('Las tres están como en la factura').click();
  await expect.poll(async () => (await depot.logs())[1]).toMatchObject({ fuelCost: 0.8, totalExpense: 27 });

  // A driver's own list neither names them nor offers to change many logs at once.
  await page.goto('/fuel');
  const cards = page.getByRole('listitem').filter({ hasText: 'PBA-1234' });
  await expect(cards).toHaveCount(2);
  await expect.soft(cards.filter({ hasText: 'Responsable' })).toHaveCount(0);
  await expect(cards.getByRole('checkbox')).toHaveCount(0);
});

test('a reviewer records a new meter on the right log, accepts with a reason, and moves a log @heavy', async ({
  page,
  depot,
}) => {
  const { button, box, dialog, pick } = backOffice(page);
  const { api, base, truck, driver } = depot;
  const van = await depot.addVehicle({ plateNumber: 'GYE-7788' });
  const logs = [];
  for (const [index, mileage] of [50_000, 50_400, 200, 600, 1000].entries())
    logs.push(await depot.addFill(truck, mileage, 40, { ...on(`0${index + 1}`), queued: true }, driver));
  const excuse = { ...on('06'), billImage: undefined, overrideReason: 'Sin factura', queued: true };
  const excused = await depot.addFill(truck, 1400, 40, excuse, driver);
  const read = ({ id }: { id: string }) => api.get(`${base}/vehicle/fuel-log/${id}`);
  await page.route(/ask-dialog-/, (route) => setTimeout(() => route.continue(), 600));
  await enter(page, depot, '/fuel/review');

  await expect(page.getByRole('article')).toHaveCount(4);
  // The cards come with all their buttons, so none moves under the pointer.
  expect(await page.locator('article [aria-keyshortcuts=Q]').count()).toBe(4);
  await page.getByRole('button', { name: /odómetro/ }).click();
  await expect(page).toHaveURL(new RegExp(`${logs[2].id}/edit`));
  await box('Última lectura del odómetro anterior').fill('50600');
  await box('Primera lectura del odómetro nuevo').fill('0');
  await box('Motivo de la corrección').fill('Tablero nuevo');
  await button('Guardar').click();
  await expect(page.getByRole('article')).toHaveCount(1);

  await button('Aceptar con motivo').click();
  await box('Motivo').fill('Vi la factura');
  await button('Aceptar', dialog).click();
  await expect(page.getByRole('heading', { name: 'Todo está revisado' })).toBeVisible();
  expect((await api.get(`${base}/vehicle/fuel-log/${excused.id}/history`))[0].reason).toBe('Vi la factura');

  await page.goto(`/fuel/${excused.id}/edit`);
  await box('Odómetro').fill('929760');
  await box('Motivo de la corrección').fill('Era de la furgoneta');
  await button('Guardar').click();
  await expect(button('Guardar de todos modos')).toBeVisible();
  await pick('Vehículo', 'GYE-7788');
  await button('Guardar').click();
  await expect(page).toHaveURL(`/fuel/${excused.id}`);
  expect(await read(excused)).toMatchObject({ vehicleId: van.id, mileage: 929_760, status: 'accepted' });

  await sendImport(depot, 'Plate,Date,Odometer (km),Litres,Total\nPBA-1234,2024-03-20,1500,90,112.5\n');
  await page.goto('/fuel/review');
  await expect(
    page.getByText('1 registro importado de hace más de 30 días sigue con alertas.'),
  ).toBeVisible();
  await button('Revisarlos').click();
  await expect(page.getByRole('article')).toHaveCount(1);
});

test("a supervisor reads the server's reason, filters by an administrator, and has no access to another fleet @heavy", async ({
  page,
  depot,
}) => {
  const { panel } = backOffice(page);
  const supervisor = await depot.addMember(2, { name: 'Sara Paz' });
  await supervisor.api.put('/account', { preferences: { language: 'en' } });
  await depot.addFleet({ supervisorIds: [supervisor.id], vehicleIds: [depot.truck.id] });
  const low = await depot.addFill(depot.truck, 900, 40, { queued: true });
  const foreign = await depot.addFill(await depot.addVehicle(), 1000);
  await enter(page, depot, `/fuel/${low.id}`, supervisor);
  const reason = 'The mileage cannot be below the previous reading (1,000).';
  await expect(panel('Flags')).toContainText(reason);
  await expect(panel('History')).toContainText(reason);

  await page.goto(`/fuel/${foreign.id}`);
  await expect(page.getByText('does not exist, or you do not have access to it')).toBeVisible();

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/fuel');
  await page.getByRole('button', { name: 'Filter by Responsible' }).click();
  await page.getByRole('combobox', { name: 'Responsible' }).click();
  await expect(page.getByRole('option')).toHaveText(['Ana Mora', 'Luis Vera']);
});
