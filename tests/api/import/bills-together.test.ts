import { describe, expect, test } from 'vitest';
import { createCompany } from '@tests/support/company';
import { book, sendImport } from '@tests/support/imports';
import { sriInvoice } from '@tests/support/invoices';
import { startServer } from '@tests/support/server';

/* Where statements, invoices, typed charges, logs and closed months meet. */

const server = await startServer();

const CLOSED = [409, 'periodClosed'];

function statement(...rows: { day?: string; total?: number; billed?: number; ticket?: string }[]) {
  const lines = rows.map(
    ({ day = '03-14', total = 10, billed = 9.7, ticket = '' }) =>
      `2025-${day},08:15,345678,PBA-123,Extra,4.17,${total},${billed},${ticket}`,
  );
  return ['Date,Time,Card Number,Plate,Product,Gallons,Total,Billed,Ticket', ...lines].join('\n');
}

async function ecuador() {
  const business = { volumeUnit: 'gal', taxId: '0990000002001', timeZone: 'America/Guayaquil' };
  const company = await createCompany(server.origin, { business });
  const { api, base } = company;
  const vehicle = await company.addVehicle({ plateNumber: 'PBA-123', fuelType: 'regular' });
  return {
    ...company,
    vehicle,
    async take(content: string | Uint8Array, options = {}) {
      const { body } = await sendImport(company, content, options, 'charges');
      expect(body).toMatchObject({ success: true });
      return body.data;
    },
    log: (day: string, mileage: number, fields = {}) =>
      company.addFill(vehicle, mileage, 4.17, {
        ...{ occurredAt: `2025-${day}T14:00:00Z`, paymentType: 'card', fuelCost: 2.398, totalExpense: 10 },
        ...fields,
      }),
    charges: () => api.get(`${base}/charge?sort=total`),
    report: (query = '') => api.get(`${base}/report/reconciliation?${query}`),
    undo: ({ id }: { id: string }) => api.refusal('DELETE', `${base}/import/${id}`),
    close: () => api.post(`${base}/period`, { month: '2025-03' }),
    march: () => api.get(`${base}/period/2025-03`),
  };
}

describe('one purchase is billed once', () => {
  test('where it was typed, and then comes on an invoice and a statement', async () => {
    const { api, base, vehicle, take, charges, undo } = await ecuador();
    const typed = { occurredAt: '2025-03-14T13:15:00.000Z', total: 10, documentNumber: '107' };
    await api.post(`${base}/charge`, { ...typed, vehicleId: vehicle.id });
    const invoice = await take(sriInvoice());
    expect(await take(statement({ ticket: '107' }))).toMatchObject({ imported: 0, duplicates: 1 });
    expect(await charges()).toMatchObject([{ source: 'entry', billed: 10, tax: 1.07 }]);

    // The same amount again that day is another purchase.
    await take(sriInvoice({ sequence: 108 }));
    expect(await charges()).toHaveLength(2);
    await undo(invoice);
    expect(await api.get(`${base}/charge?sort=occurredAt`)).toMatchObject([
      { ...typed, source: 'entry', tax: null, invoiceFile: null },
      { source: 'invoice' },
    ]);
  });

  const oil = { code: 'L1', description: 'ACEITE 15W40', gallons: 1, net: 5, vat: 0.6 };
  const files = {
    statement: statement({ total: 15.6, billed: 15.3, ticket: '107' }),
    invoice: sriInvoice({ lines: [{}, oil] }),
  };
  const alone = {
    statement: [{ total: 15.6, billed: 15.3 }],
    invoice: [
      { total: 5.6, billed: 5.6 },
      { total: 10, billed: 10 },
    ],
  };

  test.each([
    ['statement', 'invoice', 'statement', 'invoice'],
    ['statement', 'invoice', 'invoice', 'statement'],
    ['invoice', 'statement', 'statement', 'invoice'],
    ['invoice', 'statement', 'invoice', 'statement'],
  ] as const)(
    'where a row pays for fuel and oil: %s, %s, undoing the %s',
    async (first, second, undone, kept) => {
      const { take, log, charges, report, undo } = await ecuador();
      await log('03-14', 1000);
      const taken = { [first]: await take(files[first]), [second]: await take(files[second]) };
      expect(await report()).toMatchObject({
        billed: 15.3,
        matched: { count: 1, total: 10 },
        other: { count: 1, total: 5.6 },
        adjustments: -0.3,
      });
      expect(await report(`importId=${taken.statement.id}`)).toMatchObject({ billed: 15.3 });
      await undo(taken[undone]);
      expect(await charges()).toMatchObject(alone[kept]);
    },
  );
});

test('ten dollars on two days running are two purchases where their whole numbers differ', async () => {
  const { api, base, take } = await ecuador();
  await take(sriInvoice({ sequence: 107 }));
  await take(statement({ day: '03-15', ticket: '001-002-000000108' }));
  await take(sriInvoice({ sequence: 108, date: '15/03/2025' }));
  expect(await api.get(`${base}/charge?sort=occurredAt`)).toMatchObject([
    { localDate: '2025-03-14', documentNumber: '001-002-000000107', source: 'invoice', billed: 10 },
    { localDate: '2025-03-15', documentNumber: '001-002-000000108', source: 'both', billed: 9.7 },
  ]);
});

