import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { prebuilt } from '@server/platform/database/compiled';
import { createCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const { database } = server.services;

test('a query that is built once answers for each call’s own values, and PostgreSQL prepares it', async () => {
  const businesses = [await createCompany(server.origin), await createCompany(server.origin)].map(
    ({ business }) => business,
  );
  let builds = 0;
  const find = prebuilt((db, { id }) => {
    builds++;
    return db
      .selectFrom('businesses')
      .select('id as foundOnce')
      .where('archived', '=', 0)
      .where('id', '=', id);
  });
  await database.write.transaction().execute(async (db) => {
    for (let turn = 0; turn < 30; turn++) {
      const { id } = businesses[turn % 2];
      expect(await find(db, { id })).toEqual([{ foundOnce: id }]);
    }
    if (database.kind !== 'postgres') return;
    const { rows } = await sql`select statement from pg_prepared_statements`.execute(db);
    expect(rows.filter(({ statement }) => statement.includes('foundOnce'))).toHaveLength(1);
  });
  expect(builds).toBe(1);
});

test('a query that has run often still answers once its table has another column', async () => {
  await database.write.transaction().execute(async (db) => {
    await sql`create temporary table growing as select 1 as one`.execute(db);
    const read = async () => (await sql`select * from growing where one = ${1}`.execute(db)).rows;
    for (let turn = 0; turn < 30; turn++) expect(await read()).toEqual([{ one: 1 }]);
    await sql`alter table growing add column two integer`.execute(db);
    expect(await read()).toEqual([{ one: 1, two: null }]);
    await sql`drop table growing`.execute(db);
  });
});
