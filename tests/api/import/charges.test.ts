import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { createCompany, createStaffedCompany, type Company } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { accessKey, authorised, fatturaPa, sriInvoice } from '@tests/support/invoices';
import { startServer } from '@tests/support/server';

const server = await startServer();

const HEADER = 'Transaction Id,Date,Time,Card Number,PIN,Plate,Merchant,Product,Gallons,Total,Billed,Ticket';
const CARD = '7083050012345678';
const csv = (...rows: string[]) => [HEADER, ...rows].join('\n');
const fill = (day: number, id = `T${day}`) =>
  `${id},2025-03-${day},08:15,${CARD},9731,PBA-123,Peña Norte,Extra,4.17,10.00,9.70,`;

async function ecuador() {
  const business = { volumeUnit: 'gal', taxId: '0990000002001', timeZone: 'America/Guayaquil', taxRate: 12 };
  const company = await createCompany(server.origin, { business });
  return { ...company, vehicle: await company.addVehicle({ plateNumber: 'PBA-123', fuelType: 'regular' }) };
}

const xml = (name: string, text: string | Uint8Array) => new File([text as BlobPart], name);
const send = ({ api, base }: Company, file: File | File[], options = {}) =>
  api.send('POST', `${base}/import/charges`, { file, ...options });

async function take(company: Company, content: string | File | File[], options = {}) {
  const { body } = await send(company, typeof content === 'string' ? xml('file', content) : content, options);
  expect(body).toMatchObject({ success: true });
  return body.data;
}

const list = ({ api, base }: Company, path = 'charge?sort=occurredAt&pageSize=100') =>
  api.get(`${base}/${path}`);
const undo = ({ api, base }: Company, { id }: { id: string }) => api.delete(`${base}/import/${id}`);

