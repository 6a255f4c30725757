import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/lib/programs.js';

export default defineConfig({
  testDir: 'tests/e2e',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 150_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    timezoneId: 'America/Guayaquil',
    locale: 'es-EC',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Each new context would download the whole app for offline use. The tests of that allow it again.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
