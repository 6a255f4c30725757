import { describe, expect, test } from 'vitest';
import { createCompany, signUp, type Company } from '@tests/support/company';
import { pdfPages, requirePdfReader, workbookSheets } from '@tests/support/report-files';
import { startServer } from '@tests/support/server';

const { origin } = await startServer();
const owner = await signUp(origin, { language: 'en' });
const MAY = 'startDate=2024-05-01&endDate=2024-05-31';

type Fill = [reading: number, amount: number, fuelType?: string];

async function addAsset({ addVehicle, addFill }: Company, fields: object, fills: Fill[]) {
  const vehicle = await addVehicle({ fuelTankCapacity: 200, ...fields });
  for (const [index, [reading, amount, fuelType]] of fills.entries()) {
    const occurredAt = `2024-05-${10 + index}T15:00:00Z`;
    await addFill(vehicle, reading, amount, { occurredAt, fuelType });
  }
  return vehicle;
}

const steady = (start: number, step: number, amount: number): Fill[] =>
  [0, 1, 2, 3].map((at) => [start + at * step, amount]);

const company = await createCompany(origin, { owner, business: { economyUnit: 'lPer100Km' } });
const { api, base } = company;
await addAsset(company, { plateNumber: 'TRUCK' }, [...steady(1000, 400, 50), [2200, 10, 'adblue']]);
const digger = await addAsset(
  company,
  { plateNumber: null, vehicleNumber: 'DIGGER', meter: 'hours' },
  steady(100, 10, 120),
);
await addAsset(company, { plateNumber: 'VAN', fuelType: 'electric' }, steady(1000, 250, 50));
await addAsset(company, { plateNumber: 'BUS', fuelType: 'cng' }, steady(1000, 100, 25));
await addAsset(
  company,
  { plateNumber: 'TAXI', fuelType: 'lpg', secondFuelType: 'regular', secondTankCapacity: 40 },
  [...steady(1000, 400, 20), [2300, 15, 'regular']],
);

const file = async (path: string, from = base) => (await api.send('GET', `${from}/${path}`)).bytes;