describe('a statement', () => {
  test('leaves out the payments of earlier bills, and keeps refunds and fees', async () => {
    const company = await ecuador();
    const row = (merchant: string, product: string, total: number) =>
      `,2025-03-20,,,,,${merchant},${product},,${total},${total},`;
    const payments = [
      row('', 'Payment received', -500),
      row('PAYMENT - THANK YOU', '', -500),
      row('', 'Payment Received 0042', 500),
      row('', 'Payment', -500),
      row('', 'Gracias por su pago', -500),
      row('Banco Sur', 'Pago recibido', -500),
      row('', 'Pagamento ricevuto - grazie', -500),
      row('', '自动还款', -500),
    ];
    const kept = [row('', 'Late payment fee', 5), row('Ruta Sur', 'Pago', -3), row('', 'Pagamento', 7)];
    const file = csv(fill(14), ...payments, ...kept);
    const preview = await take(company, file, { dryRun: true });
    expect(preview).toMatchObject({ imported: 4, skipped: 8, charges: { total: 19 } });
    expect(preview.preview.map(({ row }) => row)).toEqual([2, 11, 12, 13]);
    expect(preview.leftOut).toMatchObject([
      { code: 'billPayment', rows: [3, 4, 6, 7, 8, 9, 10] },
      { code: 'billPayment', rows: [5] },
    ]);
    await take(company, file);
    expect(await list(company, 'report/reconciliation')).toMatchObject({
      billed: 18.7,
      refunds: { count: 1, total: -3 },
    });
  });

  test('warns of a row that comes again with another amount billed, and keeps the first', async () => {
    const company = await ecuador();
    const billedAt = (day: number, billed: string) => fill(day).replace('9.70', billed);
    await take(company, csv(fill(14), fill(15), billedAt(15, '9.10'), fill(16)));
    const again = csv(billedAt(14, '9.50'), billedAt(15, '9.10'), fill(15), billedAt(16, ''));
    for (const dryRun of [true, false]) {
      expect(await take(company, again, { dryRun })).toMatchObject({
        imported: 0,
        duplicates: 4,
        warnings: [
          { code: 'billedOtherwise', rows: [2], column: 'Billed', value: '9.50', params: { billed: 9.7 } },
        ],
      });
    }
    expect((await list(company))[0].billed).toBe(9.7);
  });

  test('keeps every row, and makes its cards and stations', async () => {
    const company = await ecuador();
    const file = csv(
      fill(14),
      `T14,2025-03-14,08:20,${CARD},9731,PBA-123,PEÑA  NORTE,Car wash,1,8.00,8.00,`,
      `T15,2025-03-15,09:00,${CARD},9731,,Peña Norte,Diesel,10,20.00,19.00,77`,
      `T16,2025-03-16,09:00,${CARD},9731,PBA-123,Peña Norte,Extra,-1,-2.40,-2.40,`,
      `T17,2025-03-17,,,,,,Card fee,,1.50,1.50,`,
      `T18,2025-03-18,10:00,4455,1122,XYZ-999,Ruta Sur,Extra,5,12.00,12.00,`,
    );
    const preview = await take(company, file, { dryRun: true });
    expect(preview).toMatchObject({
      imported: 6,
      charges: { total: 49.1, billed: 47.8, waiting: 1, newCards: 2, startDate: '2025-03-14' },
      warnings: [{ code: 'chargeWaits', row: 7, value: 'XYZ-999' }],
      offers: ['deriveTax'],
    });
    expect(await list(company)).toEqual([]);

    const report = await take(company, file);
    const vehicleId = company.vehicle.id;
    expect(await list(company)).toMatchObject([
      { kind: 'fuel', vehicleId, fuelType: 'regular', fuelAmount: 4.17, total: 10, billed: 9.7, tax: null },
      { kind: 'other', fuelAmount: null, description: 'Car wash' },
      { kind: 'fuel', vehicleId, documentNumber: '77' },
      { kind: 'refund', total: -2.4, fuelAmount: -1 },
      { kind: 'fee', vehicleId: null, dateOnly: true },
      { kind: 'fuel', vehicleId: null, plateNumber: 'XYZ-999', dateOnly: false },
    ]);
    expect(await list(company, 'card?sort=-number')).toMatchObject([
      { number: '345678', vehicleId },
      { number: '4455', vehicleId: null },
    ]);
    expect(await list(company, 'station')).toHaveLength(2);

    expect(await undo(company, report)).toEqual({ removed: 6 });
    for (const path of ['charge', 'card', 'station']) expect(await list(company, path)).toEqual([]);
  });

  test.each(['charges', 'fuel-logs', 'cards'])(
    'shows no whole card number and no PIN, as %s',
    async (path) => {
      const company = await ecuador();
      const file = csv(fill(14), fill(15).replace('10.00', 'ten').replace('Peña Norte', `Paid with ${CARD}`));
      const answers = [
        await sendImport(company, file, { dryRun: true }, path),
        await sendImport(company, `Statement of card 7083 0500 1234 5678\n${file}`, { dryRun: true }, path),
        await sendImport(company, file, {}, `${path}/rejected`),
        await sendImport(company, file, { skipErrors: true, columns: {} }, path),
      ];
      const said = answers.map(({ bytes }) => Buffer.from(bytes).toString()).join();
      expect(said).toContain('345678');
      expect(said).not.toMatch(/2345678|0500 1234|\b9731\b/);
    },
  );

  test('adds each charge once where statements overlap, and two alike in one file are two', async () => {
    const company = await ecuador();
    const first = await take(company, csv(fill(10), fill(14), fill(14)));
    expect(first).toMatchObject({ imported: 3 });
    const later = csv(fill(14), fill(14), fill(14), fill(20, 'T10'));
    const second = await take(company, later);
    expect(second).toMatchObject({ imported: 2, duplicates: 2 });
    expect(await take(company, later)).toMatchObject({ id: null, imported: 0, duplicates: 4 });

    const narrower = 'Card,Date,Amount (USD)\n**** 345678,2025-03-20,10';
    expect(await take(company, narrower)).toMatchObject({ imported: 0, duplicates: 1 });

    expect(await undo(company, first)).toEqual({ removed: 1 });
    expect(await list(company)).toMatchObject(Array(4).fill({ importId: second.id }));
    expect(await undo(company, second)).toEqual({ removed: 4 });
  });

  test('is the same after a spreadsheet has saved its numbers as figures', async () => {
    const company = await ecuador();
    await take(company, csv(`${fill(14, '0081')}5521`));
    const saved = `${fill(14, '81.0').replace(CARD, `${CARD}.0`)}"5,521"`;
    expect(await take(company, csv(saved))).toMatchObject({ imported: 0, duplicates: 1 });
  });

  test('in a layout that we do not know is mapped once', async () => {
    const company = await ecuador();
    const file = (day: number) => `Zq1,Zq2,Zq3\n2025-03-${day},PBA-123,12.5`;
    const columns = { occurredAt: 0, plateNumber: 1, total: 2 };
    expect((await send(company, xml('a.csv', file(14)))).status).toBe(400);
    await take(company, file(14), { columns });
    expect(await take(company, file(15))).toMatchObject({ imported: 1, remembered: true });
  });

  test.each([
    ['Gross,Discount,Net', '50,2,48', { total: 50, billed: 48, tax: null }],
    ['Net,VAT,Gross', '50,6,56', { total: 56, billed: 56, tax: 6 }],
    ['Debit,Credit', ',4.10', { kind: 'refund', total: -4.1, billed: -4.1 }],
    ['Imponibile,IVA', '50,11', { total: 61, billed: 61, tax: 11 }],
  ])('with %s tells what is billed', async (headers, figures, expected) => {
    const company = await ecuador();
    await take(company, `Date,Plate,Gallons,${headers}\n2025-03-14,PBA-123,20,${figures}`);
    expect(await list(company)).toMatchObject([expected]);
  });

  test('has its tax worked out on request, and so has a file of logs', async () => {
    const company = await ecuador();
    await take(company, csv(fill(14)), { deriveTax: true });
    expect(await list(company)).toMatchObject([{ total: 10, tax: 1.07 }]);
    const { body } = await sendImport(company, csv(fill(20)), { deriveTax: true });
    expect(body.data.offers).toEqual(['deriveTax', 'statement']);
    expect(await list(company, 'vehicle/fuel-log')).toMatchObject([{ totalExpense: 10, tax: 1.07 }]);
  });

  test('covers its days, and undoing it leaves the logs as they were', async () => {
    const company = await ecuador();
    const typed = (mileage: number, day: number) =>
      company.addFill(company.vehicle, mileage, 4.17, {
        ...{ occurredAt: `2025-03-${day}T14:00:00Z`, paymentType: 'card' },
        ...{ fuelCost: 2.398, totalExpense: 10 },
      });
    await typed(1000, 10);
    await typed(1150, 15);
    const logs = () => list(company, 'vehicle/fuel-log?sort=occurredAt');
    const before = await logs();
    const report = await take(company, csv(fill(10), fill(28)));
    expect(await logs()).toMatchObject([{ billing: 'matched' }, { billing: 'uncharged' }]);
    await undo(company, report);
    expect(await logs()).toEqual(before);
  });

  test('as logs, repeats a typed log once, and never another statement’s', async () => {
    const company = await ecuador();
    const receipt = { occurredAt: '2025-03-14T23:00:00Z', fuelCost: 2.38, totalExpense: 10 };
    await company.addFill(company.vehicle, 1000, 4.2, receipt);
    const asLogs = async (...rows: string[]) => (await sendImport(company, csv(...rows))).body.data;
    expect(await asLogs(fill(14), fill(15))).toMatchObject({ imported: 1, duplicates: 1 });
    expect(await asLogs(fill(14), fill(15))).toMatchObject({ imported: 0, duplicates: 2 });
    expect(await asLogs(fill(17))).toMatchObject({ imported: 1, duplicates: 0 });
  });

  test('of several steps shows whole or not at all', async () => {
    const company = await ecuador();
    const rows = Array.from({ length: 1200 }, (_, at) => fill(10 + (at % 18), `T${at}`));
    const seen = new Set<number>();
    let isDone = false;
    const taking = take(company, csv(...rows)).finally(() => (isDone = true));
    const count = async () => (await company.api.send('GET', `${company.base}/charge?pageSize=1`)).body.total;
    while (!isDone) seen.add(await count());
    expect([...seen].filter((total) => total !== 0 && total !== 1200)).toEqual([]);
    expect(await undo(company, await taking)).toEqual({ removed: 1200 });
    expect(await count()).toBe(0);
  });
});

