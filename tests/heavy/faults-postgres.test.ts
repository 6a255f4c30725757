import { expect, onTestFinished, test } from 'vitest';
import { eventually, hireDrivers } from '@tests/support/drivers';
import { launch } from '@tests/support/server-process';
import { connect } from '@tests/support/socket';
import { emptyStorage } from '@tests/support/storage';
import { startPostgres } from '../../scripts/lib/postgres.js';

test('two processes ride out restarts and a crash of PostgreSQL under load', async () => {
  const postgres = await startPostgres({ durable: true });
  if (!postgres) throw new Error('This test needs PostgreSQL, but initdb and pg_ctl were not found.');
  onTestFinished(() => postgres.stop());
  const { settings, remove } = await emptyStorage(postgres.url);
  onTestFinished(remove);
  const [first, second] = await Promise.all([launch(settings), launch(settings)]);
  onTestFinished(async () => void (await Promise.all([first.stop('SIGKILL'), second.stop('SIGKILL')])));
  const drivers = await hireDrivers(first.origin);
  const { owner, business } = drivers.company;

  // As a browser does, it comes back by itself and joins again.
  const { socket } = await connect(second.origin, owner, { reconnection: true, reconnectionDelayMax: 500 });
  socket.on('connect', () => socket.emit('joinBusiness', business.id));
  const heard = new Set<string>();
  socket.on('message', ({ ids = [] }) => ids.forEach((id: string) => heard.add(id)));

  for (const mode of ['fast', 'immediate', 'fast'] as const) {
    const load = drivers.start(first.origin, second.origin);
    await load.saveMore(10);
    await postgres.restart(mode, async () => {
      await eventually(() => expect(load.outcomes).toContain('503 storageUnavailable'));
      expect(await drivers.at(first.origin).refusal('GET', '/health')).toEqual([503, 'storageUnavailable']);
      await eventually(() => expect(socket.connected).toBe(false));
    });
    await load.saveMore(10);
    expect(await load.stop()).toEqual(['503 storageUnavailable', 'saved']);
    await drivers.expectWhole(second.origin, settings);

    await eventually(async () => {
      const { id } = await drivers.company.addVehicle();
      await expect.poll(() => heard.has(id), { timeout: 1000 }).toBe(true);
    });
  }
  await drivers.expectResendingCompletes(first.origin, settings);

  // One is stopped while the database is away, and the other after it is back.
  await postgres.restart('fast', async () => expect((await first.stop()).code).toBe(0));
  expect((await second.stop()).code).toBe(0);
});
