import { describe, expect, test } from 'vitest';
import { resources } from '@/resources/registry';
import { isImportable } from '@/schema/access';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { createCompany, createStaffedCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { csvRows, workbookRows, zippedText } from '@tests/support/sheets';
import { connect } from '@tests/support/socket';

const server = await startServer();
const company = await createStaffedCompany(server.origin, { business: { name: 'Peña / "Hijos" 运输' } });
const { api, base, vehicle, otherVehicle, supervisor } = company;

const NOTE = '=HYPERLINK("x"); señal, 加油 <b> & _x0041_\r\nsegunda línea';
const WHEN = 'Fecha y hora (America/Guayaquil)';
await company.addFill(vehicle, 1000, 40.125, {
  occurredAt: '2025-01-31T23:30:00-05:00',
  notes: NOTE,
  station: '-Sur',
});
await company.addFill(vehicle, 1400, 20, {
  occurredAt: '2025-02-10T08:00:00-05:00',
  station: '+Norte',
  notes: '@ana',
});
await company.addFill(otherVehicle, 7000, 30, { occurredAt: '2025-02-05T08:00:00-05:00' });

const download = async (path: string, client = api, from = base) => {
  const answer = await client.send('GET', `${from}/export/${path}`);
  expect(answer.status).toBe(200);
  return answer;
};
const mileages = async (query: string, client = api) =>
  csvRows((await download(`fuel-logs?${query}`, client)).bytes).map((row) => row['Odómetro (km)']);

describe('a CSV export', () => {
  test('has a byte order mark, words, local times, and text that no spreadsheet runs', async () => {
    const { bytes, headers } = await download('fuel-logs?format=csv');
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(decodeURIComponent(headers.get('content-disposition') ?? '')).toMatch(
      /^attachment; filename="[\w.-]+"; filename\*=UTF-8''Combustible_Peña-Hijos-运输_\d{4}-\d\d-\d\d\.csv$/,
    );
    const [newest, , oldest] = csvRows(bytes);
    expect(newest).toMatchObject({ Gasolinera: "'+Norte", Notas: "'@ana", 'Rendimiento (km/l)': '20' });
    expect(oldest).toMatchObject({
      Vehículo: vehicle.plateNumber,
      Tipo: 'Carga',
      [WHEN]: '2025-01-31 23:30:00',
      'Cantidad (l)': '40.125',
      'Tanque lleno': 'Sí',
      Gasolinera: "'-Sur",
      Notas: `'${NOTE}`,
      Flota: company.fleet.fleetNumber,
      'Rendimiento (km/l)': '',
    });
  });

  test('takes semicolons with the decimal comma', async () => {
    const rows = csvRows((await download('fuel-logs?decimal=,')).bytes, ';');
    expect(rows[2]).toMatchObject({ 'Cantidad (l)': '40,125', Notas: `'${NOTE}` });
  });
});

test('a workbook has real numbers and dates, plain text, a frozen header and filters', async () => {
  const { bytes } = await download('fuel-logs?format=xlsx');
  const [, , oldest] = await workbookRows(bytes);
  expect(oldest).toMatchObject({ 'Cantidad (l)': 40.125, Gasolinera: '-Sur', 'Rendimiento (km/l)': null });
  expect(Number(oldest?.[WHEN]) / 1000).toBeCloseTo(Date.UTC(2025, 0, 31, 23, 30) / 1000, 2);
  const sheet = zippedText(bytes, 'xl/worksheets/sheet1.xml');
  expect(sheet).toContain(
    '=HYPERLINK(&quot;x&quot;); señal, 加油 &lt;b&gt; &amp; _x005F_x0041_&#13;\nsegunda línea',
  );
  expect(sheet).not.toContain('<f>');
  expect(sheet).toMatch(/<pane ySplit="1"[^>]*state="frozen"/);
  expect(sheet).toMatch(/<autoFilter ref="A1:[A-Z]+4"/);
  expect(zippedText(bytes, 'xl/styles.xml')).toContain('formatCode="#,##0.00"');
});

test("an export follows the list's filters and sort", async () => {
  expect(await mileages('')).toEqual(['1400', '7000', '1000']);
  expect(await mileages('sort=occurredAt')).toEqual(['1000', '7000', '1400']);
  expect(await mileages('sort=-mileage')).toEqual(['7000', '1400', '1000']);
  expect(await mileages('startDate=2025-01-01&endDate=2025-01-31')).toEqual(['1000']);
  expect(await mileages(`vehicleId=${otherVehicle.id}`)).toEqual(['7000']);
  expect(await mileages('q=norte')).toEqual(['1400']);
  expect(await mileages('status=void')).toEqual([]);
  const refusal = (query: string) => api.refusal('GET', `${base}/export/fuel-logs?${query}`);
  expect(await refusal('format=pdf')).toEqual([400, 'invalid', 'format']);
  expect(await refusal('startDate=2025-02-01&endDate=2025-01-01')).toEqual([
    400,
    'startAfterEnd',
    'startDate',
  ]);
});

test('a supervisor exports the rows and fields that they may read, while the module is on', async () => {
  expect(await mileages('', supervisor.api)).toEqual(['1400', '1000']);
  expect(await mileages(`vehicleId=${otherVehicle.id}`, supervisor.api)).toEqual([]);
  expect(csvRows((await download('users', supervisor.api)).bytes)).toEqual([
    { Nombre: 'Omar León', Rol: 'Operador', ID: expect.any(String) },
  ]);
  const refusal = (path: string) => supervisor.api.refusal('GET', `${base}/export/${path}`);
  expect(await refusal('users?sort=username')).toEqual([403, 'forbidden', 'username']);
  expect(await refusal('users?email=a@example.com')).toEqual([403, 'forbidden', 'email']);
  await api.put(`${base}/user/${supervisor.id}`, { modules: { tires: false } });
  expect(await refusal('tires')).toEqual([403, 'forbidden']);
});

test("the free plan exports its own rows, in the user's saved language", async () => {
  const free = await createCompany(server.origin, { plan: 'free' });
  await free.addVehicle({ plateNumber: 'FREE-1' });
  await free.api.put('/account', { preferences: { language: 'it' } });
  const { bytes } = await download('vehicles', free.api.with({ 'accept-language': 'es' }), free.base);
  expect(csvRows(bytes)).toMatchObject([{ Targa: 'FREE-1' }]);
});

test.each(resources.filter(isImportable))('the template of $name is one row of headers', async ({ name }) => {
  const lines = async (path: string) =>
    (await download(path)).bytes.toString().slice(1).trimEnd().split('\r\n');
  const [headers = '', ...rows] = await lines(`${name}/template`);
  const [exported = ''] = await lines(name);
  expect(rows).toEqual([]);
  expect(exported.split(',')).toEqual(
    expect.arrayContaining(headers.split(',').filter((header) => !/Contador|Unidad del|egundo/.test(header))),
  );
  expect(exported).not.toMatch(/Contraseña|Foto/);
  expect(
    zippedText((await download(`${name}/template?format=xlsx`)).bytes, 'xl/worksheets/sheet1.xml'),
  ).toContain(headers.split(',')[0]);
});

test('a long export has each row once and in order, although many share a date, and tells its progress', async () => {
  const long = await createCompany(server.origin);
  const { id: vehicleId } = await long.addVehicle();
  const fields = { vehicleId, changedOn: '2025-01-01', mileage: 0, oilType: '5W-30' };
  const { id } = await long.api.post(`${long.base}/oil-change`, fields);
  const first = await server.db
    .selectFrom('oilChanges')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const copies = Array.from({ length: 5200 }, (_, index) => ({
    ...first,
    id: newId(),
    mileage: (index + 1) * 1000,
    changedOn: `2025-01-0${1 + (index % 3)}`,
  }));
  for (const chunk of chunksOf(copies, 400)) {
    await server.services.database.write.insertInto('oilChanges').values(chunk).execute();
  }
  const keyOf = ({ changedOn, id }: typeof first) => changedOn + id;
  const oldestFirst = [first, ...copies]
    .sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1))
    .map(({ mileage }) => mileage / 1000);
  const exported = async (query: string) =>
    csvRows((await download(`oil-changes?${query}`, long.api, long.base)).bytes).map((row) =>
      Number(row['Odómetro (km)']),
    );
  const listener = await connect(server.origin, long.owner);
  await listener.drain();

  expect(await exported('sort=changedOn')).toEqual(oldestFirst);
  expect(await exported('progressId=mine')).toEqual(oldestFirst.toReversed());
  await listener.drain();
  expect(listener.notifications[0]).toMatchObject({ fraction: 0.01 });
  expect(listener.notifications.at(-1)).toEqual({
    code: 'downloadProgress',
    progressId: 'mine',
    fraction: 1,
  });
});