describe('invoices', () => {
  test('are charges, each with its file, which is only ever a download', async () => {
    const company = await ecuador();
    const oil = { code: 'L1', description: 'ACEITE 15W40', gallons: 1, net: 5, vat: 0.6 };
    const invoice = Buffer.from(authorised(sriInvoice({ lines: [{}, oil] })), 'latin1');
    const report = await take(company, xml('107.xml', invoice));
    expect(report).toMatchObject({ imported: 2, warnings: [], layout: { name: 'SRI' } });
    const [other, fuel] = await list(company, 'charge?sort=total');
    expect(fuel).toMatchObject({
      ...{
        kind: 'fuel',
        vehicleId: company.vehicle.id,
        occurredAt: '2025-03-14T17:00:00.000Z',
        dateOnly: true,
      },
      ...{ fuelAmount: 4.167, total: 10, billed: 10, tax: 1.07, documentNumber: '001-002-000000107' },
    });
    expect(other).toMatchObject({ kind: 'other', total: 5.6, invoiceFile: fuel.invoiceFile });
    expect(await list(company, 'station')).toMatchObject([{ name: 'Estación Peña', taxId: '1790000001001' }]);

    const download = () => company.api.send('GET', fuel.invoiceFile.replace('/api', ''));
    const { bytes, headers } = await download();
    expect(Buffer.from(bytes).equals(invoice)).toBe(true);
    expect(headers.get('content-disposition')).toBe('attachment');
    expect(headers.get('content-security-policy')).toContain('sandbox');

    expect(await take(company, sriInvoice({ lines: [{}, oil] }))).toMatchObject({
      imported: 0,
      duplicates: 2,
    });
    await undo(company, report);
    expect((await download()).status).toBe(404);
    expect(await server.services.photos.get(fuel.invoiceFile.split('/').pop())).toBeUndefined();
  });

  const key = accessKey({ sequence: 3 });
  const folder = {
    'good.xml': sriInvoice({ sequence: 1 }),
    'copy.xml': authorised(sriInvoice({ sequence: 1 })),
    'Cut.xml': sriInvoice({ sequence: 2 }).slice(0, 700),
    'digit.xml': sriInvoice({ sequence: 3 }).replace(key, key.slice(0, -1) + ((Number(key.at(-1)) + 1) % 10)),
    'foreign.xml': '<Invoice/>',
    'signed.xml.p7m': '0',
    'theirs.xml': sriInvoice({ sequence: 4, buyer: '9999999999999' }),
    'good.pdf': '%PDF-1.4',
  };
  const loose = Object.entries(folder).map(([name, text]) => xml(name, text));
  const packed = zipSync(
    Object.fromEntries(Object.entries(folder).map(([name, text]) => [name, strToU8(text)])),
  );

  test.each([
    ['sent together', loose],
    ['in a zip', [xml('march.zip', packed)]],
  ])('%s name each bad file, and the good ones can be taken', async (_how, files) => {
    const company = await ecuador();
    const { status, body } = await send(company, files);
    expect([status, body.code, body.data.imported]).toEqual([400, 'filesHaveErrors', 0]);
    expect(await list(company)).toEqual([]);
    expect(await take(company, files, { skipErrors: true })).toMatchObject({
      imported: 2,
      duplicates: 1,
      errors: [
        { file: 'Cut.xml', code: 'brokenXml' },
        { file: 'digit.xml', code: 'wrongCheckDigit' },
        { file: 'foreign.xml', code: 'notAnInvoice' },
        { file: 'signed.xml.p7m', code: 'signedInvoice' },
      ],
      warnings: [{ file: 'theirs.xml', code: 'otherBuyer' }],
      leftOut: [{ file: 'good.pdf' }],
    });
  });

  test.each([
    ['zipTooLarge', zipSync({ 'a.xml': new Uint8Array(20_000_000) })],
    ['damagedZip', packed.slice(0, 900)],
    ['noInvoices', zipSync({})],
  ])('in a bad zip are refused as %s', async (code, bytes) => {
    expect((await send(await ecuador(), xml('a.zip', bytes))).body).toMatchObject({ code });
  });

  test('of a month open only for those who may read all their lines', async () => {
    const business = { currency: 'EUR', taxId: 'IT09876543210' };
    const company = await createStaffedCompany(server.origin, { business });
    const lines = [company.vehicle, company.otherVehicle].map(({ plateNumber: plate }) => ({
      plate,
      net: 50,
      litres: 30,
    }));
    expect(await take(company, fatturaPa(lines, [[22, 100, 22]]))).toMatchObject({
      imported: 2,
      warnings: [],
    });
    await take(company, fatturaPa(lines.slice(0, 1), [[22, 50, 11]], 'TD04'));
    const { api } = company.supervisor;
    const theirs = await api.get(`${company.base}/charge?sort=total`);
    expect(theirs).toMatchObject([{ total: -61 }, { total: 61, fuelAmount: 30 }]);
    const opened = theirs.map(({ invoiceFile }: { invoiceFile: string }) =>
      api.send('GET', invoiceFile.slice(4)),
    );
    expect(await Promise.all(opened)).toMatchObject([{ status: 200 }, { status: 404 }]);
  });

  test('in another currency are asked about', async () => {
    const report = await take(await ecuador(), fatturaPa([{ net: 50 }], [[22, 50, 11]]), { dryRun: true });
    expect(report).toMatchObject({ imported: 0, questions: [{ option: 'confirmCurrency' }] });
  });
});

