import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Page,
  type Request,
} from '@playwright/test';
import { runnerImport } from 'vite';
import type { PageEntry } from '@/client/page-entry';
import { resources } from '@/resources/registry';
import { routeOf } from '@/schema/resource';
import { DEMO_LOGINS, DEMO_PASSWORD } from '@server/demo/cast';
import { findChromium } from '../lib/programs.js';
import { startServer } from './processes';

/** Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up and 150 ms, with a processor four times slower. */
const NETWORK = { offline: false, downloadThroughput: 200_000, uploadThroughput: 93_750, latency: 150 };
const SLOWDOWN = 4;
const QUIET = 1000;
const PHONE = {
  viewport: { width: 360, height: 740 },
  isMobile: true,
  serviceWorkers: 'block',
  locale: 'es-EC',
} as const;

type State = BrowserContextOptions['storageState'];

/** Logs in, and finds a value for each route's parameter by the path that comes before it. */
async function logIn(
  browser: Browser,
  origin: string,
): Promise<{ state: State; values: Record<string, string> }> {
  const page = await browser.newPage(PHONE);
  await page.goto(`${origin}/login`);
  await page.getByRole('textbox').first().fill(DEMO_LOGINS.Administrator);
  await page.locator('[type=password]').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await page.waitForURL((url) => url.pathname !== '/login');
  const first = async (path: string, field = 'id'): Promise<string> =>
    (await (await page.request.get(`${origin}/api${path}`)).json()).data[0][field];

  const businessId = await first('/business');
  const base = `/business/${businessId}`;
  const values: Record<string, string> = {
    '/business': businessId,
    '/q': await first(`${base}/label`, 'token'),
  };
  for (const resource of resources.filter(({ root, page }) => !root && !page.embedded)) {
    values[routeOf(resource)] = await first(`${base}/${resource.path}`);
  }
  await page.goto(`${origin}/vehicle?business=${businessId}`);
  await page.waitForURL(`${origin}/vehicle`);
  const state = await page.context().storageState();
  await page.close();
  return { state, values };
}

/** Gives a wait for a quiet network. Playwright's own counts the first lull, which comes before a screen's data. */
function watchRequests(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  let lastEnd = 0;
  const end = (request: Request): void => void (open.delete(request) && (lastEnd = performance.now()));
  page.on('request', (request) => request.url().includes('/socket.io/') || open.add(request));
  page.on('requestfinished', end).on('requestfailed', end);
  return async () => {
    do await pause(QUIET);
    while (open.size > 0 || performance.now() - lastEnd < QUIET);
  };
}

async function coldLoad(browser: Browser, url: string, storageState?: State): Promise<string[]> {
  const page = await browser.newPage({ ...PHONE, storageState });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const untilQuiet = watchRequests(page);
  await page.goto(url, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(() => document.querySelector('h1') && performance.now());
  await untilQuiet();
  const loads = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => !name.includes('socket.io/?'))
      .map(({ name, encodedBodySize, responseEnd }) => ({ name, encodedBodySize, responseEnd })),
  );
  const bytes = loads.reduce((sum, load) => sum + (load.name.endsWith('.js') ? load.encodedBodySize : 0), 0);
  // A label leads on to its vehicle's form.
  if (page.url() !== url && !url.includes('/q/')) throw new Error(`${url} led to ${page.url()}.`);
  const heading = Number(await shown.jsonValue());
  const times = [heading, Math.max(heading, ...loads.map(({ responseEnd }) => responseEnd))];
  await page.close();
  return [`${(bytes / 1000).toFixed(0)} KB`, ...times.map((time) => `${(time / 1000).toFixed(1)} s`)];
}

/** Opens each route of the demo with an empty cache. */
export async function measurePages(folder: string): Promise<void> {
  const { module } = await runnerImport<{ routeTable: PageEntry[] }>('/src/app/route-table.ts', {
    resolve: { tsconfigPaths: true },
  });
  const server = await startServer('dist/server/cli.js', ['demo'], { DATA_DIR: join(folder, 'demo') });
  const browser = await chromium.launch({ executablePath: findChromium() });
  const { state, values } = await logIn(browser, server.origin);
  console.log('\n| Route | JavaScript | Heading shown | All loaded |\n| --- | --- | --- | --- |');
  for (const { path, access } of module.routeTable.toSorted((a, b) => a.path.localeCompare(b.path))) {
    const filled = path.replace(/^(.*)\/:\w+/, (_match, parent: string) => `${parent}/${values[parent]}`);
    const figures = await coldLoad(browser, server.origin + filled, access === 'public' ? undefined : state);
    console.log(`| \`${path}\` | ${figures.join(' | ')} |`);
  }
  await browser.close();
  await server.stop();
}
