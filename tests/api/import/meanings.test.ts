import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createCompany } from '@tests/support/company';
import { sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();

const input = (name: string) => readFileSync(new URL(`inputs/${name}.csv`, import.meta.url), 'utf8');
const codes = (problems: { code: string }[]) => problems.map(({ code }) => code);

/** Imports a file into a new business in km, litres and dollars, unless told otherwise. */
async function imported(file: string, business = {}, options = {}) {
  const company = await createCompany(server.origin, { business: { timeZone: 'UTC', ...business } });
  const { data: report } = await sendImport(company, file, { createVehicles: true, ...options });
  expect({ refusal: report.refusal, errors: report.errors }).toEqual({ refusal: null, errors: [] });
  const { api, base } = company;
  const { totals } = await api.get(`${base}/report/fuel?startDate=2020-01-01&endDate=2026-12-01`);
  const logs: Record<string, unknown>[] = await storedLogs(company);
  const each = (name: string) => logs.map((log) => log[name]);
  return { company, report, totals, logs, each, vehicles: await api.get(`${base}/vehicle`) };
}

const EUR = { currency: 'EUR' };
const GBP = { currency: 'GBP' };

test.each<[string, object, Record<string, number>, Record<string, unknown[]>]>([
  ['two-fills-one-day', {}, { refills: 3, fuelBought: 280, cost: 336.4 }, {}],
  ['tax-rate', EUR, { refills: 3, cost: 1239.7 }, { tax: [60, 14.7, 45] }],
  ['adblue', {}, { fuelBought: 100, additiveBought: 10, cost: 169, economy: 10 }, {}],
  ['two-fuels', {}, { refills: 3, cost: 88 }, { economy: [null, null, 10], flags: [[], [], []] }],
  ['joined-words', {}, { refills: 3 }, { economy: [null, null, 10] }],
  ['longer-headers', {}, { refills: 2, fuelBought: 80, cost: 122, economy: 10 }, {}],
  ['pence', GBP, { refills: 2, cost: 180.65 }, {}],
  ['card-statement-es', EUR, { refills: 2, fuelBought: 580.5, cost: 957.83 }, {}],
  ['free-fill', {}, { refills: 3, fuelBought: 120, cost: 120, economy: 10, costPerVolume: 1.5 }, {}],
  ['line-break', {}, { refills: 2, cost: 122 }, { station: ['Norte Km 12', 'Sur'] }],
])('%s', async (name, business, right, byLog) => {
  const { totals, each } = await imported(input(name), business);
  for (const [measure, value] of Object.entries(right))
    expect(totals[measure], measure).toBeCloseTo(value, 2);
  for (const [field, values] of Object.entries(byLog)) expect(each(field)).toEqual(values);
});

const company = await createCompany(server.origin, { business: { timeZone: 'UTC', currency: 'EUR' } });
const { id: vehicleId } = await company.addVehicle();
const dryRun = async (file: string, options = {}) =>
  (await sendImport(company, file, { dryRun: true, vehicleId, ...options })).data;

async function read(file: string, options = {}) {
  const { refusal, errors, preview } = await dryRun(file, options);
  expect({ refusal, errors }).toEqual({ refusal: null, errors: [] });
  return preview.map(({ values }: { values: object }) => values);
}

describe('values as evidence', () => {
  const FILLS = [
    { mileage: 10400, fuelAmount: 40, totalExpense: 60 },
    { mileage: 10750, fuelAmount: 32, totalExpense: 49.6 },
    { mileage: 11210, fuelAmount: 45, totalExpense: 68.4 },
  ];
  const rows =
    '2026-03-14,10400,1.50,40,60,400\n2026-03-18,10750,1.55,32,49.6,350\n2026-03-25,11210,1.52,45,68.4,460';
  const units = { distanceUnit: 'km', volumeUnit: 'l' };

  test.each([
    ['no headers', rows],
    ['headers in a language that we lack', `Päivä,Mittari,Hinta,Määrä,Yhteensä,Matka\n${rows}`],
    ['a trip called km, and a total called price', `Date,Zlk,Rate,Amount,Price,km\n${rows}`],
  ])('%s', async (_name, file) => {
    expect(await read(file, units)).toMatchObject(FILLS);
  });

  test('the user is told which columns were found by their values', async () => {
    const { notices } = await dryRun(`Date,Zlk,Price,Litres,Total,Trip (km)\n${rows}`);
    expect(notices).toEqual([{ code: 'guessedColumn', field: 'mileage', params: { column: 'Zlk' } }]);
  });

  test('trips are no readings, and the file is said to have none', async () => {
    const file = 'Date,km,Litres,Total\n2026-03-14,420,40,60\n2026-03-18,350,32,50\n2026-03-25,460,45,68';
    expect((await read(file)).map(({ mileage }: { mileage?: number }) => mileage)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect((await dryRun(file)).notices).toEqual([{ code: 'unreadFigures', params: { column: 'km' } }]);
  });

  test('a row’s number is no vehicle’s', async () => {
    const { vehicles } = await imported(
      'No.,Fecha,Placa,Litros,Total\n1,14/03/2026,A-11,40,60\n2,18/03/2026,B-22,40,62',
    );
    expect(vehicles).toMatchObject([{ vehicleNumber: 'A-11' }, { vehicleNumber: 'B-22' }]);
  });
});

test.each<[string, string, object]>([
  ['cents, by the total', 'Date,Litres,Price,Total\n2026-03-14,40,159.9,63.96', { fuelCost: 1.599 }],
  ['cents, by the header', 'Datum;Liter;Preis (ct/l)\n14.03.2026;40;159,9', { totalExpense: 63.96 }],
  ['pence in the cell', 'Date,Litres,Unit price\n2026-03-14,40,159.9p', { totalExpense: 63.96 }],
  ['a PPL that is no pence', 'Date,Litres,PPL\n2026-03-14,40,1.599', { totalExpense: 63.96 }],
  ['a total in cents', 'date,liters,total_cents\n2026-03-14,40,6396', { totalExpense: 63.96 }],
  ['a rate by its header', 'Date;Litres;Montant TTC;Taux TVA\n14/03/2026;40;60,00;20', { tax: 10 }],
  ['a rate with its sign', 'Data;Litri;Totale;IVA\n14/03/2026;40;61,00;22%', { tax: 11 }],
  ['a rate as a fraction', 'Date,Litres,Total,VAT\n2026-03-14,40,60,0.2', { tax: 10 }],
  ['tax that looks like a rate', 'Date,Litres,Total,VAT\n2026-03-14,40,60,10', { tax: 10 }],
  [
    'tax under a header with its rate',
    'Fecha;Litros;Total;IVA 21%\n14/03/2026;40;60,50;10,50',
    { tax: 10.5 },
  ],
  ['net and tax', 'Datum;Menge (l);Netto;MwSt\n14.03.2026;40;50,00;9,50', { totalExpense: 59.5, tax: 9.5 }],
  ['a cost before tax', 'Date,Litres,Cost,VAT,Total\n2026-03-14,40,50,10,60', { fuelCost: 1.5 }],
  ['a packed moment', 'Date,Litres,Total\n20260314081530,40,60', { occurredAt: '2026-03-14T08:15:30.000Z' }],
  [
    'a packed day and time',
    'Fecha,Hora,Litros,Total\n14032026,815,40,60',
    { occurredAt: '2026-03-14T08:15:00.000Z' },
  ],
  [
    'the year first in six digits',
    'Date,Litres,Total\n260314,40,60\n260402,40,60',
    { occurredAt: '2026-03-14T12:00:00.000Z' },
  ],
  [
    'seconds since 1970',
    'timestamp,litres,total\n1773476100,40,60',
    { occurredAt: '2026-03-14T08:15:00.000Z' },
  ],
  [
    'a date in three columns',
    'Día,Mes,Año,Litros,Total\n4,marzo,2026,40,60',
    { occurredAt: '2026-03-04T12:00:00.000Z' },
  ],
  [
    'the same in Chinese',
    '年,月,日,加油升数,金额\n2026,3,4,40,60',
    { occurredAt: '2026-03-04T12:00:00.000Z' },
  ],
  [
    'a year beside the date',
    'Year,Date,Litres,Total\n2026,4-Mar,40,60',
    { occurredAt: '2026-03-04T12:00:00.000Z' },
  ],
  [
    'a French date and time',
    'Date;Heure;Litres;Montant\n4 février 2026;8h15;40;60',
    { occurredAt: '2026-02-04T08:15:00.000Z' },
  ],
  ['a word for partial', 'Datum;Liter;Betrag;Tankart\n14.03.2026;40;60;Teilbetankung', { fullTank: false }],
  [
    'a word for full',
    'Data;Litros;Valor;Abastecimento parcial\n14/03/2026;40;60;Completo',
    { fullTank: true },
  ],
  [
    'a needle that stops short',
    'Fecha,Litros,Total,Nivel inicial,Nivel final\n14/03/2026,20,30,E,3/4',
    { fuelGaugeInitial: 0, fuelGaugeFinal: 75, fullTank: false },
  ],
  [
    'a charge',
    'Session start,Energy (kWh),SoC start (%),SoC end (%),Cost\n2026-03-14 08:00,40,20,80,12',
    { fuelType: 'electric', fuelGaugeFinal: 80, totalExpense: 12 },
  ],
  [
    'a mileage that is the economy',
    'Date,Closing KM,Litres,Total,Mileage\n2026-03-14,1400,40,60,10\n2026-03-18,1850,42,63,10.7',
    { mileage: 1400 },
  ],
  [
    'a language of litres',
    'Date;Compteur;Quantité;Montant\n14/03/2026;45200;40;60',
    { mileage: 45200, fuelAmount: 40 },
  ],
  [
    'a sale that is not quite the product',
    'Date,Litres,Price,Sale\n2026-03-14,40,1.5,57',
    { totalExpense: 57 },
  ],
  ['UK gallons', 'Date,Imp gallons,Total\n2026-03-14,10,60', { fuelAmount: 45.461 }],
  ['gas in cubic metres', 'Fecha,Volumen (m³),Total\n14/03/2026,10,9', { fuelAmount: 7.2, fuelType: 'cng' }],
  [
    'a price that a formula failed at',
    'Date,Litres,Price/l,Total\n2026-03-14,40,#REF!,60',
    { fuelCost: 1.5 },
  ],
  ['a fill that says it is free', 'Fecha,Litros,Total\n14/03/2026,40,Gratis', { totalExpense: 0 }],
])('%s', async (_name, file, first) => {
  expect((await read(file))[0]).toMatchObject(first);
});

test('a business in pounds is asked which gallon, and any can say that it is the UK’s', async () => {
  const file = 'Date,Reg,Gallons,Total\n14/03/2026,AB12 CDE,10,60';
  const british = await createCompany(server.origin, { business: GBP });
  expect((await sendImport(british, file, { createVehicles: true })).body.code).toBe('whichGallon');
  expect(await read(file, { volumeUnit: 'imperialGal' })).toMatchObject([{ fuelAmount: 45.461 }]);
});

test('a row in another currency is an error, confirmed or not', async () => {
  const dollars = await createCompany(server.origin);
  for (const options of [{}, { confirmCurrency: true }]) {
    const { data } = await sendImport(dollars, input('two-currencies'), { createVehicles: true, ...options });
    expect(data.errors).toMatchObject([{ row: 3, column: 'Moneda', code: 'rowCurrency' }]);
  }
  const crowns = await dryRun('Date,Litres,Total\n2026-03-14,40,1400 Kč', { confirmCurrency: true });
  expect([crowns.imported, crowns.notices]).toEqual([1, []]);
  const signs = 'Date,Litres,Total\n2026-03-14,40,£60\n2026-03-15,40,CHF 70\n2026-03-16,40,£61';
  expect(codes((await dryRun(signs)).questions)).toEqual(['otherCurrency']);
  expect((await dryRun(signs, { confirmCurrency: true })).errors).toMatchObject([{ row: 3 }]);
});

test('what is no fuel is left out by name, and a note about a toll is not', async () => {
  const rows = [
    'Gazole,40,60',
    'Lavage premium,1,9',
    'Huile moteur 5W30,2,30',
    'Xyz,0,4',
    'Diesel Exhaust Fluid,10,9',
  ];
  const report = await dryRun(
    ['Date,Produit,Quantité (l),Montant', ...rows.map((row) => `2026-03-14,${row}`)].join('\n'),
  );
  expect(report.totals).toMatchObject({ fuelAmount: 40, additiveAmount: 10, totalExpense: 69 });
  expect(report.leftOut.flatMap(({ rows: numbers }: { rows: number[] }) => numbers).sort()).toEqual([
    3, 4, 5,
  ]);
  const notes =
    'Date,Litres,Total,Description\n2026-03-14,40,60,After the toll\n2026-03-15,40,60,Trip to Lyon';
  expect((await dryRun(notes)).imported).toBe(2);
});

test.each([
  ['unreadFigures', 'Date,Litres,Total,Täysi\n2026-03-14,40,60,yes'],
  ['unreadFigures', 'Date,Litres,Total,Discount\n2026-03-14,40,60,2.5'],
  ['amountOrTotal', 'Date,Amount,Price/l\n2026-03-14,60,1.5'],
  ['absurdPrice', 'Date,Litres,Total\n2026-03-14,40,6000'],
  ['absurdEconomy', 'Date,Odometer (km),Litres,Total\n2026-03-14,5000,2,3\n2026-03-18,5400,2,3'],
  ['noMoney', 'Date,Odometer (km),Litres\n2026-03-14,5000,40'],
  ['receiptsDisagree', 'Date,Litres,Price/l,Total\n2026-03-14,40,2.7,60'],
])('the preview gives notice of %s', async (code, file) => {
  const named = file.split('\n').map((line, at) => `${at === 0 ? 'Plate' : 'NEW-1'},${line}`);
  const { data } = await sendImport(company, named.join('\n'), { createVehicles: true, dryRun: true });
  expect([data.refusal, codes(data.notices)]).toEqual([null, [code]]);
});

describe('two rows are one fill', () => {
  const HEADER = 'Date,Plate,Product,Litres,Total,Station,Receipt';
  const file = (...rows: string[]) => [HEADER, ...rows.map((row) => `2026-03-14,A-11,${row}`)].join('\n');

  test.each([
    [1, 'Diesel,40,60,Norte,0107', 'Diesel,40,60, NORTE,107'],
    [1, 'Diesel,40,60,Norte,', 'Diesel,40,60,,107'],
    [2, 'Diesel,40,60,,', 'AdBlue,40,60,,'],
    [2, 'Diesel,40,60,,', 'Diesel,40,61,,'],
    [2, 'Diesel,40,60,Norte,', 'Diesel,40,60,Sur,'],
    [2, 'Diesel,40,60,,107', 'Diesel,40,60,,108'],
  ])('%i of %s and %s, in one file or in two', async (count, one, other) => {
    expect((await imported(file(one, other))).logs).toHaveLength(count);
    const { company: own } = await imported(file(one));
    expect((await sendImport(own, file(other))).data.imported).toBe(count - 1);
    expect((await sendImport(own, file(one, other))).data.imported).toBe(0);
  });

  test('a row with no station stands for one station, and a corrected total changes nothing', async () => {
    const rows = file('Diesel,40,60,,', 'Diesel,40,60,Sur,', 'Diesel,40,60,Norte,');
    const { company: own, logs } = await imported(rows);
    expect(logs).toHaveLength(2);
    for (const { id } of logs)
      await own.api.put(`${own.base}/vehicle/fuel-log/${id as string}`, {
        totalExpense: 62,
        station: 'Este',
        reason: 'Typo',
      });
    expect((await sendImport(own, rows)).data).toMatchObject({ imported: 0, duplicates: 3 });
    expect((await sendImport(own, file('Diesel,40,75,Oeste,'))).data.imported).toBe(1);
  });
});

describe('assets', () => {
  const MILES = { distanceUnit: 'mi', volumeUnit: 'gal' };

  test('a new vehicle gets the meter and the fuels of its rows, and hours, kWh and kg are not converted', async () => {
    const file = `Fecha,Equipo,Km,Horómetro,Producto,Cantidad,Unidad,Total
      2026-03-01,Excavadora,,100,Diésel,150,L,150
      2026-03-02,Excavadora,,110,Diésel,120,L,120
      2026-03-01,Furgón,1000,,,40,kWh,8
      2026-03-02,Furgón,1250,,,50,kWh,10
      2026-03-01,Taxi,1000,,GNV,12,kg,9
      2026-03-02,Taxi,1200,,Gasolina,10,L,15
      2026-03-03,Taxi,1400,,GNV,12,kg,9
      2026-03-01,Camión,1000,,Diésel,50,L,50
      2026-03-02,Camión,1500,,Gasolina,50,L,50
      2026-03-03,Camión,2000,,Diésel,50,L,50`;
    const { vehicles, totals } = await imported(file, MILES);
    const kinds = Object.fromEntries(
      vehicles.map((v: Record<string, string>) => [
        v.vehicleNumber,
        [v.plateNumber, v.meter, v.fuelType, v.secondFuelType],
      ]),
    );
    expect(kinds).toEqual({
      Excavadora: [null, 'hours', 'diesel', null],
      Furgón: [null, 'distance', 'electric', null],
      Taxi: [null, 'distance', 'cng', 'regular'],
      Camión: [null, 'distance', 'diesel', null],
    });
    expect(totals).toMatchObject({ hours: 10, energyBought: 90, massBought: 24 });
  });

  test('a stored machine or van says what its rows are in', async () => {
    const own = await createCompany(server.origin, { business: MILES });
    await own.addVehicle({ vehicleNumber: 'G1', meter: 'hours', mileage: 0 });
    await own.addVehicle({ vehicleNumber: 'E1', fuelType: 'electric', mileage: 0 });
    const file =
      'Date,Vehicle,Odometer (km),Litres,Total\n2026-03-01,G1,100,37.854,40\n2026-03-02,E1,1609.344,40,8';
    const right = [
      { mileage: 100, fuelAmount: 10 },
      { mileage: 1000, fuelAmount: 40, fuelCost: 0.2 },
    ];
    expect((await sendImport(own, file)).data.preview).toMatchObject(right.map((values) => ({ values })));
    expect(await storedLogs(own)).toMatchObject(right);
  });

  test('each product with columns of its own is a log, and the file sent again adds none', async () => {
    const file = `Datum;Kennzeichen;km-Stand;Diesel Liter;Diesel Betrag;AdBlue Liter;AdBlue Betrag
      01.03.2026;M-AB 12;1000;50;80;;
      02.03.2026;M-AB 12;1250;;;5;4
      03.03.2026;M-AB 12;1500;50;80;10;9`;
    const { report, totals, company: own } = await imported(file, EUR);
    expect(report.imported).toBe(4);
    expect(totals).toMatchObject({ fuelBought: 100, additiveBought: 15, cost: 173, economy: 10 });
    expect((await sendImport(own, file)).data).toMatchObject({ imported: 0, duplicates: 3 });
  });

  test.each(['km', 'mi'])(
    'our export of a mixed fleet comes back whole in %s, with no list of its vehicles',
    async (distanceUnit) => {
      const file = `Date,Asset,Meter,Odometer (km),Product,Litres,Total
      2026-03-01,Digger,hours,100,Diesel,150,0
      2026-03-02,Digger,hours,110,Diesel,120,120
      2026-03-01,Van,distance,1000,Electric,40,8
      2026-03-02,Van,distance,1250,Electric,50,10
      2026-03-01,Mower,none,,Petrol,20,30
      2026-03-01,Truck,distance,1000,Diesel,50,80
      2026-03-02,Truck,distance,1250,AdBlue,10,9
      2026-03-03,Truck,distance,1500,Diesel,50,80`;
      const { company: source } = await imported(file);
      const { bytes } = await source.api.send('GET', `${source.base}/export/fuel-logs?format=csv`);
      const { totals, report, vehicles } = await imported(bytes.toString(), { distanceUnit });
      expect([report.layout.id, report.imported]).toEqual(['own', 8]);
      expect(totals).toMatchObject({
        fuelBought: 390,
        energyBought: 90,
        additiveBought: 10,
        hours: 10,
        cost: 337,
      });
      expect(vehicles.map(({ meter }: { meter: string }) => meter).sort()).toEqual([
        'distance',
        'distance',
        'hours',
        'none',
      ]);
    },
  );

  test('litres beside kWh are a hybrid’s petrol', async () => {
    const file = 'Date,Car,Litres,kWh,Total\n2026-03-01,H,,10,2\n2026-03-02,H,30,,45\n2026-03-03,H,,12,3';
    const { vehicles, each } = await imported(file);
    expect(vehicles).toMatchObject([{ fuelType: 'electric', secondFuelType: 'regular' }]);
    expect([each('unit'), each('totalExpense')]).toEqual([
      ['kWh', 'l', 'kWh'],
      [2, 45, 3],
    ]);
  });

  test('a second tank with no product is the vehicle’s second fuel, or an error', async () => {
    const own = await createCompany(server.origin);
    await own.addVehicle({ vehicleNumber: 'T1', fuelType: 'regular', secondFuelType: 'lpg' });
    await own.addVehicle({ vehicleNumber: 'T2', fuelType: 'regular' });
    const file =
      'Date,Vehicle,Tank no,Litres,Total\n2026-03-01,T1,1,10,15\n2026-03-02,T1,2,40,32\n2026-03-03,T2,2,40,32';
    const { data } = await sendImport(own, file, { skipErrors: true });
    expect(data.errors).toMatchObject([{ row: 4, code: 'secondFuelUnknown' }]);
    expect(await storedLogs(own)).toMatchObject([{ fuelType: 'regular' }, { fuelType: 'lpg' }]);
  });
});

describe('lists of vehicles', () => {
  async function listed(file: string) {
    const own = await createCompany(server.origin);
    const { data } = await sendImport(own, file, {}, 'vehicles');
    expect({ refusal: data.refusal, errors: data.errors }).toEqual({ refusal: null, errors: [] });
    expect((await sendImport(own, file, {}, 'vehicles')).data.imported).toBe(0);
    return { report: data, vehicles: await own.api.get(`${own.base}/vehicle?sort=vehicleNumber`) };
  }

  test('plates serve as numbers', async () => {
    expect((await listed(input('plates-only'))).vehicles).toMatchObject([
      { plateNumber: 'PBA-1001', vehicleNumber: 'PBA-1001', brand: 'Hino' },
      { plateNumber: 'PBA-1002', brand: 'Chevrolet' },
    ]);
  });

  test('machines, two fuels, no plate and a driver who has no account yet', async () => {
    const { vehicles, report } =
      await listed(`Nº frota;Placa do veículo;Fabricante;Ano de fabricação;Tipo de combustível;Capacidade do tanque (l);Km atual;Horímetro;Motorista
      1;ABC1D23;Fiat;2019;Flex/GNV;48;81000;;Rui Lima
      2;S/P;CAT;0;Óleo diesel;400;;5200;
      3;S/P;Toyota;2022;Híbrido plug-in;43;900;;`);
    expect(vehicles).toMatchObject([
      {
        plateNumber: 'ABC1D23',
        brand: 'Fiat',
        year: 2019,
        fuelType: 'regular',
        secondFuelType: 'cng',
        mileage: 81000,
      },
      {
        plateNumber: null,
        meter: 'hours',
        mileage: 5200,
        fuelType: 'diesel',
        fuelTankCapacity: 400,
        year: null,
      },
      { plateNumber: null, fuelType: 'regular', secondFuelType: 'electric' },
    ]);
    expect(report.warnings).toMatchObject([{ code: 'unknownReference', value: 'Rui Lima' }]);
  });
});
