import { setFlagsFromString } from 'node:v8';

const GROWTH_PERCENT = 30;

let running = 0;

/**
 * With memory to spare, V8 lets its heap grow to four times what is alive before it collects. A large import keeps
 * much alive, so while any runs, V8 is asked to collect sooner. 0 gives the choice back to it.
 */
export async function withTightHeap<Result>(run: () => Promise<Result>): Promise<Result> {
  if (running++ === 0) setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
  try {
    return await run();
  } finally {
    if (--running === 0) setFlagsFromString('--heap-growing-percent=0');
  }
}
