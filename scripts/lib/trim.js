import { join } from 'node:path';
import { root } from './run.js';

/** Refine imports these for its developer tools and for hooks that the app does not call. None says that it can be dropped. */
const DROPPABLE = /node_modules\/(error-stack-parser|stackframe|papaparse|react-markdown|remark-gfm)\//;

/**
 * Leaves out of the browser's build what its libraries bring and never run.
 * @returns {import('vite').Plugin}
 */
export function trimLibraries() {
  return {
    name: 'trim-libraries',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(side-channel|query-string)$/ },
      handler: (name) => join(root, `scripts/browser/${name}.cjs`),
    },
    // axios takes XMLHttpRequest wherever there is one.
    load: {
      filter: { id: /node_modules\/axios\/lib\/adapters\/fetch\.js$/ },
      handler: () => 'export const getFetch = () => false, isFetchAdapter = () => false;',
    },
    transform: {
      filter: { id: DROPPABLE },
      handler: (code) => ({ code, map: null, moduleSideEffects: false }),
    },
  };
}
