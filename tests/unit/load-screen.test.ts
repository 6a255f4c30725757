import { expect, test } from 'vitest';
import { loadScreen } from '@/app/lazy-screen';

test('loads that overlap give one screen, although the loader makes a new component each time', async () => {
  const load = async () => () => null;
  const [first, second] = await Promise.all([loadScreen(load), loadScreen(load)]);
  expect(second).toBe(first);
  expect(await loadScreen(load)).toBe(first);
});
