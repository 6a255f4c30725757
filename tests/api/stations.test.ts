import { expect, test } from 'vitest';
import { transact } from '@server/crud/work';
import { stampLogs } from '@server/migrations/0029-stations';
import { findOrMakeStations, type StationText } from '@server/modules/stations/find-stations';
import { findOwnerActor } from '@server/platform/actor';
import { untyped } from '@server/platform/database/database';
import { createCompany, createStaffedCompany, type Company } from '@tests/support/company';
import { dailyFills, sendImport, storedLogs } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();

async function names({ api, base }: Company, query = ''): Promise<string[]> {
  return (await api.get(`${base}/station?pageSize=100${query}`)).map(({ name }: { name: string }) => name);
}

function fillsAt(plate: string, stations: string[]) {
  const [header, ...lines] = dailyFills([plate], stations.length).split('\n');
  return [`${header},Station`, ...lines.map((line, at) => `${line},${stations[at]}`)].join('\n');
}

async function find({ business }: Company, texts: StationText[]) {
  const { services } = server;
  const actor = await findOwnerActor(services.database.read, business.id);
  if (!actor) throw new Error('The business has no owner.');
  return transact({ services, actor }, (work) => findOrMakeStations(work, texts));
}

test('texts that differ in case, accents or spacing are one station, which filters the logs', async () => {
  const company = await createStaffedCompany(server.origin);
  const { vehicle, operator } = company;
  const first = await company.addFill(vehicle, 1000, 40, { station: 'Primax Durán' }, operator);
  const second = await company.addFill(vehicle, 1400, 41, { station: 'PRIMAX  duran' });
  const third = await company.addFill(vehicle, 1800, 42, { station: 'Terpel' });
  const nameless = await company.addFill(vehicle, 2200, 43, { station: '-' });

  expect(second).toMatchObject({ station: 'PRIMAX  duran', stationId: first.stationId });
  expect(nameless.stationId).toBeNull();
  expect(await names(company)).toEqual(['Primax Durán', 'Terpel']);
  expect(await storedLogs(company, `&stationId=${third.stationId}`)).toMatchObject([{ id: third.id }]);
  expect(await operator.api.get(`${company.base}/station/recent`)).toEqual([
    { id: first.stationId, label: 'Primax Durán' },
    { id: third.stationId, label: 'Terpel' },
  ]);
});

test('logs of several vehicles that name a new station at once make it once', async () => {
  const company = await createCompany(server.origin);
  const vehicles = await Promise.all([1, 2, 3, 4].map(() => company.addVehicle()));
  const logs = await Promise.all(vehicles.map((one) => company.addFill(one, 1000, 40, { station: 'Shell' })));
  expect(new Set(logs.map(({ stationId }) => stationId)).size).toBe(1);
  expect(await names(company)).toEqual(['Shell']);
});

test('a correction moves the log, and the misspelling goes', async () => {
  const company = await createCompany(server.origin);
  const log = await company.addFill(await company.addVehicle(), 1000, 40, { station: 'Shel' });
  const correct = (values: object) =>
    company.api.put(`${company.base}/vehicle/fuel-log/${log.id}`, { ...values, reason: 'Slip' });

  const { stationId } = await correct({ station: 'Shell' });
  expect(await names(company)).toEqual(['Shell']);
  expect(await correct({ notes: 'Late' })).toMatchObject({ stationId });
  expect(await correct({ station: null })).toMatchObject({ stationId: null });
});

test('other spellings and a former name lead to the station, and no two stations share one', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  const { id } = await api.post(`${base}/station`, { name: 'Norte', spellings: 'E/S 12\nLa del norte' });
  await api.put(`${base}/station/${id}`, { name: 'Primax Norte', spellings: 'E/S 12' });
  const found = await find(company, [{ name: 'e/s 12' }, { name: 'norte' }, { name: 'La del norte' }]);
  expect(found.map((one) => one === id)).toEqual([true, true, false]);

  const refusal = (values: object) => api.refusal('POST', `${base}/station`, values);
  expect(await refusal({ name: 'Prímax norte' })).toEqual([409, 'spellingTaken', 'name']);
  expect(await refusal({ name: 'Sur', spellings: 'E/S12' })).toEqual([409, 'spellingTaken', 'spellings']);
  const other = await api.post(`${base}/station`, { name: 'Norte' });
  expect(await find(company, [{ name: 'NORTE' }])).toEqual([other.id]);
});

