import { setImmediate, setTimeout } from 'node:timers/promises';

/** In milliseconds. A request that has been open for longer than `quick` is long work itself. */
const TIMES = { betweenPauses: 15, longestRest: 60, poll: 2, quick: 1000 };

/** When each open request arrived. They share the process's one thread, whichever server they came to. */
const arrivals = new Map<object, number>();

/** Counts a request as open, until the function that this returns is called. */
export function noteArrival(request: object): () => void {
  arrivals.set(request, performance.now());
  return () => void arrivals.delete(request);
}

/** The long work is usually a request too, so it takes two. */
function isAnotherWaiting(): boolean {
  const since = performance.now() - TIMES.quick;
  return arrivals.size > 1 && [...arrivals.values()].some((arrival) => arrival > since);
}

/**
 * Makes the function that long work calls often, outside any transaction. A save needs dozens of turns of the event
 * loop, and would wait for a slice of the work at each. So while requests are open, the work rests for up to twice as
 * long as it has just run.
 */
export function pacer(): () => Promise<void> {
  let resumedAt = performance.now();
  return async () => {
    const ran = performance.now() - resumedAt;
    if (ran < TIMES.betweenPauses) return;
    const until = performance.now() + Math.min(2 * ran, TIMES.longestRest);
    await setImmediate();
    while (isAnotherWaiting() && performance.now() < until) await setTimeout(TIMES.poll);
    resumedAt = performance.now();
  };
}
