import { cp } from 'node:fs/promises';
import sharp from 'sharp';
import { loadDevice } from '@tests/compatibility/device-dump';
import { fixturePath, FORMATS, readFixture } from '@tests/compatibility/fixtures';
import { logIn } from '@tests/support/company';
import { emptyStorage } from '@tests/support/storage';
import { expect, pump, test as base } from './pump';

const testOf = (format: number) =>
  base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    settings: async ({}, use) => {
      const { settings, remove } = await emptyStorage('');
      await cp(fixturePath('data', format), settings.DATA_DIR, { recursive: true });
      await use(settings);
      await remove();
    },
  });

for (const format of FORMATS) {
  const test = testOf(format);

  test(`an outbox of format ${format} sends what waits, and keeps its refused log and its draft @heavy`, async ({
    page,
    server,
  }) => {
    const { base: business, logins, askedLog } = readFixture('expected.json', format);
    const driver = await logIn(server.origin, logins.driver, logins.password);
    const phone = pump(page);
    await page.goto('/api/health');
    await loadDevice(page, readFixture('outbox.json', format));
    if (format > 1) await loadDevice(page, readFixture('answers.json', format));
    await page.goto('/fuel/new');
    await phone.logIn(driver);

    await expect(phone.outbox).toHaveText([/VAN-1.*700\skm/]);
    const logs = await driver.api.get(`${business}/vehicle/fuel-log?startDate=2025-04-01`);
    expect(logs).toMatchObject([
      {
        occurredAt: '2025-04-02T15:00:00.000Z',
        mileage: 2200,
        fuelAmount: 40,
        totalExpense: 50,
        economy: 10,
        source: 'queue',
        createdBy: driver.id,
      },
    ]);
    for (const url of [logs[0].panelImage, logs[0].billImage]) {
      const { bytes } = await driver.api.send('GET', url);
      expect(await sharp(bytes).metadata()).toMatchObject({ width: 1200, height: 900 });
    }

    if (format > 1) {
      await expect
        .poll(() => driver.api.get(`${askedLog}/comment`))
        .toMatchObject([
          { kind: 'question' },
          { kind: 'answer', text: 'Llené un bidón', photo: expect.any(String) },
        ]);
    }

    await page.getByRole('button', { name: /^BUS-1/ }).click();
    await expect(phone.box('Odómetro')).toHaveValue('333');
  });
}