describe('a mixed fleet', () => {
  test('is ranked unit by unit, and a vehicle on two fuels by its cost alone', async () => {
    const { rankings } = await api.get(`${base}/report/dashboard?${MAY}`);
    const placed = (name: string) =>
      rankings[name].map(({ label, value }: Record<string, unknown>) => [label, value]);
    expect(placed('mostEconomical')).toEqual([['TRUCK', 8]]);
    expect(placed('mostEconomicalElectric')).toEqual([['VAN', 5]]);
    expect(placed('mostEconomicalGas')).toEqual([['BUS', 4]]);
    expect(placed('highestVolumePerHour')).toEqual([['DIGGER', 12]]);
    expect(placed('highestCostPerHour')).toEqual([['DIGGER', 15]]);
    expect(placed('mostCostEffective').flat()).toContain('TAXI');
  });

  test('has a column for each unit in the workbook, with economy as the business chose', async () => {
    const sheets = await workbookSheets(await file(`report/fuel-excel-report?${MAY}`));
    const summary = Object.fromEntries(sheets.Summary.map(({ Item, Value, Unit }) => [Item, [Value, Unit]]));
    expect(summary).toMatchObject({
      'Fuel bought': [775, 'l'],
      Economy: [12.5, 'l/100\u00a0km'],
      'Electric economy': [20, 'kWh/100\u00a0km'],
      'Hours run': [30, 'h'],
      'Natural gas bought': [100, 'kg'],
      'AdBlue bought': [10, 'l'],
      'Electricity left out of the footprint': [200, 'kWh'],
    });
    expect(sheets['By vehicle'].find(({ Vehicle }) => Vehicle === 'VAN')).toMatchObject({
      'Fuel bought (l)': 0,
      'Electricity bought (kWh)': 200,
    });
    expect(sheets['By day'][0]).toMatchObject({ 'Fuel bought (l)': 190, 'Average price (USD/l)': null });
  });

  test('has a report of its AdBlue alone', async () => {
    const { totals, byFuelType } = await api.get(`${base}/report/fuel?${MAY}&fuelType=adblue`);
    expect(totals).toMatchObject({ cost: 12.5, additiveBought: 10, fuelBought: 0, refills: 0, vehicles: 1 });
    expect(byFuelType).toMatchObject([{ fuelType: 'adblue', cost: 12.5 }]);
  });

  test('has a unit in each cell of the PDF that needs one', async ({ skip }) => {
    requirePdfReader(skip);
    const text = pdfPages(await file(`report/fuel/pdf?${MAY}`)).join('\n');
    expect(text).toMatch(/DIGGER .*30\.0 h .*480\.0 l .*15\.00 USD\/h .*12\.00 l\/h/);
    expect(text).toMatch(/VAN .*750 km .*200\.0 kWh/);
    expect(text).toContain('Leaves out 200.0 kWh of electricity');
    expect(text).toContain('* The other fuel helped');
  });

  test.each(['csv', 'xlsx'])(
    'comes back whole from its %s exports, in a business of other units',
    async (format) => {
      const other = await createCompany(origin, {
        owner,
        business: { distanceUnit: 'mi', volumeUnit: 'gal' },
      });
      for (const resource of ['vehicles', 'fuel-logs']) {
        const exported = new File(
          [new Uint8Array(await file(`export/${resource}?format=${format}`))],
          `export.${format}`,
        );
        await api.post(`${other.base}/import/${resource}`, { file: exported });
      }
      const [ours, theirs] = await Promise.all(
        [base, other.base].map(async (one) => (await api.get(`${one}/report/dashboard?${MAY}`)).totals),
      );
      const { logs, refills, cost, hours, energyBought, massBought } = ours;
      expect(theirs).toMatchObject({ logs, refills, cost, hours, energyBought, massBought });
      expect(theirs.fuelBought * 3.785412).toBeCloseTo(ours.fuelBought, 1);
      expect(theirs.additiveBought * 3.785412).toBeCloseTo(ours.additiveBought, 1);
      expect(theirs.distance * 1.609344).toBeCloseTo(ours.distance, 1);
      const [van] = await api.get(`${other.base}/vehicle?fuelType=electric`);
      expect(van.fuelTankCapacity).toBe(200);
    },
  );

  test('has its oil due in hours on a machine, whose tires are not compared by distance', async () => {
    const change = {
      vehicleId: digger.id,
      changedOn: '2024-05-10',
      mileage: 100,
      oilType: '15W-40',
      intervalDistance: 32,
    };
    expect(await api.post(`${base}/oil-change`, change)).toMatchObject({ meter: 'hours', nextMileage: 132 });
    expect(await api.get(`${base}/oil-change/schedule`)).toMatchObject([
      { meter: 'hours', distanceLeft: 2, status: 'due' },
    ]);
    const tire = {
      vehicleId: digger.id,
      brand: 'Titan',
      position: 'Rear',
      cost: 600,
      fittedOn: '2024-05-10',
      fittedMileage: 100,
    };
    expect(await api.post(`${base}/tire`, tire)).toMatchObject({
      meter: 'hours',
      distance: 30,
      costPerDistance: 20,
    });
    expect((await api.send('GET', `${base}/tire?withBrands=true`)).body.brands).toEqual([]);
  });
});

test('the files of ordinary vehicles have no new unit or column', async () => {
  const plain = await createCompany(origin, { owner });
  await addAsset(plain, {}, steady(1000, 400, 50));
  const sheets = await workbookSheets(await file(`report/fuel-excel-report?${MAY}`, plain.base));
  const [vehicleHeaders] = String(await file('export/vehicles', plain.base)).split('\n');
  const words = [
    vehicleHeaders,
    ...sheets.Summary.map(({ Item }) => Item),
    ...Object.values(sheets).flatMap(([row]) => Object.keys(row)),
  ];
  expect(
    words.filter((word) => /hour|kWh|\(kg\)|AdBlue|los[st]|second|two fuels|closed/i.test(String(word))),
  ).toEqual([]);
  expect(Object.keys(sheets.Logs[0])).not.toContain('Unit');
});
