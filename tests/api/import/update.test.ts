import { read, write } from '@e965/xlsx';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import { resources } from '@/resources/registry';
import { isImportable } from '@/schema/access';
import { consumptionFields, createStaffedCompany, signUp } from '@tests/support/company';
import { book, dailyFills, sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';
import { csvRows } from '@tests/support/sheets';

const server = await startServer();
const reason = 'As invoiced';
const on = (day: string) => ({ occurredAt: `2024-${day}T15:07:42.250Z` });
const changed = ({ changes }) =>
  changes.flatMap((row) => row.changes.map(({ field, from, to }) => [field, from, to]));
const faults = ({ errors }) => errors.map(({ row, code, field }) => [row, code, field]);

async function createOffice(language = 'en') {
  const owner = await signUp(server.origin, { language });
  const company = await createStaffedCompany(server.origin, { owner, business: { taxRate: 25 } });
  const { api, base } = company;
  const exported = async (resource: string, query = 'format=csv') =>
    (await api.send('GET', `${base}/export/${resource}?${query}`)).bytes;
  const update = async (resource: string, content: string | Uint8Array, options = {}) =>
    (await sendImport(company, content, { update: true, ...options }, resource)).data;
  return {
    ...company,
    exported,
    update,
    /** An export, with these cells of the rows with these ids replaced. */
    async edited(resource: string, edits: Record<string, Record<string, string>>) {
      const rows = csvRows(await exported(resource));
      expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(Object.values(edits).flatMap(Object.keys)));
      return stringify(
        rows.map((row) => ({ ...row, ...edits[row.ID] })),
        { header: true },
      );
    },
    stored: (path: string, { id }) => api.get(`${base}/${path}/${id}`),
  };
}

describe.each(['en', 'zh'])('an untouched export in %s', async (language) => {
  const { api, base, vehicle, otherVehicle, operator, addVehicle, addFill, exported, update } =
    await createOffice(language);
  const post = (path: string, body: object) => api.post(`${base}/${path}`, body);
  await post('custom-field', {
    resource: 'vehicles',
    key: 'centre',
    label: 'Centre',
    kind: 'choice',
    options: ['N/A', 'A+'],
  });
  await post('custom-field', { resource: 'fuel-logs', key: 'load', label: 'Load', kind: 'number' });
  await addVehicle({
    plateNumber: null,
    vehicleNumber: '007',
    meter: 'hours',
    model: '=Two  spaces',
    custom: { centre: 'N/A' },
  });
  await addFill(vehicle, 1000.25, 40.125, {
    ...on('05-03'),
    notes: '-one\r\n"two"',
    receiptNumber: '4111111111111111',
    custom: { load: 1.234 },
  });
  const voided = await addFill(vehicle, 10, 40, { ...on('06-03'), oldMeterEnd: 1400, newMeterStart: 0 });
  await addFill(vehicle, 400, 40, { ...on('06-10'), station: 'Total' }, operator);
  await post(`vehicle/${vehicle.id}/fuel-log`, await consumptionFields(500, 100, 75, on('06-11')));
  await post(`vehicle/fuel-log/${voided.id}/review`, { status: 'void', reason });
  await addFill(otherVehicle, 500, 40, on('06-12'));
  await api.delete(`${base}/vehicle/${otherVehicle.id}`);
  await post('period', { month: '2024-05' });
  const vehicleId = vehicle.id;
  await post('tire', {
    vehicleId,
    brand: 'Pirelli',
    position: 'frontLeft',
    fittedOn: '2024-03-04',
    fittedMileage: 10,
    cost: 99.5,
  });
  await post('oil-change', {
    vehicleId,
    oilType: '15W-40',
    changedOn: '2024-03-04',
    mileage: 10,
    intervalDistance: 5000,
  });
  const card = await post('card', { number: '7002 0000 1111 2345', vehicleId });
  await post('charge', { ...on('06-10'), vehicleId, cardId: card.id, total: 50, fuelAmount: 40 });
  await post('budget', { amount: 100, startMonth: '2024-01' });
  await post('reminder', { vehicleId, kind: 'insurance', dueOn: '2030-01-02' });

  test.each(resources.filter(isImportable))('of $name changes nothing', async ({ name }) => {
    const csv = await exported(name);
    const rows = csvRows(csv).length;
    if (rows === 0)
      return expect(['vehicles', 'fuel-logs', 'users', 'tires', 'charges', 'cards']).not.toContain(name);
    const workbook = await exported(name, 'format=xlsx');
    const savedAsShown = write(read(workbook, { cellNF: true }), { type: 'buffer', bookType: 'csv' });
    for (const file of [csv, await exported(name, 'format=csv&decimal=,'), workbook, savedAsShown]) {
      const report = await update(name, file, { reason });
      expect([changed(report), report.errors, report.warnings, report.refusal]).toEqual([[], [], [], null]);
      expect(report).toMatchObject({ id: null, imported: 0, updated: 0, duplicates: rows });
    }
  });
});

