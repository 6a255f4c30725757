import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { consumptionFields, createCompany, createStaffedCompany, signUp } from '@tests/support/company';
import { numberFormat, workbookSheets } from '@tests/support/report-files';
import { startServer } from '@tests/support/server';
import { csvRows } from '@tests/support/sheets';

const { origin } = await startServer();
const owner = await signUp(origin, { language: 'en' });
const MARCH = 'startDate=2024-03-01&endDate=2024-03-31';
const on = (day: number, fields = {}) => ({
  occurredAt: new Date(Date.UTC(2024, 2, day, 18)).toISOString(),
  ...fields,
});
const pathsFor = (vehicleId: string) => [
  'fuel',
  'fuel/pdf',
  'fuel/csv',
  'fuel-excel-report',
  `fuel-excel-report/${vehicleId}`,
];

const company = await createStaffedCompany(origin, { owner });
const { api, base, fleet, vehicle, otherVehicle, supervisor } = company;
const third = await company.addVehicle({ brand: 'TOYOTA', model: 'hi-lux' });
const car = await company.addVehicle({ plateNumber: '-1-2', model: 'Yaris', fuelType: 'premium' });
for (const [driven, distance, fuel] of [
  [vehicle, 400, 50],
  [otherVehicle, 100, 10],
  [third, 900, 30],
]) {
  await company.addFill(driven, 1000, 20, on(2));
  await company.addFill(driven, 1000 + distance, fuel, on(6));
}
await company.addFill(car, 1000, 40, on(2, { notes: '=HYPERLINK("x")', station: 'Peñón; 加油站' }));
await api.post(
  `${base}/vehicle/${car.id}/fuel-log`,
  await consumptionFields(1300, 100, 50, on(3, { notes: '@me' })),
);
await company.addFill(car, 1400, 40.5, on(4, { notes: '+1' }));

const report = (query = MARCH, by = api) => by.get(`${base}/report/fuel?${query}`);
const file = (path: string, by = api) => by.send('GET', `${base}/report/${path}`);

test('a vehicle is set beside the others of its model as a ratio of sums, also when it is reported alone', async () => {
  const { vehicles, totals } = await report();
  expect(totals).toMatchObject({ vehicles: 4, refills: 8, fuelBought: 230.5, distance: 1800 });
  const own = vehicles.find(({ vehicleId }) => vehicleId === vehicle.id);
  expect(own).toMatchObject({
    model: 'Toyota Hilux',
    economy: 8,
    cost: 87.5,
    peers: { vehicles: 2, economy: 25 },
  });
  expect(own.peers.difference).toBeCloseTo(-68);
  expect(vehicles[0]).toMatchObject({ vehicleId: car.id, peers: null });
  for (const filter of [`vehicleId=${vehicle.id}`, `fleetId=${fleet.id}`])
    expect((await report(`${MARCH}&${filter}`)).vehicles).toEqual([own]);
});

test("a fuel's report has its fills, and the distance that its vehicles' consumptions end", async () => {
  const { totals, byFuelType } = await report(`${MARCH}&fuelType=premium`);
  expect(totals).toMatchObject({ vehicles: 1, logs: 3, fuelBought: 80.5, distance: 400, fuelUsed: 40.5 });
  expect(byFuelType.map(({ fuelType }) => fuelType)).toEqual(['premium']);
  expect(csvRows((await file('fuel/csv?fuelType=premium')).bytes)).toHaveLength(3);
  expect((await workbookSheets((await file('fuel-excel-report?fuelType=premium')).bytes)).Logs).toHaveLength(
    3,
  );
  expect((await report('fuelType=lpg')).totals).toMatchObject({ logs: 0, economy: null });
});

test('an open end reaches to the first log, or to today', async () => {
  expect(await report('')).toMatchObject({ period: { startDate: '2024-03-02' }, totals: { logs: 9 } });
  expect((await report('endDate=2024-03-03')).period).toEqual({
    startDate: '2024-03-02',
    endDate: '2024-03-03',
  });
  expect((await report('endDate=2020-01-01')).period).toEqual({
    startDate: '2020-01-01',
    endDate: '2020-01-01',
  });
  expect((await report('startDate=2024-03-05')).totals.logs).toBe(3);
});

test("a supervisor's reports hold their fleets alone, peers included", async () => {
  const { vehicles } = await report(MARCH, supervisor.api);
  expect(vehicles).toMatchObject([{ vehicleId: vehicle.id, peers: null }]);
  expect(csvRows((await file('fuel/csv', supervisor.api)).bytes)).toHaveLength(2);
  const book = await workbookSheets((await file('fuel-excel-report', supervisor.api)).bytes);
  expect(book.Resumen).toContainEqual(expect.objectContaining({ Valor: 'Las flotas de Sara Paz' }));
  expect(JSON.stringify(book)).not.toContain(otherVehicle.plateNumber);

  const otherFleet = await company.addFleet();
  for (const path of [
    `fuel-excel-report/${otherVehicle.id}`,
    `fuel/pdf?vehicleId=${otherVehicle.id}`,
    `fuel?fleetId=${otherFleet.id}`,
  ])
    expect((await file(path, supervisor.api)).status).toBe(404);
});