test('a vehicle that was archived before its last statement came is still checked against it', async () => {
  const { api, base, vehicle, take, log, charges } = await ecuador();
  await log('03-14', 1000, { totalExpense: 14, fuelCost: 3.357 });
  const invented = await log('03-18', 1150);
  await api.delete(`${base}/vehicle/${vehicle.id}`);
  expect(await take(statement({}, { day: '03-28', total: 12 }))).toMatchObject({
    charges: { waiting: 0 },
    warnings: [],
  });
  await take(sriInvoice());
  expect(await charges()).toMatchObject([
    { vehicleId: vehicle.id, state: 'differs', difference: 4, source: 'both' },
    { vehicleId: vehicle.id, state: 'unlogged' },
  ]);
  expect(await api.get(`${base}/vehicle/fuel-log/${invented.id}`)).toMatchObject({ billing: 'uncharged' });
});

test('a charge cannot be typed into the future', async () => {
  const { api, base } = await ecuador();
  const charge = { occurredAt: '2999-03-14T12:00:00Z', total: 10 };
  expect(await api.refusal('POST', `${base}/charge`, charge)).toEqual([400, 'timeAhead', 'occurredAt']);
});

test('a verdict on a log holds for the charge as it stood, and its flag goes with the statement', async () => {
  const { api, base, take, log, charges, undo } = await ecuador();
  const path = `${base}/vehicle/fuel-log/${(await log('03-14', 1000)).id}`;
  const taken = await take(statement({ total: 8 }));
  expect(await api.get(path)).toMatchObject({ status: 'flagged', flags: ['billedDiffers'], moneyAtStake: 2 });
  await api.post(`${path}/review`, { status: 'accepted', reason: 'A tip' });
  await take(statement({ day: '03-20' }));
  expect(await api.get(path)).toMatchObject({ status: 'accepted' });

  const [charge] = await charges();
  await api.put(`${base}/charge/${charge.id}`, { total: 3 });
  expect(await api.get(path)).toMatchObject({ status: 'flagged', moneyAtStake: 7 });
  await undo(taken);
  expect(await api.get(path)).toMatchObject({ billing: null, chargeId: null, flags: [] });
});

describe('a closed month', () => {
  const files = { statement: statement({}), invoice: sriInvoice() };

  test.each([
    ['statement', 'invoice'],
    ['invoice', 'statement'],
  ] as const)('keeps its %s, and lets a late %s of the same purchase be undone', async (early, late) => {
    const { take, charges, undo, close, march } = await ecuador();
    const first = await take(files[early]);
    const { reconciliation } = await close();
    const [{ billed, tax }] = await charges();
    const second = await take(files[late]);
    expect(await charges()).toMatchObject([{ billed: 9.7, tax: 1.07 }]);
    expect(await undo(first)).toEqual(CLOSED);
    expect(await undo(second)).toEqual([200]);
    expect(await charges()).toMatchObject([{ billed, tax, source: early }]);
    expect(await march()).toMatchObject({ reconciliation, afterClosing: { reconciliation } });
  });

  test('shows a charge as late that a statement dates back into it', async () => {
    const { take, undo, close, march } = await ecuador();
    await take(sriInvoice({ date: '01/04/2025' }));
    await close();
    for (let times = 0; times < 2; times++) {
      const late = await take(statement({ day: '03-31' }));
      expect((await march()).afterClosing.charges).toMatchObject({ count: 1, total: 9.7 });
      expect(await undo(late)).toEqual([200]);
      expect((await march()).afterClosing.charges).toMatchObject({ count: 0 });
    }
  });

  test('waits for an import that is under way', async () => {
    const { api, base, business, close } = await ecuador();
    const { write } = server.services.database;
    const stage = { businessId: business.id, importId: business.id, countedTo: '' };
    await write
      .insertInto('stagedImports')
      .values({ ...stage, hidden: 1, abandoned: 0 })
      .execute();
    expect(await api.refusal('POST', `${base}/period`, { month: '2025-03' })).toEqual([
      409,
      'closingMustWait',
    ]);
    await write.deleteFrom('stagedImports').where('businessId', '=', business.id).execute();
    expect(await close()).toMatchObject({ status: 'closed' });
  });
});

describe('a short card number', () => {
  const CARD = '9912345678';
  const table = 'Date,Gallons,Total\n2025-03-14,4,10';
  const unknown = `Date,Zq,Ticket,Total\n2025-03-14,${CARD},8800107,10\n2025-03-15,${CARD},8800108,ten`;

  test.each([
    ['in a title', `Card number: ${CARD}\n${table}`, {}],
    ['beside its label', `Tarjeta N°,${CARD}\n\n${table}`, {}],
    ['in a heading', `${table}\nCard ${CARD}\n2025-03-15,4,10`, {}],
    ['under an unknown header', unknown, {}],
    ['in a column that was chosen', unknown, { columns: { cardId: 1 } }],
  ])('is cut %s', async (_where, file, options) => {
    const said = JSON.stringify(await (await ecuador()).take(file, { dryRun: true, ...options }));
    expect(said).toContain('345678');
    expect(said).not.toContain('2345678');
  });

  test('is cut in rejected rows once its column is chosen, and a receipt is not', async () => {
    const { bytes } = await sendImport(
      await ecuador(),
      unknown,
      { columns: { cardId: 1 } },
      'charges/rejected',
    );
    expect(String(bytes)).toContain('2025-03-15,345678,8800108,ten');
  });

  test('is cut in the names of sheets, which can still be chosen', async () => {
    const { take } = await ecuador();
    const file = book({ '7083050012345678': table, '7083059912345678': table, [`Card ${CARD}`]: table });
    const { sheets } = await take(file, { dryRun: true });
    expect(sheets).toMatchObject([{ name: '345678' }, { name: '345678 (2)' }, { name: 'Card 345678' }]);
    expect(await take(file, { sheets: ['345678 (2)'] })).toMatchObject({ imported: 1 });
  });
});
