import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, DAY } from '@/domain/calendar';
import { logMeasuresOf } from '@/domain/fuel/measures';
import { FIELD_KEYS, filterOfGroup, MOST_GROUPS, TIME_KEYS, type Filter } from '@/domain/fuel/pivot';
import { median } from '@/domain/fuel/statistics';
import { sumsOfLog, totalSums } from '@/domain/fuel/sums';
import { WEEKDAYS } from '@/domain/fuel/working-hours';
import { fuelLogs } from '@/resources/fuel-logs';
import { insertColumns, updateColumns } from '@server/crud/columns';
import { readerFor } from '@server/crud/reader';
import { transact } from '@server/crud/work';
import { addSplits } from '@server/migrations/0040-more-roll-ups';
import { BLANK_LOG, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { findActor, type Actor } from '@server/platform/actor';
import { untyped } from '@server/platform/database/database';
import { newId } from '@server/platform/ids';
import { createCompany, createStaffedCompany } from '@tests/support/company';
import { workbookSheets } from '@tests/support/report-files';
import { startServer } from '@tests/support/server';

const { origin, db, services } = await startServer();

const queryOf = (filter: Filter) =>
  new URLSearchParams(Object.entries(filter).flatMap(([name, values]) => values.map((one) => [name, one])));

const company = await createStaffedCompany(origin);
const { api, base, owner, supervisor, operator, fleet, business } = company;
for (const [resource, key, kind] of [
  ['fuel-logs', 'centre', 'text'],
  ['fuel-logs', 'load', 'number'],
  ['fuel-logs', 'urgent', 'boolean'],
  ['vehicles', 'depot', 'text'],
])
  await api.post(`${base}/custom-field`, { resource, key, kind, label: key });
const otherFleet = await company.addFleet();
const vehicles = [
  company.vehicle,
  company.otherVehicle,
  await company.addVehicle({ brand: 'Hino', year: 2018, fleetId: fleet.id, custom: { depot: 'Sur' } }),
  await company.addVehicle({ brand: 'Secret', fleetId: otherFleet.id, custom: { depot: 'Norte' } }),
];
const stations = [
  await api.post(`${base}/station`, { name: 'Norte' }),
  await api.post(`${base}/station`, { name: 'Sur' }),
];
const admin = readerFor({ services, actor: (await findActor(db, owner.id, business.id)) as Actor });
const storedLogs = () =>
  db.selectFrom('fuelLogs').selectAll().where('businessId', '=', business.id).orderBy('id').execute();

const maybe = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { freq: 4 });
const idOf = (rows: { id: string }[]) => fc.constantFrom(...rows.map(({ id }) => id));
const drawn = fc
  .record({
    vehicleId: idOf(vehicles),
    fleetId: maybe(idOf([fleet, otherFleet])),
    responsibleId: maybe(idOf([owner, operator])),
    stationId: maybe(idOf(stations)),
    day: fc.oneof(fc.nat(100), fc.nat(430)),
    voided: fc.constantFrom(0, 0, 0, 0, 1),
    series: fc.constantFrom('', '', '', 'hours volume only', 'distance energy only'),
    fuelType: maybe(fc.constantFrom('regular', 'diesel')),
    paymentType: maybe(fc.constantFrom('cash', 'card')),
    fuelAmount: maybe(fc.integer({ min: 1, max: 50_000 })),
    price: fc.constantFrom(0, 1, 1.25, 1.2999, 1.5, 2),
    custom: maybe(fc.constantFrom('{"centre":"A"}', '{"centre":"B","load":1.5}', '{"urgent":true,"load":2}')),
    ...Object.fromEntries(
      ['distance', 'stretchDistance', 'fuelUsed', 'expectedFuel'].map((name) => [name, maybe(fc.nat(999))]),
    ),
  })
  .map(({ day, price, ...log }) => ({
    ...log,
    occurredAt: Date.UTC(2023, 11, 1, 17) + day * DAY,
    localDate: addDays('2023-12-01', day),
    status: log.voided ? 'void' : 'ok',
    kind: log.fuelAmount === null ? 'consumption' : 'fill',
    totalExpense: log.fuelAmount === null ? null : Math.round(log.fuelAmount * price),
  }));

