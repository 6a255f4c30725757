import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { afterAll } from 'vitest';
import { HEAP_CAP_MB, TIME_CAP } from './damage';
import type { Parsers } from './parsers';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Makes the function that calls a parser in a thread, and fails if that throws, hangs or outgrows its heap. */
export async function startCappedParsers() {
  // A thread cannot load the sources, and what is built must lie where it finds the packages.
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'fuzz-'));
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { tsconfigPaths: true },
    build: { ssr: 'tests/support/fuzz/parsers.ts', outDir, target: 'node20', rolldownOptions: { output } },
  });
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
