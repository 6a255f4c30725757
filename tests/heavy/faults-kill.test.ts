import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { hireDrivers } from '@tests/support/drivers';
import { launch } from '@tests/support/server-process';
import { clusterUrl, emptyStorage } from '@tests/support/storage';

/** After so many more acknowledged logs, and so many milliseconds. */
const MOMENTS = fc.sample(fc.noBias(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(120))), {
  seed: 9,
  numRuns: 20,
});

test.each([
  ['SQLite', () => ''],
  ['PostgreSQL', clusterUrl],
])(
  'on %s, twenty kills under load lose no acknowledged log and leave none half saved',
  async (_, cluster) => {
    const { settings, remove } = await emptyStorage(cluster());
    let server = await launch(settings);
    onTestFinished(() => server.stop('SIGKILL').then(remove));
    const drivers = await hireDrivers(server.origin);

    for (const [logs, milliseconds] of MOMENTS) {
      const load = drivers.start(server.origin);
      await load.saveMore(logs);
      await pause(milliseconds);
      const [, outcomes] = await Promise.all([server.stop('SIGKILL'), load.stop()]);
      expect(['no answer', 'saved']).toEqual(expect.arrayContaining(outcomes));
      server = await launch(settings);
      // A later write to a vehicle could mend figures that this kill had left wrong.
      await drivers.expectWhole(server.origin, settings);
    }
    expect(drivers.unanswered()).toBeGreaterThanOrEqual(MOMENTS.length);
    await drivers.expectResendingCompletes(server.origin, settings);
  },
);
