import { expect, test } from 'vitest';
import { LANGUAGES } from '@/domain/preferences';
import { TIRE_POSITIONS } from '@/domain/maintenance/tire-positions';
import { translateIn } from '@server/platform/translator';
import { createStaffedCompany } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();

async function setUp() {
  const company = await createStaffedCompany(server.origin);
  const path = `${company.base}/tire`;
  const fields = (given = {}) => ({
    vehicleId: company.vehicle.id,
    brand: 'Michelin',
    position: 'Front left',
    fittedOn: '2024-01-10',
    fittedMileage: 10_000,
    ...given,
  });
  return { ...company, path, fields, fit: (given = {}) => company.api.post(path, fields(given)) };
}

test('a fitted tire runs with the fuel logs, and a removed one keeps its distance', async () => {
  const { api, path, fit, addFill, vehicle } = await setUp();
  const tire = await fit({ cost: 120 });
  expect(tire).toMatchObject({ status: 'fitted', distance: null, costPerDistance: null });

  await addFill(vehicle, 9000, 40, { occurredAt: '2024-01-01T12:00:00Z' });
  expect(await api.get(`${path}/${tire.id}`)).toMatchObject({ distance: 0, costPerDistance: null });
  await addFill(vehicle, 9500, 40, { occurredAt: '2024-01-05T12:00:00Z' });
  await addFill(vehicle, 10_300, 40, { occurredAt: '2024-01-20T12:00:00Z' });
  expect(await api.get(`${path}/${tire.id}`)).toMatchObject({ distance: 300, costPerDistance: 0.4 });

  const removed = await api.put(`${path}/${tire.id}`, { removedOn: '2024-09-01' });
  expect(removed).toMatchObject({ status: 'removed', distance: null });
  const measured = await api.put(`${path}/${tire.id}`, { removedMileage: 50_000 });
  expect(measured).toMatchObject({ distance: 40_000, costPerDistance: 0.003 });
});

test('a replaced meter neither adds to a distance nor takes from it', async () => {
  const { api, path, fit, addFill, vehicle } = await setUp();
  const tire = await fit();
  await addFill(vehicle, 10_400, 40, { occurredAt: '2024-02-01T12:00:00Z' });
  const change = { oldMeterEnd: 10_600, newMeterStart: 0, overrideReason: 'New meter' };
  await addFill(vehicle, 150, 40, { occurredAt: '2024-02-10T12:00:00Z', ...change });
  expect((await api.get(`${path}/${tire.id}`)).distance).toBe(750);
  const removed = await api.put(`${path}/${tire.id}`, { removedOn: '2024-03-01', removedMileage: 400 });
  expect(removed.distance).toBe(1000);
});

test('a position holds one tire at a time, however it is spelled', async () => {
  const { api, path, fields, fit, otherVehicle } = await setUp();
  const taken = [409, 'positionTaken', 'position'];
  const old = await fit();
  expect(await api.refusal('POST', path, fields({ position: 'FRONT-LEFT', fittedOn: '2024-06-01' }))).toEqual(
    taken,
  );
  await fit({ vehicleId: otherVehicle.id });
  const neighbour = await fit({ position: 'Front right' });
  expect(await api.refusal('PUT', `${path}/${neighbour.id}`, { position: 'front left' })).toEqual(taken);

  await api.put(`${path}/${old.id}`, { removedOn: '2024-06-01' });
  expect(await api.refusal('POST', path, fields({ fittedOn: '2024-05-31' }))).toEqual(taken);
  await fit({ fittedOn: '2024-06-01' });
  await fit({ fittedOn: '2023-01-01', removedOn: '2024-01-10' });
  expect(await api.refusal('PUT', `${path}/${old.id}`, { removedOn: null })).toEqual(taken);
});

test('of several tires sent at once for one position, one is stored', async () => {
  const { api, path, fields } = await setUp();
  const answers = await Promise.all([1, 2, 3, 4].map(() => api.send('POST', path, fields())));
  expect(answers.filter(({ status }) => status === 409)).toHaveLength(3);
  expect(await api.get(path)).toHaveLength(1);
});

