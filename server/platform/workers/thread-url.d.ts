/** Where the built `thread.ts` is. `scripts/lib/worker-thread.js` provides it. */
declare module 'virtual:worker-thread' {
  export const threadUrl: string;
}
