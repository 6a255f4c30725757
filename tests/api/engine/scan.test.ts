import { expect, test } from 'vitest';
import { insertMany } from '@server/crud/columns';
import { newId } from '@server/platform/ids';
import { createCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();

test('the scan that backups and moves use gives every row, however many share a `rowId`', async () => {
  const { database } = server.services;
  await createCompany(server.origin);
  const entry = await server.db.selectFrom('auditEntries').selectAll().executeTakeFirstOrThrow();
  const copies = Array.from({ length: 2500 }, () => ({ ...entry, id: newId() }));
  await insertMany(database.write, 'auditEntries', copies);

  const scanned = await database.snapshot(async (snapshot) => {
    const ids = [];
    for await (const rows of database.scan(snapshot, 'auditEntries')) ids.push(...rows.map(({ id }) => id));
    return ids;
  });
  const stored = await server.db.selectFrom('auditEntries').select('id').execute();
  expect(stored.length).toBeGreaterThan(2500);
  expect(scanned.sort()).toEqual(stored.map(({ id }) => id).sort());
});
