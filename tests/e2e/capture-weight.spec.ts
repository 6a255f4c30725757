import { readFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { expect, pump, test } from './pump';

const inBuild = (path: string) => new URL(`../../dist/${path}`, import.meta.url);
const built = (path: string) => readFile(inBuild(path));

/** The scripts that a page asks for until it falls quiet, and their gzipped kilobytes. */
async function coldLoad(page: Page, path: string, readyBox: string) {
  const files = new Set<string>();
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('.js')) files.add(pathname.slice(1));
  });
  await page.goto(path, { waitUntil: 'networkidle' });
  await expect(page.getByRole('textbox', { name: readyBox })).toBeVisible();
  let bytes = 0;
  for (const file of files) bytes += gzipSync(await built(`public/${file}`), { level: 9 }).length;
  return { files: [...files], kilobytes: bytes / 1000 };
}

test('the login and the capture form keep to their weight, which the build reports truly', async ({
  page,
  context,
  depot,
}) => {
  const reported = JSON.parse(String(await built('weight.json')));
  const [label] = await depot.api.post(`${depot.base}/label`, { vehicleIds: [depot.truck.id] });
  const login = await coldLoad(page, '/login', 'Usuario o correo');
  await pump(page).logIn(depot.driver);
  const capture = await coldLoad(await context.newPage(), `/q/${label.token}`, 'Odómetro');

  expect(login.kilobytes).toBeLessThanOrEqual(320);
  expect(capture.kilobytes).toBeLessThanOrEqual(420);
  expect(Math.abs(login.kilobytes - reported.kilobytes.login)).toBeLessThan(3);
  expect(Math.abs(capture.kilobytes - reported.kilobytes.capture)).toBeLessThan(3);

  // By what the files hold, so that this does not rest on the build's own account of them.
  const stored = [...String(await built('public/sw.js')).matchAll(/static\/[^"]+\.js/g)].map(
    ([file]) => file,
  );
  expect(stored).toEqual(expect.arrayContaining(capture.files.filter((file) => file.startsWith('static/'))));
  const scripts = (await readdir(inBuild('public'), { recursive: true })).filter((file) =>
    file.endsWith('.js'),
  );
  for (const library of ['virtualScrollerRenderZone', '{nivo:', 'jsPDF']) {
    const holders = scripts.filter((file) =>
      readFileSync(inBuild(`public/${file}`), 'utf8').includes(library),
    );
    expect(holders, library).not.toEqual([]);
    expect([...login.files, ...capture.files, ...stored].filter((file) => holders.includes(file))).toEqual(
      [],
    );
  }
});
