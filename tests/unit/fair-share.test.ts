import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairShare } from '@server/platform/workers/fair-share';

/** Each name's first letter is its owner. Nothing ends until it is told to. */
function ask(share, names, signal?) {
  const ends = new Map();
  const runs = names.map((name) =>
    share.run(name[0], () => new Promise((resolve, reject) => ends.set(name, { resolve, reject })), signal),
  );
  return {
    ends,
    settled: Promise.allSettled(runs),
    started: () => setImmediate().then(() => [...ends.keys()]),
  };
}

test('owners take turns, and a failure frees its place', async () => {
  const { ends, started } = ask(new FairShare(1), ['a1', 'a2', 'a3', 'b1', 'b2', 'c1']);
  const order = ['a1', 'b1', 'c1', 'a2', 'b2', 'a3'];
  for (const [index, name] of order.entries()) {
    expect(await started()).toEqual(order.slice(0, index + 1));
    ends.get(name)[index % 2 ? 'reject' : 'resolve']();
  }
});

test('one owner leaves a place for the others', async () => {
  const { started } = ask(new FairShare(3, 2), ['a1', 'a2', 'a3', 'b1', 'c1']);
  expect(await started()).toEqual(['a1', 'a2', 'b1']);
});

test('what is withdrawn never starts', async () => {
  const [share, left] = [new FairShare(1), new AbortController()];
  const [first, withdrawn, last] = [ask(share, ['a1']), ask(share, ['b1'], left.signal), ask(share, ['b2'])];
  await first.started();
  left.abort();
  first.ends.get('a1').resolve();
  expect(await withdrawn.settled).toMatchObject([{ status: 'rejected' }]);
  expect([await withdrawn.started(), await last.started()]).toEqual([[], ['b2']]);
});
