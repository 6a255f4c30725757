import { relative } from 'node:path';
import { root } from './run.js';

const ENTRY = /^src\/main\.tsx$/;

/**
 * The two pages that drivers open: the sources that each loads, its budget in KB of gzipped JavaScript, and
 * the file of each language that holds its words.
 */
export const FIRST_PAGES = {
  login: { budget: 320, messages: 'signed-out', loads: [ENTRY, /^src\/features\/auth\/auth-page\./] },
  capture: {
    budget: 420,
    messages: 'every-page',
    loads: [
      ENTRY,
      /^src\/app\/shell\/shell\./,
      /^src\/providers\/data-provider\./,
      /^src\/features\/[^/]+\/(background|indicator)\./,
      /^src\/features\/capture\/capture-page\./,
    ],
  },
};

/**
 * A module's path from the project's root.
 * @param {string} id
 */
export function sourcePath(id) {
  return relative(root, id).replaceAll('\\', '/');
}

/** One file for each of those pages, with all that it imports. Dozens of small ones would compress worse. */
export const firstPageGroups = Object.entries(FIRST_PAGES).map(([name, { loads }]) => ({
  name,
  test: (/** @type {string} */ id) => loads.some((source) => source.test(sourcePath(id))),
}));
