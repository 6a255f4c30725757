import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '@/domain/calendar';
import { inTransaction } from '@server/crud/work';
import { JobQueue, LEASE } from '@server/platform/queue/job-queue';
import { enqueue, pruneQueuedJobs, takeWaiting } from '@server/platform/queue/queued-jobs';
import { createCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer({ LOG_LEVEL: 'silent' });
const { clock, db } = server;
const [first, second] = [await createCompany(server.origin), await createCompany(server.origin)].map(
  ({ business }) => business.id,
);

/** What one more process on the same database would have. */
function processWith(...jobs) {
  const services = { ...server.services, queue: new JobQueue(jobs, () => services) };
  onTestFinished(() => services.queue.close());
  const write = (run) => inTransaction(services, run);
  return {
    queue: services.queue,
    write,
    add: (orders) => write((writer) => enqueue(writer, jobs[0], orders)),
  };
}

const rowsOf = ({ name }) => db.selectFrom('queuedJobs').selectAll().where('name', '=', name).execute();
const orders = (businessId, payloads) => payloads.map((payload) => ({ businessId, payload }));

test('a job runs if its transaction commits, and not if it does not', async () => {
  const heard = [];
  const job = { name: 'ring', run: async (what) => void heard.push(what) };
  const { queue, write, add } = processWith(job);
  const refused = write(async (writer) => {
    await enqueue(writer, job, { businessId: first, payload: 1 });
    throw new Error('Refused');
  });
  await expect(refused).rejects.toThrow('Refused');
  await add({ businessId: first, payload: 2 });
  await vi.waitUntil(() => heard.length > 0, 20_000);
  await queue.drain();
  expect([heard, await rowsOf(job)]).toEqual([[2], []]);
});

test('jobs that gather wait for their time to end, and then run unasked', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const heard = [];
  const { queue, add } = processWith({
    name: 'slow-bell',
    gathersFor: 500,
    run: async (n) => void heard.push(n),
  });
  const wake = vi.spyOn(queue, 'wake');
  for (const payload of [1, 2]) await add({ businessId: first, payload });
  vi.advanceTimersByTime(499);
  expect(wake).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(wake).toHaveBeenCalledOnce();
  vi.useRealTimers();
  await expect.poll(() => heard).toEqual([1, 2]);
});

test('three processes run each job once between them', async () => {
  const done = [];
  const job = { name: 'shared', run: async (number) => void done.push(number) };
  const processes = [1, 2, 3].map(() => processWith(job));
  const numbers = Array.from({ length: 30 }, (_, index) => index);
  await processes[0].add(numbers.map((payload) => ({ businessId: payload % 2 ? first : second, payload })));
  await Promise.all(processes.map(({ queue }) => queue.drain()));
  expect(done.sort((one, other) => one - other)).toEqual(numbers);
});

test("a job takes along its business's waiting ones, which wait again if it fails", async () => {
  const batches = [];
  const job = {
    name: 'gathering',
    atOnce: 1,
    run: (word, { services, businessId }) =>
      inTransaction(services, async (transaction) => {
        const others = await takeWaiting(transaction, job, businessId, 2);
        batches.push([word, ...others.map(({ payload }) => payload)].join());
        if (word === 'a1') throw new Error('Failed');
      }),
  };
  const { queue, add } = processWith(job);
  const due = orders(first, ['a1', 'a2', 'a3', 'a4', 'a5']).map((order, index) => ({
    ...order,
    runAt: server.services.now() - 100 + index,
  }));
  const later = { businessId: first, payload: 'a6', runAt: server.services.now() + DAY };
  await add([...due, later, ...orders(second, ['b1'])]);
  await queue.drain();
  expect(batches).toEqual(['a1,a2,a3', 'b1', 'a2,a3,a4', 'a5']);
  expect((await rowsOf(job)).map(({ payload }) => JSON.parse(payload)).sort()).toEqual(['a1', 'a6']);
});

test('businesses take turns', async () => {
  const done = [];
  const { queue, add } = processWith({ name: 'fair', atOnce: 1, run: async (word) => void done.push(word) });
  await add([...orders(first, ['a1', 'a2', 'a3', 'a4']), ...orders(second, ['b1', 'b2'])]);
  await queue.drain();
  expect(done).toEqual(['a1', 'b1', 'a2', 'b2', 'a3', 'a4']);
});

test("a job that hangs delays no other business's, and a stop puts it back uncounted", async () => {
  const done = [];
  const job = {
    name: 'hanging',
    async run(word, { businessId, signal }) {
      if (businessId === first) await once(signal, 'abort');
      signal.throwIfAborted();
      done.push(word);
    },
  };
  const { queue, add } = processWith(job);
  await add([...orders(first, [1, 2, 3, 4, 5]), ...orders(second, ['b1', 'b2'])]);
  await vi.waitUntil(() => done.length === 2, 20_000);
  await queue.close();
  expect((await rowsOf(job)).map(({ attempts }) => attempts)).toEqual([0, 0, 0, 0, 0]);
});

test('a job that is being claimed when the stop comes is put back, and does not run', async () => {
  const job = { name: 'late', run: vi.fn(async () => {}) };
  await processWith(job).write((writer) => enqueue({ ...writer, afterCommit() {} }, job, orders(first, [1])));
  // The queue reads the clock as it looks for a due job, so the stop comes between that look and the run.
  let stopped;
  const now = () => ((stopped ??= queue.close()), clock.now());
  const queue = new JobQueue([job], () => ({ ...server.services, now }));
  await queue.drain();
  await stopped;
  expect(job.run).not.toHaveBeenCalled();
  expect(await rowsOf(job)).toMatchObject([{ attempts: 0, finishedAt: null }]);
});

test('a failure is tried again ever later, then given up, and at last pruned', async () => {
  const job = { name: 'failing', attempts: 3, run: vi.fn(() => Promise.reject(new Error('No answer'))) };
  const { queue, add } = processWith(job);
  await add({ businessId: null, payload: 'private' });
  for (const [wait, runs] of [
    [0, 1],
    [15_000, 2],
    [15_000, 2],
    [15_000, 3],
    [DAY, 3],
  ]) {
    clock.advance(wait);
    await queue.drain();
    expect(job.run).toHaveBeenCalledTimes(runs);
  }
  await pruneQueuedJobs.run(server.services);
  expect(await rowsOf(job)).toMatchObject([{ error: 'No answer', payload: null, runAt: null }]);
  clock.advance(35 * DAY);
  await pruneQueuedJobs.run(server.services);
  expect(await rowsOf(job)).toEqual([]);
});

test('the job of a process that has gone silent is taken over when its lease ends, and its late word is ignored', async () => {
  let wakeUp;
  const silent = processWith({ name: 'orphan', run: () => new Promise((_, reject) => (wakeUp = reject)) });
  await silent.add({ businessId: first, payload: null, once: 'today' });
  await vi.waitUntil(() => wakeUp, 20_000);
  const job = { name: 'orphan', run: vi.fn(async () => {}) };
  const { queue, add } = processWith(job);
  await queue.drain();
  expect(job.run).not.toHaveBeenCalled();
  clock.advance(LEASE);
  await queue.drain();
  wakeUp(new Error('Too late'));
  await silent.queue.drain();
  await add({ businessId: first, payload: null, once: 'today' });
  await queue.drain();
  expect(job.run).toHaveBeenCalledOnce();
  expect(await rowsOf(job)).toMatchObject([{ attempts: 2, error: null, runAt: null }]);
});
