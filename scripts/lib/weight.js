import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sourcesOf, withImports } from './bundle-graph.js';
import { FIRST_PAGES } from './first-pages.js';
import { root } from './run.js';

/** @typedef {import('./bundle-graph.js').Chunk} Chunk */

/**
 * @param {Chunk[]} chunks
 * @param {RegExp} source
 */
function chunksHolding(chunks, source) {
  const found = chunks.filter((chunk) => sourcesOf(chunk).some((path) => source.test(path)));
  if (found.length === 0) throw new Error(`No source matches ${source}. Mend scripts/lib/first-pages.js.`);
  return found;
}

/** @param {Chunk[]} chunks */
async function gzippedKilobytes(chunks) {
  const files = await Promise.all(
    chunks.map(({ fileName }) => stat(join(root, 'dist/public', `${fileName}.gz`))),
  );
  return files.reduce((sum, { size }) => sum + size, 0) / 1000;
}

/**
 * Prints what a cold load of the two pages that drivers use weighs. Writes the figures to dist/weight.json,
 * for the test that measures them in a browser.
 * @param {import('./bundle-graph.js').Output} output
 */
export async function reportWeight(output) {
  const chunks = output.filter((file) => file.type === 'chunk');
  const entries = chunks.filter(({ isEntry }) => isEntry);
  /** @type {Record<string, number>} */
  const kilobytes = {};
  for (const [page, { budget, loads, messages }] of Object.entries(FIRST_PAGES)) {
    const weigh = (/** @type {RegExp[]} */ ...more) =>
      gzippedKilobytes(
        withImports(chunks, [
          ...entries,
          ...[...loads, ...more].flatMap((source) => chunksHolding(chunks, source)),
        ]),
      );
    const [weight = 0, ...translated] = await Promise.all(
      ['es', 'en', 'zh', 'it'].map((language) => weigh(new RegExp(`^locales/${language}/${messages}\\.`))),
    );
    kilobytes[page] = weight;
    console.log(
      `Cold load of ${page}: ${weight.toFixed(1)} KB of gzipped JavaScript, ` +
        `up to ${Math.max(...translated).toFixed(1)} in another language (budget ${budget})`,
    );
  }
  await writeFile(join(root, 'dist/weight.json'), JSON.stringify({ kilobytes }));
}
