import { cp } from 'node:fs/promises';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { restoreBackup } from '@server/platform/backup/restore-backup';
import type { Database } from '@server/platform/database/database';
import { openDatabase } from '@server/platform/database/dialects';
import { appliedMigrations, migrate } from '@server/platform/database/migrate';
import { openPhotoStore } from '@server/platform/photos/photo-store';
import { readSettings } from '@server/platform/settings';
import { fixturePath, FORMATS, readAll, readFixture } from '@tests/compatibility/fixtures';
import { fillFields, logIn } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { emptyStorage } from '@tests/support/storage';

/** What a format's release answered, with the results that were wrong put right. */
function expectedOf(format: number) {
  const expected = readFixture('expected.json', format);
  if (format > 1) return expected;
  // Format 1's release spread March 2025 over 31 days, and over five vehicles of which three came in 2026.
  // Logging began on the 4th, and on the 10th for the truck, which heads the report.
  const { answers } = expected;
  const answerOf = (route: string) =>
    answers[Object.keys(answers).find((path) => path.includes(route)) ?? ''];
  const [dashboard, report] = ['report/dashboard', 'report/fuel'].map(answerOf);
  const over = (days: number, { cost }: { cost: number }) => ({ dailyCost: cost / days });
  for (const { totals } of [dashboard, report]) Object.assign(totals, over(28, totals), { vehicles: 2 });
  Object.assign(dashboard.previous, { vehicles: 0 });
  Object.assign(report.vehicles[0], over(22, report.vehicles[0]));
  Object.assign(report.vehicles[1], over(28, report.vehicles[1]));
  return expected;
}

type Environment = Record<string, string>;

async function storage(clusterUrl?: string) {
  const { settings, remove } = await emptyStorage(clusterUrl);
  afterAll(remove);
  return settings;
}

async function withDatabase<Result>(settings: Environment, run: (database: Database) => Promise<Result>) {
  const database = await openDatabase(readSettings(settings));
  return run(database).finally(() => database.close());
}

async function copiedFolder(format: number) {
  const settings = await storage('');
  await cp(fixturePath('data', format), settings.DATA_DIR, { recursive: true });
  return settings;
}

async function restoredBackup(format: number) {
  const settings = await storage();
  const store = openPhotoStore(readSettings(settings));
  await withDatabase(settings, (database) =>
    restoreBackup(database, store, fixturePath('backup.tar.gz', format)),
  );
  return settings;
}

describe.each(
  FORMATS.flatMap((format) => [
    ['data folder', format, copiedFolder] as const,
    ['backup', format, restoredBackup] as const,
  ]),
)('a %s of format %i', async (_name, format, open) => {
  const { madeAt, origin, base, logins, answers, photos } = expectedOf(format);
  const server = await startServer({ ...(await open(format)), PUBLIC_URL: origin });
  server.clock.set(madeAt);
  const { api } = await logIn(server.origin, logins.owner, logins.password);

  test('reads as it did when it was written, photos included', async () => {
    const read = await readAll(api, Object.keys(answers));
    expect(read.answers).toMatchObject(answers);
    expect(read.photos).toEqual(photos);
    expect(Object.keys(photos).length).toBeGreaterThan(10);
  });

  // Only its logs were stored before there were the flags of receipts and times.
  test.runIf(format === 1)(
    'puts no stored log into the queue when its figures are worked out again',
    async () => {
      const read = () => api.get(`${base}/vehicle/fuel-log?pageSize=100`);
      const before = await read();
      expect(before.some(({ moneyAtStake }) => moneyAtStake > 0)).toBe(true);
      await api.put(base, { workStart: '03:00', workEnd: '03:01' });
      expect(await read()).toEqual(before);
      await api.put(base, { workStart: null, workEnd: null });

      // Its total is made to disagree as that release would have let it.
      const { id, fuelCost } = before.find(({ kind, status }) => kind === 'fill' && status === 'ok');
      await server.services.database.write
        .updateTable('fuelLogs')
        .set({ fuelCost: Math.round(fuelCost * 900) })
        .where('id', '=', id)
        .execute();
      const correct = (fields: object) =>
        api.put(`${base}/vehicle/fuel-log/${id}`, { ...fields, reason: 'x' });
      expect(await correct({ notes: 'Seen' })).toMatchObject({ status: 'ok' });
      expect((await correct({ fuelCost: Math.round(fuelCost * 800) / 1000 })).flags).toContain(
        'totalMismatch',
      );
    },
  );

  test('keeps its API token, and takes the next log', async () => {
    const program = api.with({ authorization: `Bearer ${logins.apiToken}` });
    const [truck] = await program.get(`${base}/vehicle?q=PBA-1234`);
    const fill = await fillFields(2300, 40, { occurredAt: '2025-04-01T15:00:00Z' });
    expect(await api.post(`${base}/vehicle/${truck.id}/fuel-log`, fill)).toMatchObject({
      distance: 500,
      economy: 12.5,
    });
  });
});

describe.each(FORMATS)('the migrations of format %i', async (format) => {
  const [old, fresh] = [await copiedFolder(format), await storage('')];
  const schemaOf = async ({ read }: Database) =>
    (await sql`select name, sql from sqlite_master where name not like 'sqlite%' order by name`.execute(read))
      .rows;

  // A migration's fingerprint does not cover the builders that it calls.
  test('still build the same tables', async () => {
    const names = await withDatabase(old, (database) => appliedMigrations(database, database.read));
    await withDatabase(fresh, (database) => migrate(database, { only: names }));
    expect(await withDatabase(fresh, schemaOf)).toEqual(await withDatabase(old, schemaOf));
  });
});
