import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startServer } from '@tests/support/server';

const { db, services } = await startServer();

test.runIf(services.database.kind === 'sqlite').each([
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
])('even while it is empty, SQLite plans %s for a large table', async (query, search) => {
  const { rows } = await sql<{ detail: string }>`explain query plan ${sql.raw(query)}`.execute(db);
  expect(rows.map(({ detail }) => detail)).toEqual([expect.stringContaining(search)]);
});
