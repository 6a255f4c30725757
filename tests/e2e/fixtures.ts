import { test as base, expect, type BrowserContext } from '@playwright/test';
import { startServerProcess, type ServerProcess } from '@tests/support/server-process';

interface Fixtures {
  /** Extra settings for the server: `test.use({ settings })`. */
  settings: Record<string, string>;
  /** The production build, over an empty database of this test's own. */
  server: ServerProcess;
  /** Console errors and uncaught exceptions so far, from every page. */
  consoleErrors: string[];
  /** Another browser profile, as on another person's device. */
  newDevice: (
    options?: Parameters<import('@playwright/test').Browser['newContext']>[0],
  ) => Promise<BrowserContext>;
  watch: (context: BrowserContext) => void;
}

/**
 * Every test fails on an uncaught exception, a missing translation, a breach of the content policy, or a request
 * that leaves loopback.
 */
export const test = base.extend<Fixtures>({
  settings: [{}, { option: true }],

  server: async ({ settings }, use) => {
    const server = await startServerProcess(settings);
    await use(server);
    await server.close();
  },

  baseURL: ({ server }, use) => use(server.origin),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  consoleErrors: ({}, use) => use([]),

  watch: async ({ consoleErrors }, use) => {
    const faults: string[] = [];
    await use((context) => {
      context.on('console', (message) => {
        if (message.type() !== 'error') return;
        consoleErrors.push(message.text());
        if (/Content Security Policy|^Missing translation/.test(message.text())) faults.push(message.text());
      });
      context.on('weberror', (error) => {
        consoleErrors.push(String(error.error()));
        faults.push(String(error.error().stack));
      });
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== '127.0.0.1')
          faults.push(`A request to ${request.url()}`);
      });
    });
    expect(faults).toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },

  newDevice: async ({ browser, watch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      watch(context);
      contexts.push(context);
      return context;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
