import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { Models } from '@/reading/networks';
import { findChromium } from '../lib/programs.js';
import { root } from '../lib/run.js';
import type { Engine, Work } from './engine';

/** Nothing listens here: Playwright answers every request itself. */
const ORIGIN = 'http://localhost/';

async function bundlePage(): Promise<string> {
  const lib = { entry: join(root, 'scripts/reading/page.ts'), formats: ['es' as const] };
  const config = { root, configFile: false, logLevel: 'error', resolve: { tsconfigPaths: true } } as const;
  const [built] = (await build({ ...config, build: { lib, write: false } })) as Rolldown.RolldownOutput[];
  return built?.output[0].code ?? '';
}

export async function openInChromium(models: Models): Promise<Engine> {
  const wasm = readFileSync(
    createRequire(import.meta.url).resolve('onnxruntime-web/ort-wasm-simd-threaded.wasm'),
  );
  const files: Record<string, Uint8Array | Uint8ClampedArray | string> = {
    ...models,
    wasm,
    'page.js': await bundlePage(),
  };
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  await page.route('**/*', (route) => {
    const name = route.request().url().slice(ORIGIN.length);
    const file = files[name] ?? '';
    const body = typeof file === 'string' ? file : Buffer.from(file);
    return route.fulfill({ body, contentType: name === 'page.js' ? 'text/javascript' : 'text/html' });
  });
  await page.goto(ORIGIN);
  const work = await page.evaluateHandle<Work>(`import('/page.js').then((module) => module.work)`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');

  return {
    async show({ data, width, height }) {
      files.photo = data;
      await work.evaluate((inPage, size) => inPage.show({ ...size, data: new Uint8Array() }), {
        width,
        height,
      });
    },
    readPanel: (hint) => work.evaluate((inPage, given) => inPage.readPanel(given), hint),
    readReceipt: (hint) => work.evaluate((inPage, given) => inPage.readReceipt(given), hint),
    detect: (size) => work.evaluate((inPage, given) => inPage.detect(given), size),
    async cpuTime() {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN;
    },
    close: () => browser.close(),
  };
}