describe('a purchase on a statement and an invoice', () => {
  const FIELDS = [
    'occurredAt',
    'dateOnly',
    'total',
    'billed',
    'tax',
    'fuelAmount',
    'documentNumber',
    'source',
  ];
  const facts = async (company: Company) =>
    (await list(company)).map((charge: Record<string, string> & { labels: Record<string, string> }) => ({
      ...Object.fromEntries(FIELDS.map((name) => [name, charge[name]])),
      names: [charge.vehicleId, charge.cardId, charge.stationId].map(
        (id) => charge.labels[id ?? '']?.split(' · ')[0],
      ),
      hasFile: charge.invoiceFile !== null,
    }));
  const files = { statement: csv(fill(14)), invoice: sriInvoice() };
  const orders = [['statement', 'invoice'] as const, ['invoice', 'statement'] as const];

  test.each(orders.flatMap((order) => orders.map(([undone, kept]) => [...order, undone, kept] as const)))(
    'is one charge: %s, then %s, then undoing the %s',
    async (first, second, undone, kept) => {
      const [company, alone] = [await ecuador(), await ecuador()];
      const reports = {
        [first]: await take(company, files[first]),
        [second]: await take(company, files[second]),
      };
      expect(reports[second]).toMatchObject({ imported: 1, charges: { merged: 1 } });
      expect(await facts(company)).toMatchObject([
        { occurredAt: '2025-03-14T13:15:00.000Z', billed: 9.7, tax: 1.07, hasFile: true, source: 'both' },
      ]);
      for (const file of Object.values(files))
        expect(await take(company, file)).toMatchObject({ duplicates: 1 });

      expect(await undo(company, reports[undone])).toEqual({ removed: 0 });
      await take(alone, files[kept]);
      expect(await facts(company)).toEqual(await facts(alone));
      expect(await undo(company, reports[kept])).toEqual({ removed: 1 });
    },
  );

  test('is one where only the day and the total tell, and keeps a correction through an undo', async () => {
    const company = await ecuador();
    const invoice = await take(company, sriInvoice({ plate: 'ZZZ9999' }));
    await take(company, files.statement);
    const [charge, other] = await list(company);
    expect([charge.vehicleId, other]).toEqual([company.vehicle.id, undefined]);
    await company.api.put(`${company.base}/charge/${charge.id}`, { tax: 1.3, version: charge.version });
    await undo(company, invoice);
    expect(await list(company)).toMatchObject([{ tax: 1.3, invoiceFile: null, documentNumber: null }]);
  });
});