test('a vehicle that was moved and archived keeps its report for the fleet that it drove in', async () => {
  const moved = await createStaffedCompany(origin);
  await moved.addFill(moved.vehicle, 1000, 40, on(2));
  await moved.api.put(`${moved.base}/vehicle/${moved.vehicle.id}`, { fleetId: (await moved.addFleet()).id });
  await moved.api.delete(`${moved.base}/vehicle/${moved.vehicle.id}`);
  const { vehicles } = await moved.supervisor.api.get(
    `${moved.base}/report/fuel?vehicleId=${moved.vehicle.id}`,
  );
  expect(vehicles).toMatchObject([{ label: moved.vehicle.label, cost: 50, model: null }]);
});

test('reports need the plus plan and their module', async () => {
  const free = await createCompany(origin, { plan: 'free' });
  const paths = pathsFor((await free.addVehicle()).id).map((path) => `${free.base}/report/${path}`);
  for (const path of paths) expect(await free.api.refusal('GET', path)).toEqual([403, 'planFeature']);
  await free.api.put(`${free.base}/subscription`, { plan: 'plus', period: 'monthly' });
  for (const path of paths) expect(await free.api.refusal('GET', path)).toEqual([200]);
  const member = await free.addMember(1, { modules: { reports: false } });
  for (const path of paths) expect(await member.api.refusal('GET', path)).toEqual([403, 'forbidden']);
});

test('a bad parameter is named before any file begins', async () => {
  const refusal = (path: string) => api.refusal('GET', `${base}/report/${path}`);
  for (const path of pathsFor(vehicle.id)) {
    expect(await refusal(`${path}?startDate=2024-03-02&endDate=2024-03-01`)).toEqual([
      400,
      'startAfterEnd',
      'startDate',
    ]);
    expect(await refusal(`${path}?endDate=2024-02-30`)).toEqual([400, 'invalidDate', 'endDate']);
    expect(await refusal(`${path}?fuelType=coal`)).toEqual([400, expect.any(String), 'fuelType']);
    expect(await refusal(`${path}?startDate=1900-01-01&endDate=2999-12-31`)).toEqual([200]);
  }
  expect(await refusal('fuel/pdf?generationDate=soon')).toEqual([400, expect.any(String), 'generationDate']);
  expect(await refusal(`fuel-excel-report/${vehicle.id}?vehicleId=${car.id}`)).toEqual([
    400,
    'invalid',
    'vehicleId',
  ]);
});

test('CSV keeps accents and guards formulas, with either decimal mark', async () => {
  const { bytes, headers } = await file(`fuel/csv?${MARCH}&vehicleId=${car.id}&generationDate=2024-04-01`);
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(headers.get('content-disposition')).toMatch(/filename="Fuel-report_1-2_2024-03-01_2024-03-31\.csv"/);
  expect(csvRows(bytes)).toMatchObject([
    { Vehicle: `'${car.label}`, Notes: `'=HYPERLINK("x")`, Station: 'Peñón; 加油站' },
    { Notes: "'@me" },
    { Notes: "'+1", 'Amount (l)': '40.5' },
  ]);
  const european = await file(`fuel/csv?vehicleId=${car.id}&decimal=,`);
  expect(csvRows(european.bytes, ';')[2]).toMatchObject({ 'Amount (l)': '40,5' });
});

test('the workbook starts with a summary, and has numbers, dates, frozen headers, filters and no formula', async () => {
  const { bytes } = await file(`fuel-excel-report/${car.id}?${MARCH}&vehicleId=${car.id}`);
  const book = await workbookSheets(bytes);
  expect(Object.keys(book)).toEqual(['Summary', 'By vehicle', 'By fuel type', 'By day', 'Logs']);
  expect(book.Summary).toContainEqual(
    expect.objectContaining({ Item: 'Fuel bought', Value: 80.5, Unit: 'l' }),
  );
  expect(book.Summary.slice(2, 4).map(({ Value }) => Value)).toEqual([
    new Date('2024-03-01'),
    new Date('2024-03-31'),
  ]);
  expect(['B6', 'B7', 'B8'].map((cell) => numberFormat(bytes, cell))).toEqual([
    '#,##0.00',
    '#,##0.0',
    '#,##0',
  ]);
  expect(book['By vehicle']).toMatchObject([{ Vehicle: car.label, 'Distance driven (km)': 400 }]);
  expect(book.Logs[0]).toMatchObject({ Notes: '=HYPERLINK("x")', Date: new Date('2024-03-02') });
  const sheets = Object.entries(unzipSync(bytes)).filter(([name]) => name.startsWith('xl/worksheets/'));
  expect(sheets).toHaveLength(5);
  for (const [, xml] of sheets) {
    expect(strFromU8(xml)).toMatch(/state="frozen".*<autoFilter /s);
    expect(strFromU8(xml)).not.toContain('<f>');
  }
});
