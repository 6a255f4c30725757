import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '@/domain/calendar';
import { fuelLogs } from '@/resources/fuel-logs';
import { insertColumns } from '@server/crud/columns';
import { countRows, listRows, matchingRows, storedPage } from '@server/crud/list';
import { longReader } from '@server/crud/long-reader';
import { readerFor } from '@server/crud/reader';
import { businessRows } from '@server/crud/rows';
import { transact } from '@server/crud/work';
import { sumByOutline } from '@server/migrations/0023-search-and-sort';
import { inStoredOrder } from '@server/modules/dashboard/log-sums';
import { rephraseSearch } from '@server/modules/dashboard/search';
import { BLANK_LOG } from '@server/modules/fuel-logs/log-table';
import { OUTLINED } from '@server/modules/fuel-logs/roll-ups';
import { findActor, type Actor } from '@server/platform/actor';
import { untyped } from '@server/platform/database/database';
import { longReads } from '@server/platform/database/long-reads';
import { fold } from '@server/platform/database/text';
import { newId } from '@server/platform/ids';
import { createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const { origin, db, services } = await startServer();
const company = await createStaffedCompany(origin);
const { api, base, owner, supervisor, operator, fleet } = company;
const businessId = base.split('/').at(-1) ?? '';
const readerOf = async ({ id }: { id: string }) =>
  readerFor({ services, actor: (await findActor(db, id, businessId)) as Actor });
const readers = await Promise.all([owner, supervisor, operator].map(readerOf));
const admin = await readerOf(owner);

const vehicles = [company.vehicle, company.otherVehicle];
for (let n = 0; n < 24; n++) {
  const plateNumber = n === 0 ? 'NOR-7' : `GBN-${95 + n}`;
  vehicles.push(await company.addVehicle({ plateNumber, vehicleNumber: `Nº ${n}` }));
}
const namesake = await company.addMember(3, { name: 'Omar León' });

const maybe = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { freq: 3 });
const NOTES = [
  'La manguera\ngoteaba',
  'Bomba 12, ΟΔΟΣ',
  '100% lleno',
  '油枪\u3000漏油',
  'a_b\\c\u00a0d',
  '*',
];
const drawn = fc.record({
  // The first vehicles by plate have no logs.
  vehicleId: fc.constantFrom(...vehicles.filter((_, n) => n < 4 || n > 6).map(({ id }) => id)),
  fleetId: maybe(fc.constant(fleet.id)),
  responsibleId: maybe(fc.constantFrom(owner.id, operator.id, namesake.id)),
  day: fc.nat(800),
  kind: fc.constantFrom('fill', 'consumption'),
  status: fc.constantFrom('ok', 'ok', 'ok', 'flagged', 'void'),
  station: maybe(fc.constantFrom('Norte', 'Aeropuerto', 'Puerto Ángel', 'KM-15', 'KM-9', 'AEROPUERTO')),
  fuelCost: maybe(fc.constantFrom(1037, 2400, 2401)),
  receiptNumber: maybe(fc.nat(2000).map((n) => `F001-${n}`)),
  notes: maybe(fc.constantFrom(...NOTES)),
  mileage: maybe(fc.nat(300)),
  fuelAmount: maybe(fc.nat(50_000)),
  fuelType: maybe(fc.constantFrom('regular', 'ecopais', 'premium', 'diesel', 'lpg', 'e85', 'other')),
  totalExpense: maybe(fc.nat(90_000)),
  ...Object.fromEntries(
    ['distance', 'stretchDistance', 'fuelUsed', 'expectedFuel'].map((name) => [name, maybe(fc.nat(999))]),
  ),
  economy: fc.nat(400).map((n) => (n === 200 ? n : null)),
});

async function addLogs(count: number, changes = {}) {
  const logs = fc.sample(drawn, { numRuns: count, seed: count, unbiased: true }).map(({ day, ...log }) => {
    const occurredAt = Date.UTC(2023, 0, 1, 17) + day * DAY;
    const localDate = new Date(occurredAt).toISOString().slice(0, 10);
    const voided = log.status === 'void' ? 1 : 0;
    return { ...BLANK_LOG, ...log, id: newId(), source: 'import', occurredAt, localDate, voided, ...changes };
  });
  await transact(admin, (work) => insertColumns(work, fuelLogs, logs));
}

/** The list answers as the query that reads and sorts every log does. */
async function expectPlain(reader: typeof admin, parameters: object) {
  const logs = matchingRows(reader, fuelLogs, { ...parameters });
  const plain = await storedPage(reader, fuelLogs, logs, { ...parameters });
  const cost = await logs
    .where('voided', '=', 0)
    .select(sql`sum("totalExpense")`.as('sum'))
    .executeTakeFirst();
  const { data, total, totals } = await listRows(reader, fuelLogs, { ...parameters, withTotals: true });
  expect({ ids: data.map(({ id }) => id), total, totals }).toMatchObject({
    ids: plain.data.map(({ id }) => id),
    total: plain.total,
    totals: { cost: Number(cost?.sum) / 1000 },
  });
  return total;
}

