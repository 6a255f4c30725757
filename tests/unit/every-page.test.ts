import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { es } from '@locales/es';
import { everyPage } from '@locales/es/every-page';

const SOURCE = new URL('../../src/', import.meta.url);
/** What can show while the capture form is the only page that has been opened. */
const ON_EVERY_PAGE =
  /^app\/|^features\/(capture\/|search\/|[^/]+\/(pages|background|indicator|[\w-]+-badge)\.)/;
/** `OwnQuestions` loads every message before it shows these, as does the page of a log. */
const WITH_ALL_MESSAGES =
  /^features\/capture\/questions\/(questions-panel|answer-dialog|unsent-answer|own-thread)\./;

test('the shell and the capture form use no message that loads with the other pages', () => {
  const later = Object.keys(es).filter((section) => !(section in everyPage));
  const key = new RegExp(`['\`](${later.join('|')})\\.\\w+`, 'g');
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter(
    (file) => ON_EVERY_PAGE.test(file) && !WITH_ALL_MESSAGES.test(file) && /\.tsx?$/.test(file),
  );
  expect(files).toContain('features/fuel/queue-badge.tsx');
  const used = files.flatMap((file) =>
    [...readFileSync(new URL(file, SOURCE), 'utf8').matchAll(key)].map(([found]) => `${file}: ${found}`),
  );
  expect(used).toEqual([]);
});
