import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { afterAll } from 'vitest';
import { buildForThread } from '../../../scripts/lib/worker-thread.js';
import { HEAP_CAP_MB, TIME_CAP } from './damage';
import type { Parsers } from './parsers';

/** Makes the function that calls a parser in a thread, and fails if that throws, hangs or outgrows its heap. */
export async function startCappedParsers() {
  const outDir = await buildForThread('tests/support/fuzz/parsers.ts');
  const start = () =>
    new Worker(join(outDir, 'parsers.mjs'), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_CAP_MB },
    });
  let thread = start();
  afterAll(async () => {
    await thread.terminate();
    rmSync(outDir, { recursive: true, force: true });
  });

  return async <Name extends keyof Parsers>(
    name: Name,
    ...input: Parameters<Parsers[Name]>
  ): Promise<Awaited<ReturnType<Parsers[Name]>>> => {
    thread.postMessage({ name, input });
    try {
      return (await once(thread, 'message', { signal: AbortSignal.timeout(TIME_CAP) }))[0];
    } catch (error) {
      await thread.terminate();
      thread = start();
      throw error;
    }
  };
}
