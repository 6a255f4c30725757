import { DAY } from '@/domain/calendar';
import { openDatabase } from '@server/platform/database/dialects';
import { readSettings } from '@server/platform/settings';
import { createCompany } from '@tests/support/company';
import { expect } from './fixtures';
import { testWithMail as test } from './smtp';
import { throughVite } from './through-vite';

const { it } = await throughVite('/locales/it/index.ts');

test('the link in a digest stops it with no login, in the mail’s language, and that can be undone @heavy', async ({
  page,
  server,
  smtp,
}) => {
  const { api, base, addVehicle } = await createCompany(server.origin);
  await api.post(`${base}/reminder`, {
    vehicleId: (await addVehicle()).id,
    kind: 'insurance',
    dueOn: '2020-01-05',
  });
  await api.put('/account', { preferences: { digest: 'daily', language: 'it' } });
  await server.stop();
  const database = await openDatabase(readSettings(server.settings));
  await database.write
    .updateTable('users')
    .set({ createdAt: Date.now() - 30 * DAY })
    .execute();
  await database.write.deleteFrom('jobRuns').execute();
  await database.close();
  await server.start();
  const digest = () => smtp.received.find(({ headers }) => headers.has('list'));
  await expect.poll(digest, { timeout: 60_000 }).toBeDefined();

  await page.setViewportSize({ width: 360, height: 740 });
  await page.setContent(digest().html);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('link', { name: it.digest.stop }).click();
  await expect(page.getByRole('heading', { name: it.auth.digest.stopped })).toBeVisible();
  expect((await api.get('/account')).preferences.digest).toBe('never');
  await page.getByRole('button', { name: it.auth.digest.undo }).click();
  await expect(page.getByRole('heading', { name: it.auth.digest.resumed })).toBeVisible();
  expect((await api.get('/account')).preferences.digest).toBe('daily');
});