test('an edited export shows old against new, and then changes those cells alone', async () => {
  const { api, base, vehicle, otherVehicle, fleet, edited, update, stored } = await createOffice();
  const file = await edited('vehicles', {
    [vehicle.id]: { Plate: 'NEW-1', Fleet: '', 'Tank capacity (l)': '82.5' },
    [otherVehicle.id]: { Fleet: fleet.fleetNumber, 'Mileage (km)': '5' },
  });
  const preview = await update('vehicles', file, { dryRun: true });
  expect(preview).toMatchObject({
    imported: 0,
    updated: 2,
    warnings: [{ code: 'notUpdated', field: 'mileage' }],
  });
  expect(changed(preview).sort()).toEqual(
    [
      ['fleetId', null, fleet.id],
      ['fleetId', fleet.id, null],
      ['fuelTankCapacity', 60, 82.5],
      ['plateNumber', vehicle.plateNumber, 'NEW-1'],
    ].sort(),
  );
  expect(preview.changes.map(({ labels }) => labels[fleet.id])).toEqual([
    fleet.fleetNumber,
    fleet.fleetNumber,
  ]);
  expect(await stored('vehicle', vehicle)).toMatchObject({ fuelTankCapacity: 60 });

  expect(await update('vehicles', file, { digest: preview.digest })).toMatchObject({ updated: 2 });
  expect(await stored('vehicle', vehicle)).toMatchObject({
    plateNumber: 'NEW-1',
    fleetId: null,
    fuelTankCapacity: 82.5,
    operatorIds: vehicle.operatorIds,
  });
  expect(await update('vehicles', file)).toMatchObject({ updated: 0, duplicates: 2 });
  expect(await api.get(`${base}/import`)).toMatchObject([{ imported: 0, updated: 2, canUndo: false }]);
});

test('rows are matched by a unique value, other columns stay, and a row that matches none is added', async () => {
  const { api, base, addVehicle, operator, update, stored } = await createOffice();
  await api.post(`${base}/custom-field`, {
    resource: 'vehicles',
    key: 'centre',
    label: 'Cost centre',
    kind: 'text',
  });
  const truck = await addVehicle({ plateNumber: 'ABC-123' });
  const report = await update('vehicles', 'Plate;Model;Cost centre\nabc 123;Dutro;North\nXYZ-9;Canter;South');
  expect(report).toMatchObject({ imported: 1, updated: 1 });
  expect(await stored('vehicle', truck)).toMatchObject({
    plateNumber: 'ABC-123',
    brand: 'Toyota',
    model: 'Dutro',
    custom: { centre: 'North' },
  });
  const people = await update('users', `Username,Name\n${operator.username.toUpperCase()},Omar Luna`);
  expect(changed(people)).toEqual([['name', 'Omar León', 'Omar Luna']]);
});

test('a row that is found by its number, for want of a plate, leaves the plate as it is', async () => {
  const { addVehicle, update } = await createOffice();
  await addVehicle({ plateNumber: 'ABC-123', vehicleNumber: '17', model: 'Hilux' });
  const report = await update('vehicles', 'Plate,Vehicle number,Model\n,17,Dutro');
  expect(changed(report)).toEqual([['model', 'Hilux', 'Dutro']]);
});

test('one bad row stores nothing, unless errors are skipped', async () => {
  const { addVehicle, update, stored } = await createOffice();
  const [first, second, third, fourth] = [
    await addVehicle(),
    await addVehicle(),
    await addVehicle(),
    await addVehicle(),
  ];
  const file = [
    'ID,Plate,Year',
    `${first.id},${first.plateNumber},2015`,
    `${second.id},${first.plateNumber},2015`,
    `${third.id},${third.plateNumber},`,
    `${fourth.id},${fourth.plateNumber},soon`,
    `${first.id},${first.plateNumber},2016`,
    `${crypto.randomUUID()},QQQ-1,2015`,
  ].join('\n');
  const refused = await update('vehicles', file);
  expect(refused).toMatchObject({ updated: 0, refusal: { code: 'rowsHaveErrors' } });
  expect(faults(refused)).toEqual([
    [3, 'duplicate', 'plateNumber'],
    [4, 'required', 'year'],
    [5, 'notANumber', 'year'],
    [6, 'matchedTwice', 'id'],
    [7, 'unknownId', 'id'],
  ]);
  expect((await stored('vehicle', first)).year).toBe(2020);
  expect(await update('vehicles', file, { skipErrors: true })).toMatchObject({ updated: 1, rejected: 5 });
  expect((await stored('vehicle', first)).year).toBe(2015);
});