const WORDS = [
  'nor',
  'NORTE',
  'puerto',
  'toangel',
  'gbn',
  'gbn-10',
  'nor7',
  'rag',
  'οδος',
  '枪漏',
  'cd',
  'a_b\\',
  'f001',
];
const ODD_WORDS = ['%', '0%', '_', '-', '*', '12', 'km15', 'km16', 'ef', 'nowhere', 'único'];
const search = fc.record({
  q: fc
    .array(fc.constantFrom(...WORDS, ...ODD_WORDS), { minLength: 1, maxLength: 2 })
    .map((all) => all.join(' ')),
  page: fc.constantFrom(1, 2),
});
const filter = fc.constantFrom<object>(
  {},
  {},
  { sort: '-mileage' },
  { startDate: '2023-03-10', endDate: '2025-01-20' },
  { vehicleId: [vehicles[0].id, vehicles[2].id] },
  { fleetId: [null] },
  { kind: ['fill'] },
  { status: ['void', 'flagged'] },
);

test('a search finds what reading every log would', async () => {
  expect(fuelLogs.list.search).toEqual(['vehicleId', ...OUTLINED]);
  await addLogs(400);
  await addLogs(1, { notes: 'Único', status: 'ok', voided: 0 });
  for (const q of WORDS) expect(await expectPlain(admin, { q }), q).toBeGreaterThan(0);
  for (const q of ODD_WORDS) await expectPlain(admin, { q });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...readers), search, filter, async (reader, words, more) => {
      await expectPlain(reader, { ...words, ...more });
    }),
    { seed: 15, numRuns: 60 },
  );
});

const FILTERS: [object, (log) => boolean][] = [
  [{ status_ne: ['ok'] }, (log) => log.status !== 'ok'],
  [{ kind_ne: ['fill'] }, (log) => log.kind !== 'fill'],
  [{ status_contains: 'flag' }, (log) => log.status === 'flagged'],
  [{ fuelType: ['diesel', null] }, (log) => ['diesel', null].includes(log.fuelType)],
  [{ fuelType_ne: ['diesel'] }, (log) => log.fuelType !== 'diesel'],
  [{ fuelType_null: false }, (log) => log.fuelType !== null],
  [{ paymentType: ['cash'] }, (log) => log.paymentType === 'cash'],
  [{ fleetId_null: true }, (log) => log.fleetId === null],
  [{ fleetId_ne: [null] }, (log) => log.fleetId !== null],
  [{ 'fleetId.fleetNumber_ne': [fleet.fleetNumber] }, (log) => log.fleetId === null],
  [{ vehicleId_ne: [vehicles[0].id] }, (log) => log.vehicleId !== vehicles[0].id],
  [{ vehicleId_contains: 'nor7' }, (log) => log.vehicleId === vehicles[2].id],
  [{ responsibleId_null: true }, (log) => log.responsibleId === null],
  [{ 'responsibleId.role': [3] }, (log) => [operator.id, namesake.id].includes(log.responsibleId)],
  [{ 'responsibleId.role_ne': [3] }, (log) => [owner.id, null].includes(log.responsibleId)],
  [{ 'stationId.name_null': true }, (log) => log.stationId === null],
  [{ notes_null: false }, (log) => log.notes !== null],
  [{ notes_null: true }, (log) => log.notes === null],
  [{ notes_contains: 'manguera' }, (log) => log.notes === NOTES[0]],
  [{ totalExpense_gte: 1 }, (log) => log.totalExpense >= 1000],
  [{ totalExpense_gte: 87 }, (log) => log.totalExpense >= 87_000],
  [{ mileage_null: true }, (log) => log.mileage === null],
  [{ economy_null: false }, (log) => log.economy !== null],
];

test('a filter finds what reading every log would', async () => {
  await addLogs(3, { paymentType: 'cash', economy: 5, status: 'ok', voided: 0 });
  const stored = await matchingRows(admin, fuelLogs, {}).selectAll().execute();
  for (const [parameters, holds] of FILTERS) {
    const expected = stored.filter(holds).length;
    expect(expected, JSON.stringify(parameters)).toBeGreaterThan(0);
    expect(await expectPlain(admin, parameters), JSON.stringify(parameters)).toBe(expected);
  }
  // Not every reader may look through a reference.
  const direct = FILTERS.map(([parameters]) => parameters).filter(
    (one) => !Object.keys(one)[0].includes('.'),
  );
  const [reader, one] = [fc.constantFrom(...readers), fc.constantFrom(...direct)];
  await fc.assert(
    fc.asyncProperty(reader, one, fc.oneof(one, filter), async (who, first, second) => {
      await expectPlain(who, { ...first, ...second });
    }),
    { seed: 20, numRuns: 50 },
  );
});

