import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { root } from './run.js';

const ID = 'virtual:worker-thread';
const ENTRY = join(root, 'server/platform/workers/thread.ts');
const FILE = 'worker-thread.js';
const PATH_TO_FILE = '__PATH_TO_WORKER_THREAD__';

/**
 * Tests run from the sources, which a thread cannot load. So its part is built, for this run alone, where it finds the
 * packages.
 * @param {string} entry
 * @returns {Promise<string>} The folder, in which the entry has its name with `.mjs`.
 */
export async function buildForThread(entry) {
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(join(cache, 'worker-thread-'));
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { tsconfigPaths: true },
    build: { ssr: entry, outDir, target: 'node20', rolldownOptions: { output } },
  });
  return outDir;
}

/** @returns {Promise<string>} */
async function buildForTests() {
  return pathToFileURL(join(await buildForThread(ENTRY), 'thread.mjs')).href;
}

/** @type {Promise<string> | undefined} */
let builtForTests;

/**
 * Builds what the worker threads run beside whatever imports `virtual:worker-thread`, and gives that its URL.
 * @returns {import('vite').Plugin}
 */
export function workerThread() {
  return {
    name: 'worker-thread',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      if (this.environment.mode !== 'build')
        return `export const threadUrl = ${JSON.stringify(await (builtForTests ??= buildForTests()))};`;
      this.emitFile({ type: 'chunk', id: ENTRY, fileName: FILE, preserveSignature: 'strict' });
      return `export const threadUrl = new URL(/* @vite-ignore */ ${PATH_TO_FILE}, import.meta.url).href;`;
    },
    renderChunk(code, { fileName }) {
      const path = posix.relative(posix.dirname(fileName), FILE);
      return { code: code.replace(PATH_TO_FILE, JSON.stringify(path)), map: null };
    },
  };
}