test('dates and readings must be in order', async () => {
  const { api, path, fields } = await setUp();
  const refusal = (given: object) => api.refusal('POST', path, fields(given));
  expect(await refusal({ removedOn: '2024-01-09' })).toEqual([400, 'removedBeforeFitted', 'removedOn']);
  expect(await refusal({ removedMileage: 20_000 })).toEqual([400, 'required', 'removedOn']);
  expect(await refusal({ fittedOn: '2204-01-10' })).toEqual([400, 'dateAhead', 'fittedOn']);
  expect(await refusal({ removedOn: '2024-02-01', removedMileage: 9999 })).toEqual([
    400,
    'removedBelowFitted',
    'removedMileage',
  ]);
});

test('brands are compared over the whole filter, within the caller’s scope', async () => {
  const { api, path, fit, supervisor, otherVehicle } = await setUp();
  const ran = (distance: number) => ({ removedOn: '2024-09-01', removedMileage: 10_000 + distance });
  await fit({ position: '1', cost: 100, ...ran(10_000) });
  await fit({ position: '2', brand: 'MICHELIN', cost: 100, ...ran(30_000) });
  await fit({ position: '3', ...ran(50_000) });
  await fit({ vehicleId: otherVehicle.id, brand: 'Barato', cost: 40, ...ran(20_000) });

  const michelin = {
    brand: 'Michelin',
    tires: 3,
    distance: 90_000,
    averageLife: 30_000,
    costPerDistance: 0.005,
    provisional: false,
  };
  const barato = {
    brand: 'Barato',
    tires: 1,
    distance: 20_000,
    averageLife: 20_000,
    costPerDistance: 0.002,
    provisional: false,
  };
  const query = `${path}?withBrands=true&pageSize=1`;
  expect((await api.send('GET', query)).body.brands).toEqual([barato, michelin]);
  expect((await api.send('GET', `${query}&q=barato`)).body.brands).toEqual([barato]);
  expect((await supervisor.api.send('GET', query)).body.brands).toEqual([michelin]);
});

test('suggestions are in the user’s language, and hold what was typed within scope', async () => {
  const { api, path, fit, supervisor, otherVehicle } = await setUp();
  await fit({ vehicleId: otherVehicle.id, position: 'Trailer 1' });
  await api.put('/account', { preferences: { language: 'it' } });
  const labels = async (client: typeof api) =>
    (await client.get(`${path}/positions`)).map(({ label }: { label: string }) => label);
  expect(await labels(api)).toEqual(expect.arrayContaining(['Anteriore sinistro', 'Trailer 1']));
  expect(await labels(supervisor.api)).toContain('Delantera izquierda');
  expect(await labels(supervisor.api)).not.toContain('Trailer 1');
});

test('one wheel is one position in every language: when fitting, searching, exporting and importing', async () => {
  const company = await setUp();
  const { api, base, path, fields, fit, otherVehicle } = company;
  for (const position of Object.keys(TIRE_POSITIONS)) {
    await fit({ position });
    for (const language of LANGUAGES) {
      const word = translateIn(language)([`options.position.${position}`]);
      const refusal = await api.refusal('POST', path, fields({ position: word }));
      expect(refusal, word).toEqual([409, 'positionTaken', 'position']);
    }
  }
  await fit({ vehicleId: otherVehicle.id, position: 'Anteriore sinistro' });
  await fit({ vehicleId: otherVehicle.id, position: 'Eje 3' });

  const found = async (query: string) =>
    (await api.get(`${path}?${query}`)).map((tire) => tire.position).sort();
  expect(await found('q=delantera izq')).toEqual(['Anteriore sinistro', 'frontLeft']);
  expect(await found('position=Front left')).toEqual(['Anteriore sinistro', 'frontLeft']);
  expect(await found('q=eje')).toEqual(['Eje 3']);
  expect(await api.get(`${path}/positions`)).toHaveLength(7);
  const { bytes } = await api.send('GET', `${base}/export/tires`);
  expect(bytes.toString().match(/Delantera izquierda|Eje 3/g)).toHaveLength(3);
  const again = await sendImport(company, bytes, {}, 'tires');
  expect(again.data).toMatchObject({ duplicates: 8 });
});
