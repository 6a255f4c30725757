import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { logIn } from '@tests/support/company';
import { launch } from '@tests/support/server-process';
import { emptyStorage } from '@tests/support/storage';

test('the demo is a company with 14 months of logs, a few of them suspicious, in a folder of its own', async () => {
  const { settings, remove } = await emptyStorage('');
  const dataFolder = join(settings.DATA_DIR, 'data');
  const demo = await launch(
    { DATA_DIR: dataFolder, DATABASE_URL: 'postgres:///unused?host=/no-such-folder' },
    'demo',
  );
  onTestFinished(() => demo.stop().then(remove));
  expect([existsSync(dataFolder), existsSync(`${dataFolder}-demo`)]).toEqual([false, true]);

  const logins = [...demo.output().matchAll(/(\S+) \/ (\S+)$/gm)];
  const people = await Promise.all(
    logins.map(([, username, password]) => logIn(demo.origin, username, password)),
  );
  const businesses = await Promise.all(people.map(({ api }) => api.get('/business')));
  expect(businesses.flat()).toMatchObject([1, 2, 3].map((role) => ({ role, plan: 'enterprise' })));

  const { api } = people[0];
  const base = `/business/${businesses[0][0].id}`;
  expect((await api.get(`${base}/pricing`)).usage).toEqual({ users: 12, vehicles: 28, fleets: 4 });
  const logs = await api.get(`${base}/vehicle/fuel-log?pageSize=10000`);
  const daysAgo = (log: { occurredAt: string }) => (Date.now() - Date.parse(log.occurredAt)) / DAY;
  expect(daysAgo(logs[0])).toBeLessThan(3);
  expect(daysAgo(logs.at(-1))).toBeGreaterThan(420);
  expect((await api.send('GET', logs[0].panelImage)).status).toBe(200);
  const flagged = logs.filter((log: { status: string }) => log.status === 'flagged');
  expect(flagged.length).toBeGreaterThanOrEqual(4);
  expect(flagged.length).toBeLessThan(logs.length / 50);
});