async function addLogs(count: number, changes: (index: number) => object = () => ({})) {
  const logs = fc
    .sample(drawn, { numRuns: count, seed: count, unbiased: true })
    .map((log, index) => ({ ...BLANK_LOG, ...log, id: newId(), source: 'import', ...changes(index) }));
  await transact(admin, (work) => insertColumns(work, fuelLogs, logs));
}

function keyOf(log: StoredLog, name: string, seen: typeof vehicles) {
  const weekday = (new Date(log.localDate).getUTCDay() + 6) % 7;
  const times = {
    ...{ day: log.localDate, month: log.localDate.slice(0, 7), year: log.localDate.slice(0, 4) },
    ...{ week: addDays(log.localDate, -weekday), weekday: WEEKDAYS[weekday] },
  };
  const row = { ...log, ...times, custom: JSON.parse(log.custom ?? '{}') };
  const through = { vehicleId: seen.find(({ id }) => id === log.vehicleId) };
  const path = name.split('.');
  return path.reduce((at, step) => at?.[step], name.startsWith('vehicleId.') ? through : row) ?? null;
}

function overpaidBy(log: StoredLog, all: StoredLog[]) {
  const priceOf = ({ totalExpense, fuelAmount }) => Math.round((1000 * totalExpense) / fuelAmount);
  if (!log.totalExpense) return 0;
  const month = log.localDate.slice(0, 7);
  const alike = all.filter(
    (other) => other.totalExpense && other.fuelType === log.fuelType && other.localDate.startsWith(month),
  );
  const usual = median(alike.map(priceOf));
  return priceOf(log) > usual ? log.totalExpense - Math.round((Number(log.fuelAmount) * usual) / 1000) : 0;
}

/** The answer is that of reading every log, and the filter of one of its groups lists exactly that group's. */
async function expectPlain(person: typeof owner, groupBy: string[], filter: Filter, pick = 0) {
  const listed = async (some: Filter) =>
    (await person.api.get(`${base}/vehicle/fuel-log?justBasicInfo=true&pageSize=10000&${queryOf(some)}`))
      .map(({ id }) => id)
      .sort();
  const all = (await storedLogs()).filter(({ voided }) => !voided);
  const [ids, seen] = [new Set(await listed(filter)), await person.api.get(`${base}/vehicle`)];
  const groups = new Map<string, StoredLog[]>();
  for (const log of all.filter(({ id }) => ids.has(id))) {
    const name = JSON.stringify(groupBy.map((key) => keyOf(log, key, seen)));
    groups.set(name, [...(groups.get(name) ?? []), log]);
  }
  const measure = (logs: StoredLog[]) => ({
    ...logMeasuresOf(totalSums(logs.map(sumsOfLog))),
    overpaid: logs.reduce((sum, log) => sum + overpaidBy(log, all), 0) / 1000,
  });

  const { rows, totals } = await person.api.get(`${base}/report/pivot?${queryOf({ ...filter, groupBy })}`);
  const answered = rows.map(({ keys, labels, co2Kg, ...measures }) => JSON.stringify([keys, measures]));
  expect(answered.sort()).toEqual(
    [...groups].map(([keys, logs]) => JSON.stringify([JSON.parse(keys), measure(logs)])).sort(),
  );
  expect(totals).toMatchObject(measure([...groups.values()].flat()));
  // Logs with no value come last.
  for (const { keys } of rows.length > 0 ? [rows[pick % rows.length], rows.at(-1)] : []) {
    const own = groups.get(JSON.stringify(keys))?.map(({ id }) => id);
    expect(await listed(filterOfGroup(filter, groupBy, keys, person === owner))).toEqual(own?.sort());
  }
  return totals;
}