test('a file is refused if it has nothing to match by, several sheets, or other changes than were previewed', async () => {
  const { api, base, vehicle, update } = await createOffice();
  const refusal = async (...given: Parameters<typeof update>) => (await update(...given)).refusal.code;
  const file = `Plate,Model,Brand\n${vehicle.plateNumber},Dutro,Toyota`;
  expect(await refusal('vehicles', 'Brand,Model\nHino,Dutro')).toBe('nothingToMatchBy');
  expect(await refusal('vehicles', book({ North: file, South: file }))).toBe('updateOneSheet');
  const { digest } = await update('vehicles', file, { dryRun: true });
  await api.put(`${base}/vehicle/${vehicle.id}`, { brand: 'Hino' });
  expect(await refusal('vehicles', file, { digest })).toBe('changedSincePreview');
});

test('another business’s id matches nothing', async () => {
  const [ours, theirs] = [await createOffice(), await createOffice()];
  expect(faults(await ours.update('vehicles', `ID,Model\n${theirs.vehicle.id},Dutro`))).toEqual([
    [2, 'unknownId', 'id'],
  ]);
});

test('logs need a reason, get a correction’s checks, keep their figures in agreement, and cannot be undone', async () => {
  const { api, base, vehicle, addFill, edited, update, stored } = await createOffice();
  const closed = await addFill(vehicle, 600, 40, on('04-03'));
  const worked = await addFill(vehicle, 1000, 40, { ...on('05-03'), workedOut: 'totalExpense', tax: 10 });
  const [typed, blanked, behind] = [
    await addFill(vehicle, 1400, 40, on('05-10')),
    await addFill(vehicle, 1800, 40, on('05-17')),
    await addFill(vehicle, 2200, 40, on('05-24')),
  ];
  await api.post(`${base}/period`, { month: '2024-04' });
  const file = await edited('fuel-logs', {
    [behind.id]: { 'Mileage (km)': '1700' },
    [blanked.id]: { 'Amount (l)': '50', 'Unit price (USD/l)': '' },
    [typed.id]: { 'Amount (l)': '50' },
    [worked.id]: { 'Amount (l)': '48' },
    [closed.id]: { Notes: 'Late' },
  });

  const preview = await update('fuel-logs', file, { dryRun: true, skipErrors: true });
  expect(preview).toMatchObject({ updated: 2, refusal: { code: 'required', field: 'reason' } });
  expect(preview.errors.map(({ code }) => code)).toEqual([
    'mileageBelowPrevious',
    'figuresDisagree',
    'periodClosed',
  ]);
  expect(await update('fuel-logs', file, { skipErrors: true })).toMatchObject({ id: null, updated: 0 });

  const { id } = await update('fuel-logs', file, { skipErrors: true, reason, digest: preview.digest });
  expect(await stored('vehicle/fuel-log', worked)).toMatchObject({
    fuelAmount: 48,
    totalExpense: 60,
    tax: 12,
    source: 'entry',
    importId: null,
  });
  expect(await stored('vehicle/fuel-log', blanked)).toMatchObject({
    fuelAmount: 50,
    fuelCost: 1,
    totalExpense: 50,
    economy: 8,
  });
  expect((await api.get(`${base}/vehicle/fuel-log/${worked.id}/history`))[0].reason).toBe(reason);
  expect((await api.refusal('DELETE', `${base}/import/${id}`))[1]).toBe('cannotUndoImport');

  const own = `ID,Station,Reason for the correction\n${typed.id},Norte,Was missing\n,Sur,New`;
  expect(faults(await update('fuel-logs', own, { skipErrors: true }))).toEqual([[3, 'newRowInUpdate', 'id']]);
  expect((await api.get(`${base}/vehicle/fuel-log/${typed.id}/history`))[0].reason).toBe('Was missing');
});

test('a file may change only so many logs', async () => {
  const office = await createOffice();
  await sendImport(office, dailyFills([office.vehicle.plateNumber], 1001));
  const ids = csvRows(await office.exported('fuel-logs')).map(({ ID }) => `${ID},Norte`);
  const { refusal } = await office.update('fuel-logs', ['ID,Station', ...ids].join('\n'), { reason });
  expect(refusal).toEqual({ code: 'tooManyToChange', params: { max: 1000 } });
});