test('a tax id finds a station under another name, and tells two of one name apart', async () => {
  const company = await createCompany(server.origin);
  const [typed] = await find(company, [{ name: 'Primax' }]);
  const texts = [
    { name: 'PRIMAX', taxId: '0991', address: 'Km 4' },
    { name: 'Atimasa S.A.', taxId: '0991' },
    { name: 'Primax', taxId: '0992' },
    {},
  ];
  const found = await find(company, texts);
  expect(found).toEqual([typed, typed, expect.any(String), null]);
  expect(await find(company, texts)).toEqual(found);
  expect(await company.api.get(`${company.base}/station`)).toMatchObject([
    { name: 'Primax', taxId: '0991', address: 'Km 4' },
    { name: 'Primax (0992)', taxId: '0992' },
  ]);
});

test('a merge moves more logs than one step holds, and the texts that come later', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  await sendImport(company, fillsAt('ABC-1', [...Array(620).fill('Texako'), 'Texaco']), {
    createVehicles: true,
  });
  const [right, wrong] = await api.get(`${base}/station`);
  await api.put(`${base}/station/${wrong.id}`, { taxId: '0991', spellings: 'Txc' });
  const path = `${base}/station/${wrong.id}/merge`;
  expect(await api.refusal('POST', path, { intoId: wrong.id })).toEqual([400, 'invalidReference', 'intoId']);

  const merged = await api.post(path, { intoId: right.id });
  expect(merged).toMatchObject({ name: 'Texaco', taxId: '0991', spellings: 'Texako\nTxc' });
  expect((await api.send('GET', `${base}/station/${wrong.id}`)).status).toBe(404);
  expect(await storedLogs(company, `&stationId=${right.id}`)).toHaveLength(621);
  expect(await find(company, [{ name: 'texako' }, { name: 'TXC' }])).toEqual([right.id, right.id]);
});

test('a preview makes no station, and an undone import leaves only those that someone has used or edited', async () => {
  const company = await createCompany(server.origin);
  const { api, base } = company;
  await api.post(`${base}/station`, { name: 'Added' });
  const file = fillsAt('ABC-1', ['Added', 'Edited', 'Litter', 'Used']);
  await sendImport(company, file, { createVehicles: true, dryRun: true });
  expect(await names(company)).toEqual(['Added']);

  const { data } = await sendImport(company, file, { createVehicles: true });
  const [edited] = await api.get(`${base}/station?q=edited`);
  await api.put(`${base}/station/${edited.id}`, { address: 'Km 4' });
  await company.addFill(await company.addVehicle(), 1000, 40, { station: 'used' });
  await api.delete(`${base}/import/${data.id}`);
  expect(await names(company)).toEqual(['Added', 'Edited', 'Used']);
});

test('the migration gives stored logs their stations, each under its commonest spelling', async () => {
  const companies = [await createCompany(server.origin), await createCompany(server.origin)];
  for (const company of companies)
    await sendImport(company, fillsAt('ABC-1', ['DURAN', 'Durán', 'Durán', '', 'Sur']), {
      createVehicles: true,
    });
  const db = untyped(server.services.database.write);
  await db.updateTable('fuelLogs').set({ stationId: null }).execute();
  await db.deleteFrom('stations').execute();
  await stampLogs(db);

  for (const company of companies) {
    expect(await names(company)).toEqual(['Durán', 'Sur']);
    const [duran, sur] = await find(company, [{ name: 'duran' }, { name: 'sur' }]);
    const stamped = [duran, duran, duran, null, sur].map((stationId) => ({ stationId }));
    expect(await storedLogs(company)).toMatchObject(stamped);
  }
});