const KEYS = [
  ...[...FIELD_KEYS, ...TIME_KEYS, 'custom.centre', 'custom.load', 'custom.urgent'],
  ...['vehicleId.brand', 'vehicleId.year', 'vehicleId.fleetId', 'vehicleId.custom.depot'],
];
const question = fc.record({
  person: fc.constantFrom(owner, owner, supervisor),
  groupBy: fc.uniqueArray(fc.constantFrom(...KEYS, 'month', 'fleetId'), { minLength: 1, maxLength: 2 }),
  period: fc.constantFrom<Filter>(
    {},
    { startDate: ['2024-01-01'], endDate: ['2024-12-31'] },
    { startDate: ['2023-12-05'], endDate: ['2024-12-20'] },
    { startDate: ['2024-01-24'], endDate: ['2024-02-03'] },
    { endDate: ['2024-02-27'] },
  ),
  filter: fc.constantFrom<Filter>(
    ...[{}, {}, {}, {}],
    { fleetId: [fleet.id, 'null'] },
    { fleetId: [otherFleet.id] },
    { stationId: [stations[0].id] },
    { totalExpense_gte: ['20'], weekday: ['sat', 'mon'] },
    { 'vehicleId.brand': ['Toyota'], 'custom.centre_null': ['false'] },
  ),
  pick: fc.nat(),
});

test('each key groups as reading every log does', async () => {
  await addLogs(300);
  for (const person of [owner, supervisor]) {
    for (const key of KEYS) expect((await expectPlain(person, [key], {})).overpaid).toBeGreaterThan(0);
  }
});

test('so does any question, while logs change', async () => {
  await fc.assert(
    fc.asyncProperty(question, drawn, async ({ person, groupBy, period, filter, pick }, changed) => {
      await person.api.get(`${base}/report/pivot?${queryOf({ ...period, ...filter, groupBy })}`);
      const stored = (await storedLogs())[pick % 300];
      await transact(admin, (work) => updateColumns(work, fuelLogs, [{ stored, columns: changed }]));
      await expectPlain(person, groupBy, { ...period, ...filter }, pick);
    }),
    { seed: 20, numRuns: 50, endOnFailure: true },
  );
});

test('the totals are the report’s', async () => {
  const filters = ['', 'startDate=2024-01-10&endDate=2024-11-30', `fleetId=${fleet.id}`];
  for (const filter of [...filters, `vehicleId=${vehicles[0].id}&startDate=2024-02-01`]) {
    for (const person of [owner, supervisor]) {
      const { totals, period } = await person.api.get(`${base}/report/fuel?${filter}`);
      const pivot = await person.api.get(`${base}/report/pivot?groupBy=weekday,fleetId&${filter}`);
      expect(pivot).toMatchObject({ totals, period });
      const [byDay] = pivot.subtotals;
      expect(byDay).toEqual((await person.api.get(`${base}/report/pivot?groupBy=weekday&${filter}`)).rows);
    }
  }
});

test('long custom values are grouped too, and the migration sums as the writes have', async () => {
  await addLogs(3, () => ({ voided: 0, status: 'ok', custom: JSON.stringify({ centre: 'ñ'.repeat(200) }) }));
  await expectPlain(owner, ['custom.centre'], {});
  const read = () =>
    db
      .selectFrom('rollUps')
      .selectAll()
      .where('grain', 'in', ['stationId', 'paymentType', 'custom', 'price'])
      .where('logs', '>', 0)
      .orderBy('grain')
      .orderBy('period')
      .orderBy('key')
      .orderBy('fleetId')
      .orderBy('series')
      .execute();
  const written = await read();
  await addSplits(untyped(services.database.write));
  // A real migration comes before anything is remembered.
  await services.database.write
    .updateTable('rollUps')
    .set({ revision: -1 })
    .where('grain', '=', 'revision')
    .execute();
  expect(written.length).toBeGreaterThan(300);
  expect(await read()).toEqual(written);
  await expectPlain(owner, ['stationId'], {});
});

