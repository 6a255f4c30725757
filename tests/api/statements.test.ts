import { expect, test } from 'vitest';
import { BILL_PARTS } from '@/domain/matching/reconciliation';
import { createStaffedCompany } from '@tests/support/company';
import { sendImport } from '@tests/support/imports';
import { startServer } from '@tests/support/server';

const server = await startServer();

const company = await createStaffedCompany(server.origin);
const { api, base, supervisor } = company;
const own = company.vehicle.plateNumber;
const other = (await company.addVehicle()).plateNumber;

await sendImport(
  company,
  `Plate,Date,Odometer (km),Litres,Total,Payment
${own},2025-03-01 09:00,1000,40,50,Card
${own},2025-03-05 09:00,1400,50,62.5,Card
${other},2025-03-09 09:00,1800,36,45,Card`,
);
const addStatement = async (rows: string) =>
  (await sendImport(company, `Card number,Plate,Date,Product,Litres,Total,Billed\n${rows}`, {}, 'charges'))
    .data.id;
const march = await addStatement(`111111,${own},2025-03-01 09:05,Diesel,40,50,49
111111,${own},2025-03-05 09:05,Diesel,40,50,50
111111,${own},2025-03-22 10:00,Car wash,,8,8
222222,${other},2025-03-31 23:40,Diesel,56,70,70`);
const may = await addStatement(`222222,${other},2025-05-20 10:00,Diesel,16,20,20`);

interface Pair {
  charge: { total: number } | null;
  log: { totalExpense: number } | null;
}

async function totalsOf(query: string, client = api) {
  const pairs: Pair[] = await client.get(`${base}/statement/rows?${query}`);
  return pairs.map(({ charge, log }) => [charge?.total, log?.totalExpense]);
}

test('what is open comes by the money in doubt, each charge with its log', async () => {
  expect(await totalsOf(`importId=${march}`)).toEqual([
    [70, undefined],
    [undefined, 45],
    [50, 62.5],
  ]);
  expect(await totalsOf('page=2&pageSize=2')).toEqual([
    [20, undefined],
    [50, 62.5],
  ]);
  expect(await api.get(`${base}/statement/count?importId=${march}`)).toEqual({
    count: 2,
    moneyAtStake: 82.5,
  });
});

test('each part has the rows that the report counts', async () => {
  const report = await api.get(`${base}/report/reconciliation?importId=${march}`);
  for (const part of [...BILL_PARTS, 'uncharged'])
    expect(await totalsOf(`importId=${march}&part=${part}`), part).toHaveLength(report[part].count);
  expect(await totalsOf('part=adjustments')).toEqual([[50, 50]]);
});

test('a supervisor gets only the bills, the sums and the rows of their fleets', async () => {
  expect(await api.get(`${base}/statement`)).toMatchObject([
    { id: may, count: 1, billed: 20, open: 1 },
    { id: march, count: 4, billed: 177, open: 2, startDate: '2025-03-01', endDate: '2025-03-31' },
  ]);
  expect(await supervisor.api.get(`${base}/statement`)).toMatchObject([
    { id: march, count: 3, billed: 107, open: 1 },
  ]);
  expect(await supervisor.api.get(`${base}/statement/count`)).toEqual({ count: 1, moneyAtStake: 12.5 });
  expect(await totalsOf('', supervisor.api)).toEqual([[50, 62.5]]);
});
