/** Refine imports these for its developer tools and for hooks that the app does not call. None says that it can be dropped. */
const DROPPABLE = /node_modules\/(error-stack-parser|stackframe|papaparse|react-markdown|remark-gfm)\//;

/**
 * Marks those packages free of side effects, so that the browser's build leaves out the parts that nothing calls.
 * @returns {import('vite').Plugin}
 */
export function trimLibraries() {
  return {
    name: 'trim-libraries',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: DROPPABLE },
      handler: (code) => ({ code, map: null, moduleSideEffects: false }),
    },
  };
}