test.runIf(services.database.kind === 'sqlite').each([
  [{ notes_null: false }, 'notes_index'],
  [{ notes_contains: 'manguera' }, 'notes_index'],
  [{ totalExpense_gte: 87 }, 'totalExpense_index'],
  [{ economy_null: false }, 'economy_index'],
  [{ totalExpense_gte: 1 }, 'fuelLogs_occurredAt_'],
  [{ tax: [5] }, 'fuelLogs_occurredAt_'],
])('SQLite counts the logs of %o by %s', async (given, index) => {
  const parameters = await rephraseSearch(admin, given);
  const logs = inStoredOrder(admin, parameters, matchingRows(admin, fuelLogs, parameters));
  const { rows } = await sql`explain query plan select count(*) from ${logs.select('id')}`.execute(db);
  expect(rows).toMatchObject([{ detail: expect.stringContaining(index) }]);
});

test('the database folds a text as the server does', async () => {
  for (const text of [...NOTES, 'A-b\tC', 'İÑ\u2009x\ufeff\u0085']) {
    const { rows } = await sql`select ${services.database.fold(sql.val(text))} as folded`.execute(db);
    expect(rows).toEqual([{ folded: fold(text) }]);
  }
});

async function expectPlainSorts() {
  for (const column of [...(fuelLogs.list.columns ?? []), 'fleetId']) {
    for (const sort of [column, `-${column}`]) await expectPlain(admin, { sort });
    await expectPlain(admin, { sort: column, page: 3, pageSize: 70 });
  }
}

test('a sorted page is that of sorting every log', expectPlainSorts);

test('a large business is read away from the request thread, with the same answers', async () => {
  if (services.database.kind === 'sqlite') expect(await longReader(admin, fuelLogs)).toBe(admin);
  await addLogs(5000, { kind: 'fill', status: 'ok', voided: 0, notes: NOTES[0] });
  expect((await longReader(admin, fuelLogs)).db).not.toBe(db);
  await expectPlainSorts();
  for (const q of ['puerto gbn', 'puerto', 'goteaba', 'goteaba aero']) await expectPlain(admin, { q });
});

test.runIf(services.database.kind === 'sqlite')('so is its archive', async () => {
  const run = vi.spyOn(services.workers, 'run');
  onTestFinished(() => run.mockRestore());
  const files = unzipSync((await api.send('GET', `${base}/archive`)).bytes);
  const lines = Buffer.from(files['data/fuel-logs.jsonl']).toString().trimEnd().split('\n');
  expect(lines).toHaveLength(await countRows(businessRows(admin, fuelLogs)));
  expect(run.mock.calls.map(([name]) => name)).toContain('read-sqlite');
});

test('a note that is too long for an outline is found too', async () => {
  const notes = Array.from({ length: 1900 }, (_, n) => String.fromCharCode(0x4e00 + n * 7)).join('');
  await addLogs(1, { notes: `${notes} norte lejano`, status: 'ok', voided: 0, station: null });
  expect(await expectPlain(admin, { q: 'lejano' })).toBe(1);
  await expectPlain(admin, { q: 'norte' });
});

test('the migration sums the outlines as the writes have', async () => {
  const outlines = db.selectFrom('rollUps').selectAll().where('grain', '=', 'outline');
  const read = () => outlines.orderBy('period').orderBy('key').orderBy('fleetId').execute();
  const written = await read();
  await sumByOutline(untyped(services.database.write));
  expect(written.length).toBeGreaterThan(100);
  expect(await read()).toEqual(written);
});

test.runIf(services.database.kind === 'postgres')('long reads leave connections for others', async () => {
  const { write, lock } = services.database;
  const long = (business: string) =>
    sql`select pg_advisory_xact_lock_shared(hashtextextended('held', 0))`.execute(
      longReads(services, business),
    );
  const waiting = await write.transaction().execute(async (transaction) => {
    await lock(transaction, 'held');
    const reads = Array.from({ length: 20 }, () => long('one'));
    await pause(50);
    expect((await sql`select 1 as one`.execute(longReads(services, 'another'))).rows).toEqual([{ one: 1 }]);
    expect((await api.send('GET', `${base}/vehicle/fuel-log`)).status).toBe(200);
    return reads;
  });
  await Promise.all(waiting);
});