test('what cannot be grouped is refused by name', async () => {
  const refusal = (query: string, by = owner) => by.api.refusal('GET', `${base}/report/pivot?${query}`);
  expect(await refusal('')).toEqual([400, 'required', 'groupBy']);
  for (const key of [
    'notes',
    'custom.none',
    'vehicleId.mileage',
    'vehicleId.operatorIds',
    'responsibleId.email',
    "a'b",
  ])
    expect(await refusal(`groupBy=${key}`), key).toEqual([400, 'invalidGroup', 'groupBy']);
  for (const keys of ['day,day', 'day&groupBy=week&groupBy=year'])
    expect(await refusal(`groupBy=${keys}`)).toEqual([400, 'oneOrTwoGroups', 'groupBy']);
  expect(await refusal('groupBy=day&startDate=2024-02-01&endDate=2024-01-01')).toEqual([
    400,
    'startAfterEnd',
    'startDate',
  ]);
  expect(await refusal('groupBy=day', operator)).toEqual([403, 'forbidden']);
  await api.put(`${base}/user/${supervisor.id}`, { modules: { vehicles: false } });
  expect(await refusal('groupBy=vehicleId.brand', supervisor)).toEqual([403, 'forbidden', 'vehicleId.brand']);
  const free = await createCompany(origin, { plan: 'free' });
  expect(await free.api.refusal('GET', `${free.base}/report/pivot?groupBy=day`)).toEqual([
    403,
    'planFeature',
  ]);

  await addLogs(MOST_GROUPS, (index) => ({ voided: 0, status: 'ok', custom: `{"centre":"C${index}"}` }));
  expect(await refusal('groupBy=custom.centre')).toEqual([400, 'tooManyGroups', 'groupBy']);
});

test('overpaid follows the month’s median through a save, an import and its undoing, and reaches Excel', async () => {
  const { api, base, addVehicle, addFill } = await createCompany(origin);
  const van = await addVehicle({ plateNumber: 'GBA-1' });
  const fill = (day: number, fuelCost: number, station: string) =>
    addFill(van, 400 * day, 40, {
      occurredAt: `2024-03-0${day}T17:00:00Z`,
      fuelCost,
      totalExpense: 40 * fuelCost,
      station,
    });
  const overpaid = async () =>
    (await api.get(`${base}/report/pivot?groupBy=stationId`)).rows.map((row) => [
      ...row.labels,
      row.overpaid,
    ]);
  await fill(1, 1, 'Cheap');
  await fill(2, 1.5, '=Dear');
  expect(await overpaid()).toEqual([
    ['=Dear', 10],
    ['Cheap', 0],
  ]);
  await fill(3, 1, 'Cheap');
  expect(await overpaid()).toEqual([
    ['=Dear', 20],
    ['Cheap', 0],
  ]);

  const lines = [4, 5].map((day) => `GBA-1,2024-03-0${day} 12:00,${400 * day},40,80,Cheap`);
  const file = new File(
    [['Plate,Date,Odometer (km),Litres,Total,Station', ...lines].join('\n')],
    'fills.csv',
  );
  const { id } = await api.post(`${base}/import/fuel-logs`, { file });
  expect(await overpaid()).toEqual([
    ['=Dear', 0],
    ['Cheap', 40],
  ]);
  await api.delete(`${base}/import/${id}`);
  expect(await overpaid()).toEqual([
    ['=Dear', 20],
    ['Cheap', 0],
  ]);

  const { bytes } = await api.send(
    'GET',
    `${base}/report/pivot/excel?groupBy=stationId,month&measure=overpaid`,
  );
  const [crossed, flat] = Object.values(await workbookSheets(bytes));
  expect(crossed.map((row) => Object.values(row))).toEqual([
    ['=Dear', 20, 20],
    ['Cheap', 0, 0],
  ]);
  expect(Object.values(flat[0]).slice(0, 5)).toEqual(['=Dear', '2024-03', 20, 60, 40]);
});
