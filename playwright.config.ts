import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/lib/programs.js';

/** Each takes minutes. They start first, so that the run does not end with one worker waiting for the other. */
const LONGEST = /(scaffolder|every-route|grids)\.spec/;

export default defineConfig({
  testDir: 'tests/e2e',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 150_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [
    { name: 'long', testMatch: LONGEST },
    { name: 'short', testIgnore: LONGEST },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    timezoneId: 'America/Guayaquil',
    locale: 'es-EC',
    actionTimeout: 20_000,
    // On a busy machine, a menu that is still growing can move between a click's press and its release.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    // Each new context would download the whole app for offline use. The tests of that allow it again.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
});
