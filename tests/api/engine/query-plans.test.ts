import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startServer } from '@tests/support/server';

const { db, services } = await startServer();

const onSqlite = test.runIf(services.database.kind === 'sqlite');

async function planOf(query: string) {
  const { rows } = await sql<{ detail: string }>`explain query plan ${sql.raw(query)}`.execute(db);
  return rows.map(({ detail }) => detail);
}

onSqlite.each([
  [
    `select "fleetId" from "fuelLogs" where "businessId" = 'a' and id in ('b', 'c')`,
    '(businessId=? AND id=?)',
  ],
  [`select count(*) from "fuelLogs" where "businessId" = 'a' and notes like '%b%'`, '(businessId=?)'],
  [
    `select * from "fuelLogs" where "businessId" = 'a' and "vehicleId" = 'b' and status = 'ok' order by "occurredAt"`,
    '(businessId=? AND vehicleId=?)',
  ],
  [
    `select * from "fuelLogs" where "businessId" = 'a' and voided = 0
      order by "occurredAt" desc, mileage desc nulls last, kind desc nulls last, id desc limit 25`,
    'occurredAt_mileage_kind_id_index',
  ],
  [
    `select * from "fuelLogs" where "businessId" = 'a' and voided = 0 and notes is not null and "occurredAt" < 9
      order by "occurredAt" desc, mileage desc nulls last, kind desc nulls last, id desc limit 25`,
    'fuelLogs_notes_index',
  ],
  [
    `select * from "fuelLogs" where "businessId" = 'a' and coalesce(status = 'ok', false) order by id desc limit 25`,
    'sqlite_autoindex_fuelLogs_1',
  ],
  [
    `select * from "fuelLogs" where "businessId" = 'a' and "vehicleId" = 'b' and mileage is not null and "occurredAt" < 9
      order by "occurredAt" desc limit 5`,
    'vehicleId=?',
  ],
])('even while it is empty, SQLite plans %s for a large table', async (query, search) => {
  expect(await planOf(query)).toEqual([expect.stringContaining(search)]);
});

onSqlite.each(['mileage', 'fuelAmount', 'totalExpense', 'economy'])(
  'logs come by %s from its index',
  async (name) => {
    const logs = `select * from "fuelLogs" where "businessId" = 'a' and voided = 0 and "${name}" is not null`;
    expect(await planOf(`${logs} order by "${name}" desc, id desc limit 25`)).toEqual([
      expect.stringContaining(`fuelLogs_${name}_index`),
      'USE TEMP B-TREE FOR LAST TERM OF ORDER BY',
    ]);
  },
);

test.runIf(services.database.kind === 'postgres')('PostgreSQL spends no time compiling a query', async () => {
  for (const db of [services.database.read, services.database.write])
    expect((await sql`show jit`.execute(db)).rows).toEqual([{ jit: 'off' }]);
});
