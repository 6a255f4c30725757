import { expect, test } from './fixtures';

test.use({ locale: 'it-IT' });

test('a browser that is too old to start the app is told so, in its language', async ({ page }) => {
  await page.route('**/static/js/*', (route) => route.abort());
  await page.goto('/login');
  await expect(page.locator('.old-browser:visible')).toHaveCount(0);
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.reload();
  await expect(page.locator('.old-browser:visible')).toHaveText([/troppo vecchio.*Safari 16\.4/]);
});
