import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// `npm run fixtures`, which borrows the browser tests' server, phone and helpers.
export default defineConfig({ ...base, testDir: '.', testMatch: 'make-fixtures.ts' });
