import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { openDatabase } from '@server/platform/database/dialects';
import { readSettings } from '@server/platform/settings';
import { Client } from '@tests/support/client';
import { createCompany, vehicleFields } from '@tests/support/company';
import { startReceiver } from '@tests/support/receiver';
import { launch } from '@tests/support/server-process';
import { startSmtp } from '@tests/support/smtp';
import { clusterUrl, emptyStorage } from '@tests/support/storage';

const [storage, smtp] = await Promise.all([emptyStorage(clusterUrl()), startSmtp()]);
afterAll(() => Promise.all([storage.remove(), smtp.close()]));
const settings = { ...storage.settings, SMTP_URL: smtp.url, WEBHOOK_PRIVATE: 'on' };
const PATIENCE = { timeout: 90_000, interval: 200 };

async function start() {
  const server = await launch(settings);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

test('a webhook whose server is killed between the commit and the delivery is delivered by another', async () => {
  const [first, receiver] = await Promise.all([
    start(),
    startReceiver((count) => (count > 1 ? 204 : undefined)),
  ]);
  const { api, base, addVehicle } = await createCompany(first.origin);
  const webhook = await api.post(`${base}/webhook`, { url: receiver.url, events: ['vehicles.created'] });
  const vehicles = [await addVehicle(), await addVehicle()];
  await expect.poll(() => receiver.requests.length, PATIENCE).toBeGreaterThan(0);
  await first.stop('SIGKILL');

  const second = new Client((await start()).origin, api.headers);
  const delivered = () => second.get(`${base}/webhook/${webhook.id}/delivery?state=delivered`);
  await expect.poll(delivered, PATIENCE).toHaveLength(2);
  const answered = receiver.requests.slice(1).map(({ event }) => event.data.id);
  expect(new Set(answered)).toEqual(new Set(vehicles.map(({ id }) => id)));
});

test('two servers send each event and each digest once', async () => {
  const [first, second, receiver] = await Promise.all([start(), start(), startReceiver()]);
  const { api, base, owner, business } = await createCompany(first.origin);
  await api.post(`${base}/webhook`, { url: receiver.url, events: ['vehicles.created'] });
  const clients = [api, new Client(second.origin, api.headers)];
  const added = await Promise.all(
    Array.from({ length: 20 }, (_, at) => clients[at % 2].post(`${base}/vehicle`, vehicleFields())),
  );
  await api.post(`${base}/reminder`, { vehicleId: added[0].id, kind: 'insurance', dueOn: '2020-01-05' });

  const database = await openDatabase(readSettings(settings));
  onTestFinished(() => database.close());
  const joinedLongAgo = { createdAt: Date.now() - 30 * DAY };
  await database.write.updateTable('users').set(joinedLongAgo).where('id', '=', owner.id).execute();
  // Twice, the run that orders digests is forgotten, and whichever server looks first makes it again.
  for (let round = 0; round < 2; round++) {
    await database.write.deleteFrom('jobRuns').where('name', '=', 'order-digests').execute();
    const runs = database.read.selectFrom('jobRuns').selectAll().where('name', '=', 'order-digests');
    await expect.poll(() => runs.execute(), PATIENCE).toHaveLength(1);
  }
  const waiting = database.read
    .selectFrom('queuedJobs')
    .select('name')
    .where('businessId', '=', business.id)
    .where('runAt', 'is not', null);
  const digests = () => smtp.received.filter(({ headers }) => headers.has('list'));
  await expect.poll(() => digests().length, PATIENCE).toBeGreaterThan(0);
  await expect.poll(() => waiting.execute(), PATIENCE).toEqual([]);

  expect(digests().map(({ to }) => to.text)).toEqual([owner.email]);
  expect(receiver.requests.map(({ event }) => event.data.id).sort()).toEqual(
    added.map(({ id }) => id).sort(),
  );
});
