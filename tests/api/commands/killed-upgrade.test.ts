import { cp } from 'node:fs/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tablesInOrder } from '@server/platform/backup/format';
import { untyped, type Database } from '@server/platform/database/database';
import { openDatabase, openSqlite } from '@server/platform/database/dialects';
import { appliedMigrations, migrate, pendingMigrations } from '@server/platform/database/migrate';
import { readSettings } from '@server/platform/settings';
import { fixturePath } from '@tests/compatibility/fixtures';
import { launch, spawnCommand } from '@tests/support/server-process';
import { emptyStorage } from '@tests/support/storage';

/** By its end, tables have been rebuilt, logs rewritten, and SQLite's own schema edited. */
const HALFWAY = '0029-stations';

const AT_HALFWAY = `create trigger stall before insert on kysely_migration for each row when (new.name = '${HALFWAY}')`;

/** A trigger that keeps one statement of the upgrade running for longer than any test. */
const STALL = {
  sqlite: {
    add: `${AT_HALFWAY} begin
      select count(*) from (with recursive counted(n) as (select 1 union all select n + 1 from counted where n < 1e10) select n from counted);
    end`,
    remove: 'drop trigger stall',
  },
  postgres: {
    add: `create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(1000); return new; end';
      ${AT_HALFWAY} execute function stall()`,
    // This waits for the killed server's locks, as the next start would.
    remove: 'drop function stall cascade',
  },
};

/** Each table's rows, the tables in the order in which they can be filled. */
async function contentOf(database: Database) {
  const content: Record<string, Record<string, unknown>[]> = {};
  for (const table of await tablesInOrder(database, database.read))
    content[table] = await untyped(database.read).selectFrom(table).selectAll().execute();
  return content;
}

/** The first release's business, in this run's kind of database, and not yet migrated. */
async function firstRelease() {
  const { settings, remove } = await emptyStorage();
  await cp(fixturePath('data'), settings.DATA_DIR, { recursive: true });
  const database = await openDatabase(readSettings(settings));
  onTestFinished(() => database.close().then(remove));
  if (database.kind === 'postgres') {
    const source = await openSqlite(settings.DATA_DIR);
    await migrate(database, { only: await appliedMigrations(source, source.read) });
    const content = await contentOf(source).finally(() => source.close());
    await database.write.transaction().execute(async (db) => {
      await database.deferReferences(db);
      for (const [table, rows] of Object.entries(content))
        if (rows.length > 0 && !table.startsWith('kysely_'))
          await untyped(db).insertInto(table).values(rows).execute();
    });
  }
  return { settings, database };
}

test('an upgrade shows its steps, and one that is killed halfway is done whole at the next start', async () => {
  const { settings, database } = await firstRelease();
  const applied = () => appliedMigrations(database, database.read);
  const [before, steps] = [await contentOf(database), pendingMigrations(await applied())];
  const lines = steps.map((name, at) => `  Step ${at + 1} of ${steps.length}: ${name}`);
  const stepsIn = (output: string) => output.match(/^ {2}Step .*/gm);

  await sql.raw(STALL[database.kind].add).execute(database.write);
  const killed = spawnCommand(['serve'], { ...settings, PORT: '0' });
  onTestFinished(() => void killed.child.kill('SIGKILL'));
  await vi.waitFor(() => expect(killed.output()).toContain(`${HALFWAY}\n    Still at work`), 120_000);
  killed.child.kill('SIGKILL');
  expect(stepsIn((await killed.ended).output)).toEqual(lines.slice(0, steps.indexOf(HALFWAY) + 1));
  await sql.raw(STALL[database.kind].remove).execute(database.write);
  expect(await contentOf(database)).toEqual(before);

  const { output } = await (await launch(settings)).stop();
  expect(stepsIn(output)).toEqual(lines);
  expect(output).toContain('The database was upgraded');
  expect(pendingMigrations(await applied())).toEqual([]);
  const after = await contentOf(database);
  for (const table of ['fuelLogs', 'vehicles', 'tires', 'oilChanges', 'labels', 'apiTokens']) {
    expect(before[table]).not.toEqual([]);
    expect(after[table]).toHaveLength(before[table].length);
    expect(after[table]).toEqual(
      expect.arrayContaining(before[table].map((row) => expect.objectContaining(row))),
    );
  }

  expect((await (await launch(settings)).stop()).output).not.toContain('Upgrading');
});
