import { describe, expect, test } from 'vitest';
import { createStaffedCompany, signUp, type StaffedCompany } from '@tests/support/company';
import { pdfPages, requirePdfReader, workbookSheets } from '@tests/support/report-files';
import { startServer } from '@tests/support/server';

const server = await startServer();

const MONTH = '2024-05';
const on = (day: string, time = '15:00') => ({ occurredAt: `2024-${day}T${time}:00Z` });
const CLOSED = [409, 'periodClosed'];

/** May has three fills, for 150 with 12 of tax, and June has one. */
async function createMonth() {
  const company = await createStaffedCompany(server.origin, {
    owner: await signUp(server.origin, { language: 'en' }),
  });
  const { api, base, vehicle, otherVehicle, addFill } = company;
  const first = await addFill(vehicle, 1000, 40, { ...on('05-03'), tax: 5, station: 'Norte' });
  const second = await addFill(vehicle, 1400, 40, { ...on('05-20'), tax: 5, station: '=Sur' });
  await addFill(otherVehicle, 500, 40, { ...on('05-21'), tax: 2, station: 'norte' });
  const june = await addFill(vehicle, 1800, 40, on('06-10'));
  const logs = `${base}/vehicle/fuel-log`;
  return {
    ...company,
    first,
    second,
    june,
    logs,
    close: () => api.post(`${base}/period`, { month: MONTH }),
    read: () => api.get(`${base}/period/${MONTH}`),
    refusal: async (method: string, path: string, body?: unknown) =>
      (await api.refusal(method, path, body)).slice(0, 2),
    addCharge: (day: string, fields = {}) =>
      api.post(`${base}/charge`, {
        ...on(day),
        kind: 'fuel',
        vehicleId: vehicle.id,
        total: 50,
        fuelAmount: 40,
        ...fields,
      }),
  };
}

function logFile({ otherVehicle }: StaffedCompany, ...days: string[]) {
  const rows = days.map(
    (day) => `2024-${day},${otherVehicle.plateNumber},${Number(day.replace('-', ''))},30,45`,
  );
  return new File([['Date,Plate,Odometer (km),Litres,Total', ...rows].join('\n')], 'logs.csv');
}

describe('closing a month', () => {
  test('stores its money by station, fleet and vehicle, with the reconciliation and what is open', async () => {
    const { api, base, close, read, addCharge, addFill, otherVehicle, vehicle, fleet } = await createMonth();
    await addCharge('05-03', { billed: 48 });
    await addCharge('05-12', { total: 77, fuelAmount: 55 });
    const voided = await addFill(otherVehicle, 900, 40, on('05-25'));
    await api.post(`${base}/vehicle/fuel-log/${voided.id}/review`, { status: 'void', reason: 'Twice' });
    const open = await read();
    expect(open).toMatchObject({
      status: 'open',
      afterClosing: null,
      open: { unlogged: { count: 1, total: 77 } },
    });

    const closed = await close();
    expect(closed).toMatchObject({
      status: 'closed',
      closedBy: 'Ana Mora',
      totals: { net: 138, tax: 12, total: 150, fuelBought: 120, energyBought: 0 },
      byStation: [
        { label: 'Norte', net: 93, tax: 7, total: 100 },
        { label: '=Sur', total: 50 },
      ],
      byFleet: [
        { id: fleet.id, total: 100 },
        { id: null, label: null, total: 50 },
      ],
      byVehicle: [{ id: vehicle.id, label: vehicle.label, total: 100 }, { total: 50 }],
      reconciliation: { billed: 125, adjustments: -2, matched: { count: 1, total: 50 } },
    });
    expect(closed.totals).toEqual(open.totals);
    expect(await api.get(`${base}/period`)).toMatchObject([{ month: MONTH, totals: { total: 150 } }]);

    await api.put(`${base}/vehicle/${vehicle.id}`, { plateNumber: 'NEW-1', fleetId: null });
    await api.delete(`${base}/vehicle/${otherVehicle.id}`);
    expect(await read()).toEqual(closed);
  });

  test('keeps unlike units apart', async () => {
    const { close, addFill, addVehicle, vehicle } = await createMonth();
    await addFill(await addVehicle({ fuelType: 'electric' }), 100, 20, on('05-05'));
    await addFill(vehicle, 1400, 8, { ...on('05-20', '15:05'), fuelType: 'adblue' });
    expect((await close()).totals).toMatchObject({
      total: 185,
      fuelBought: 120,
      energyBought: 20,
      additiveBought: 8,
    });
  });

  test('is refused for a month that is closed, has not ended or is none', async () => {
    const { api, base, close, refusal } = await createMonth();
    const path = `${base}/period`;
    const twice = await Promise.all([1, 2].map(() => api.send('POST', path, { month: '2024-04' })));
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
    await close();
    expect(await refusal('POST', path, { month: MONTH })).toEqual(CLOSED);
    expect(await refusal('POST', path, { month: '2999-01' })).toEqual([400, 'monthNotOver']);
    expect((await api.refusal('POST', path, { month: '2024-13' }))[2]).toBe('month');
    expect(await refusal('GET', `${path}/May`)).toEqual([404, 'notFound']);
    expect(await refusal('GET', `${path}/2024-06/pdf`)).toEqual([404, 'periodNotClosed']);
  });
});

