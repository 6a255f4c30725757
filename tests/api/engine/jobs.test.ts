import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE } from '@/domain/calendar';
import { runDueJobs, startJobs, type Job } from '@server/platform/jobs';
import { startServer } from '@tests/support/server';

const { services, clock } = await startServer();

test('of those who ask for a turn at once, one gets it', async () => {
  const job = { name: 'hourly', every: HOUR, run: vi.fn(async () => {}) };
  for (const [wait, turns] of [
    [0, 1],
    [HOUR - MINUTE, 1],
    [MINUTE, 2],
  ] as const) {
    clock.advance(wait);
    await Promise.all(Array.from({ length: 8 }, () => runDueJobs(services, [job])));
    expect(job.run).toHaveBeenCalledTimes(turns);
  }
});

test('a long job delays no other, does not overlap itself, and is told when the server stops', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const long = {
    name: 'long',
    every: 1,
    run: vi.fn<Job['run']>(async (_, signal) => void (signal && (await once(signal, 'abort')))),
  };
  const short = { name: 'short', every: 1, run: vi.fn(async () => {}) };
  const stop = startJobs(services, [long, short]);
  while (short.run.mock.calls.length < 3 || long.run.mock.calls.length === 0) {
    clock.advance(MINUTE);
    await vi.advanceTimersByTimeAsync(MINUTE);
  }
  await stop();
  expect(long.run).toHaveBeenCalledOnce();
  expect(long.run).toHaveResolved();
});
