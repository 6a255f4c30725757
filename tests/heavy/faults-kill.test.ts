import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CHARGES, CHORES, hireBookkeeper } from '@tests/support/bookkeeper';
import { hireDrivers } from '@tests/support/drivers';
import { launch } from '@tests/support/server-process';
import { clusterUrl, emptyStorage } from '@tests/support/storage';

/** On each database. Half of them fall on drivers' saves, and half on the books. */
const KILLS = Number(process.env.KILLS ?? 16);

/** A long run starts again from empty storage, since each check reads all that is stored. */
const KILLS_IN_A_ROUND = 40;

const ROUNDS = Array.from({ length: Math.ceil(KILLS / KILLS_IN_A_ROUND) }, (_, round) => ({
  seed: 9 + round,
  numRuns: Math.ceil(Math.min(KILLS_IN_A_ROUND, KILLS - round * KILLS_IN_A_ROUND) / 2),
}));

describe.each([
  ['SQLite', () => ''],
  ['PostgreSQL', clusterUrl],
])('on %s', (_, cluster) => {
  test.each(ROUNDS)(
    '$numRuns kills under load lose no acknowledged log and leave none half saved (seed $seed)',
    async (round) => {
      /** After so many more acknowledged logs, and so many milliseconds. */
      const moments = fc.sample(fc.noBias(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(120))), round);
      const { settings, remove } = await emptyStorage(cluster());
      let server = await launch(settings);
      onTestFinished(() => server.stop('SIGKILL').then(remove));
      const drivers = await hireDrivers(server.origin);

      for (const [logs, milliseconds] of moments) {
        const load = drivers.start(server.origin);
        await load.saveMore(logs);
        await pause(milliseconds);
        const [, outcomes] = await Promise.all([server.stop('SIGKILL'), load.stop()]);
        expect(['no answer', 'saved']).toEqual(expect.arrayContaining(outcomes));
        server = await launch(settings);
        // A later write to a vehicle could mend figures that this kill had left wrong.
        await drivers.expectWhole(server.origin, settings);
      }
      expect(drivers.unanswered()).toBeGreaterThanOrEqual(moments.length);
      await drivers.expectResendingCompletes(server.origin, settings);
    },
  );

  test.each(ROUNDS)(
    '$numRuns kills leave a statement, its undoing and a closing whole or absent, and lose no job (seed $seed)',
    async (round) => {
      /** In hundredths of the time that the chore takes. Past 100, it has most likely been acknowledged. */
      const moments = fc.sample(fc.noBias(fc.integer({ min: 10, max: 130 })), round);
      const storage = await emptyStorage(cluster());
      const settings = { ...storage.settings, WEBHOOK_PRIVATE: 'on' };
      let server = await launch(settings);
      onTestFinished(() => server.stop('SIGKILL').then(storage.remove));
      const keeper = await hireBookkeeper(server.origin, settings);

      // A turn with no kill shows what each chore leaves, and how long it takes here.
      const unharmed = [];
      for (const chore of CHORES) {
        const send = await keeper.prepare(server.origin, chore);
        const start = performance.now();
        expect(await send()).toBe(200);
        unharmed.push({ chore, time: performance.now() - start, after: await keeper.books(server.origin) });
      }
      expect(unharmed.map(({ after }) => Object.values(after.outline))).toEqual([
        [CHARGES, 1, 0],
        [CHARGES, 1, 1],
        [CHARGES, 1, 0],
        [0, 0, 0],
      ]);
      expect(unharmed[1].after.reconciliation).toMatchObject({
        matched: { count: 580, total: 29_000 },
        differs: { count: 20, total: 1160 },
      });

      for (const [turn, hundredths] of moments.entries()) {
        const { chore, time, after } = unharmed[turn % CHORES.length];
        const before = unharmed.at((turn % CHORES.length) - 1).after;
        const send = await keeper.prepare(server.origin, chore);
        await keeper.queueJob(server.origin);
        const answer = send();
        await Promise.race([answer, pause((time * hundredths) / 100)]);
        const lastWrite = keeper.queueJob(server.origin);
        await pause(hundredths % 10);
        const [status] = await Promise.all([answer, server.stop('SIGKILL'), lastWrite]);
        await keeper.afterKill();
        server = await launch(settings);

        const moment = `kill ${turn + 1}, at ${hundredths}% of "${chore}"`;
        const outline = await keeper.outline(server.origin);
        const isDone = status !== undefined || !isDeepStrictEqual(outline, before.outline);
        expect([200, undefined], moment).toContain(status);
        expect(outline, moment).toEqual((isDone ? after : before).outline);
        await keeper.expectSettled();
        expect(await keeper.books(server.origin), moment).toEqual(isDone ? after : before);
        if (isDone) continue;
        expect(await (await keeper.prepare(server.origin, chore))(), moment).toBe(200);
        expect(await keeper.books(server.origin), moment).toEqual(after);
      }
    },
  );
});