describe('a closed month', () => {
  test('refuses what would change its logs, until it is reopened with a reason', async () => {
    const { api, base, logs, first, second, june, close, read, refusal, otherVehicle } = await createMonth();
    await api.post(`${logs}/${second.id}/review`, { status: 'void', reason: 'Twice' });
    await close();
    const correct = (log: { id: string }, changes: object) =>
      refusal('PUT', `${logs}/${log.id}`, { ...changes, reason: 'Typo' });
    expect(await correct(first, { tax: 6 })).toEqual(CLOSED);
    expect(await correct(first, { vehicleId: otherVehicle.id })).toEqual(CLOSED);
    expect(await correct(first, on('04-30'))).toEqual(CLOSED);
    expect(await correct(june, on('05-30'))).toEqual(CLOSED);
    expect(await refusal('POST', `${logs}/${first.id}/review`, { status: 'void', reason: 'No' })).toEqual(
      CLOSED,
    );
    expect(await refusal('POST', `${logs}/${second.id}/review`, { status: 'reopened' })).toEqual(CLOSED);
    const both = { logs: [{ id: june.id }, { id: first.id }], status: 'void', reason: 'No' };
    expect(await refusal('POST', `${base}/review`, both)).toEqual(CLOSED);
    expect(await api.get(`${logs}/${first.id}`)).toMatchObject({ inClosedMonth: true, status: 'ok', tax: 5 });
    expect(await api.put(`${logs}/${june.id}`, { tax: 1, reason: 'Typo' })).toMatchObject({
      inClosedMonth: false,
      status: 'ok',
    });

    const path = `${base}/period/${MONTH}`;
    expect(await api.refusal('DELETE', path, { reason: ' ' })).toEqual([400, 'required', 'reason']);
    await api.delete(path, { reason: 'Wrong tax' });
    expect(await refusal('DELETE', `${path}?reason=Again`)).toEqual([404, 'periodNotClosed']);
    await api.put(`${logs}/${first.id}`, { tax: 6, reason: 'Typo' });
    await close();
    expect(await read()).toMatchObject({
      totals: { tax: 8 },
      earlier: [{ reason: 'Wrong tax', reopenedBy: 'Ana Mora', totals: { tax: 7 } }],
    });
  });

  test('lets a loss be confirmed, which moves no money', async () => {
    const { api, logs, second, close, read } = await createMonth();
    const { totals } = await close();
    expect(await api.post(`${logs}/${second.id}/review`, { status: 'loss', reason: 'Stolen' })).toMatchObject(
      { status: 'loss' },
    );
    expect((await read()).totals).toEqual(totals);
  });

  test('shows late logs and charges beside its figures, and leaves them free', async () => {
    const { api, base, logs, vehicle, operator, close, read, addFill, addCharge, refusal } =
      await createMonth();
    const unlogged = await addCharge('05-12', { total: 25, fuelAmount: 20 });
    const closed = await close();
    const late = await addFill(vehicle, 1200, 20, { ...on('05-12'), queued: true }, operator);
    const lateCharge = await addCharge('05-28', { total: 9, kind: 'other', fuelAmount: null });
    expect(late).toMatchObject({ afterClosing: true, inClosedMonth: false });
    expect(await read()).toMatchObject({
      totals: closed.totals,
      reconciliation: closed.reconciliation,
      open: { unlogged: { count: 0 } },
      afterClosing: {
        logs: { count: 1, total: 25, latest: [{ id: late.id, date: '2024-05-12', vehicle: vehicle.label }] },
        charges: { count: 1, total: 9 },
        reconciliation: { billed: 34, matched: { count: 1 } },
      },
    });

    expect(await refusal('PUT', `${base}/charge/${unlogged.id}`, { total: 26 })).toEqual(CLOSED);
    expect(await refusal('DELETE', `${base}/charge/${unlogged.id}`)).toEqual(CLOSED);
    await api.put(`${base}/charge/${lateCharge.id}`, { total: 10 });
    await api.delete(`${base}/charge/${lateCharge.id}`);
    await api.put(`${logs}/${late.id}`, { tax: 1, reason: 'Typo' });

    await api.delete(`${base}/period/${MONTH}`, { reason: 'A late log' });
    expect(await close()).toMatchObject({ totals: { total: 175 }, afterClosing: { logs: { count: 0 } } });
    expect(await refusal('PUT', `${logs}/${late.id}`, { tax: 2, reason: 'Typo' })).toEqual(CLOSED);
  });

  test('lets its charges be named, settled and logged, and its stations merged, but not a log take the bill', async () => {
    const { api, base, vehicle, close, read, addCharge, refusal } = await createMonth();
    const differing = await addCharge('05-03', { total: 40, fuelAmount: 32 });
    const nameless = await addCharge('05-12', {
      vehicleId: null,
      plateNumber: 'ZZ-1',
      total: 25,
      fuelAmount: 20,
    });
    const stray = await addCharge('05-27', { total: 7, fuelAmount: 5 });
    const { byStation, reconciliation } = await close();
    expect(await refusal('POST', `${base}/charge/${differing.id}/take`, {})).toEqual(CLOSED);
    await api.post(`${base}/charge/${nameless.id}/vehicle`, { vehicleId: vehicle.id });
    await api.post(`${base}/charge/${nameless.id}/log`, {});
    await api.post(`${base}/charge/${stray.id}/settle`, { reason: 'A can for the mower' });
    await api.post(`${base}/station/${byStation[1].id}/merge`, { intoId: byStation[0].id });
    expect(await read()).toMatchObject({
      byStation,
      reconciliation,
      open: { differs: { count: 1 }, unlogged: { count: 0 } },
      afterClosing: { logs: { count: 1, total: 25 } },
    });
  });

  test('refuses an import of logs into it, and undoing one', async () => {
    const company = await createMonth();
    const { api, base, logs, close, refusal } = company;
    const path = `${base}/import/fuel-logs`;
    const { id } = await api.post(path, { file: logFile(company, '05-25') });
    expect((await close()).withoutTax).toEqual({ count: 1, total: 45 });

    const file = logFile(company, '05-28', '06-05');
    expect((await api.post(path, { file, dryRun: true })).refusal).toMatchObject({ code: 'periodClosed' });
    expect(await refusal('POST', path, { file })).toEqual(CLOSED);
    expect(await refusal('DELETE', `${base}/import/${id}`)).toEqual(CLOSED);
    expect(await api.get(logs)).toHaveLength(5);

    const later = await api.post(path, { file: logFile(company, '05-25', '06-05') });
    expect(later).toMatchObject({ imported: 1, duplicates: 1 });
    expect(await api.delete(`${base}/import/${later.id}`)).toEqual({ removed: 1 });
  });

  test('takes a statement that posts late and its undoing, but not that of one it was closed with', async () => {
    const { api, base, vehicle, close, read, refusal } = await createMonth();
    const send = (day: string) => {
      const text = `Date,Plate,Card number,Product,Litres,Total\n2024-${day},${vehicle.plateNumber},123456,Diesel,30,45`;
      return api.post(`${base}/import/charges`, { file: new File([text], 'statement.csv') });
    };
    const early = await send('05-14');
    await close();
    const late = await send('05-30');
    expect(await read()).toMatchObject({
      reconciliation: { billed: 45 },
      afterClosing: { charges: { count: 1 } },
    });
    expect(await refusal('DELETE', `${base}/import/${early.id}`)).toEqual(CLOSED);
    await api.delete(`${base}/import/${late.id}`);
    expect((await read()).afterClosing).toMatchObject({
      charges: { count: 0 },
      reconciliation: { billed: 45 },
    });
  });

  test('refuses only a time zone that would move a log across its ends', async () => {
    const { api, base, otherVehicle, close, addFill } = await createMonth();
    // 23:30 on the 31st in Guayaquil.
    await addFill(otherVehicle, 900, 40, on('06-01', '04:30'));
    await close();
    expect(await api.refusal('PUT', base, { timeZone: 'Europe/Rome' })).toEqual([...CLOSED, 'timeZone']);
    await api.put(base, { timeZone: 'America/Los_Angeles' });
    expect(await api.post(`${base}/period`, { month: '2024-06' })).toMatchObject({ totals: { total: 50 } });
  });

  test('has a workbook and a PDF of what was stored', async ({ skip }) => {
    const { api, base, vehicle, close, addFill, addCharge } = await createMonth();
    await addCharge('05-12', { total: 77, fuelAmount: 55 });
    await close();
    await addFill(vehicle, 1600, 20, on('05-29'));
    const sheets = await workbookSheets((await api.send('GET', `${base}/period/${MONTH}/xlsx`)).bytes);
    expect(Object.keys(sheets)).toEqual([
      'Summary',
      'By station',
      'By fleet',
      'By vehicle',
      'Billed against logged',
    ]);
    expect(sheets['By station']).toEqual([
      { Station: 'Norte', 'Net (USD)': 93, 'Tax (USD)': 7, 'Total (USD)': 100, 'Fuel bought (l)': 80 },
      { Station: '=Sur', 'Net (USD)': 45, 'Tax (USD)': 5, 'Total (USD)': 50, 'Fuel bought (l)': 40 },
    ]);
    expect(sheets['Billed against logged']).toContainEqual({
      Item: 'Not logged',
      Count: 1,
      'Total (USD)': 77,
    });

    requirePdfReader(skip);
    const text = pdfPages((await api.send('GET', `${base}/period/${MONTH}/pdf`)).bytes).join('\n');
    for (const line of [
      'May 2024',
      'Norte 93.00 7.00 100.00 80.0',
      'Total 138.00 12.00 150.00 120.0',
      'Not logged 1 77.00',
    ])
      expect(text).toContain(line);
  });
});
