import { expect, test } from 'vitest';
import { nextReminder } from '@/domain/due/next-reminder';
import { recentUseOf } from '@/domain/due/recent-use';
import { needsRecentUse, standingOf } from '@/domain/due/standing';

const TODAY = '2024-06-30';
const km = (whole: number) => whole * 1000;
const logs = (readings: [day: number, driven: number | null][]) =>
  readings.map(([day, driven]) => ({ date: `2024-06-${day}`, driven: driven && km(driven) }));
/** 100 km a day, last read two days ago. */
const use = recentUseOf(
  logs([
    [20, 9999],
    [24, 400],
    [28, 400],
  ]),
);
const limits = (given) => ({ dueOn: null, distanceLeft: null, interval: null, meter: 'distance', ...given });

test('logs of one day are one visit, and a reading that is not trusted says nothing of the pace', () => {
  const recent = recentUseOf(
    logs([
      [10, null],
      [14, 700],
      [14, 20],
      [18, 380],
      [29, null],
    ]),
  );
  expect(recent).toEqual({
    lastLogOn: '2024-06-29',
    usualGap: 4,
    silentFrom: '2024-07-11',
    pace: { daily: km(100), readOn: '2024-06-18' },
  });
  expect(
    recentUseOf(
      logs([
        [14, 700],
        [14, 20],
      ]),
    ),
  ).toBeUndefined();
});

test('whichever comes first gives the state', () => {
  const standing = (dueOn: string, left: number) =>
    standingOf(limits({ dueOn, distanceLeft: km(left), interval: km(10_000) }), use, TODAY);
  expect(standing('2024-07-20', 500)).toMatchObject({
    dueBy: 'mileage',
    urgency: 3,
    expectedOn: '2024-07-03',
  });
  expect(standing('2024-07-02', 500)).toMatchObject({ dueBy: 'date', urgency: 2, state: 'soon' });
  expect(standing('2024-06-29', 5000)).toMatchObject({ dueBy: 'date', state: 'overdue' });
  expect(standing('2024-07-02', -1)).toMatchObject({ dueBy: 'mileage', state: 'overdue', expectedOn: null });
  expect(standing('2024-07-31', 1001)).toBeUndefined();
});

test('a mileage that does not repeat is soon when it is near, or expected within 30 days', () => {
  const state = (left: number, known = use) =>
    standingOf(limits({ distanceLeft: km(left) }), known, TODAY)?.state;
  expect([state(3200), state(3201), state(500, null), state(501, null)]).toEqual([
    'soon',
    undefined,
    'soon',
    undefined,
  ]);
  expect(needsRecentUse(limits({ distanceLeft: km(3200) }), TODAY)).toBe(true);
});

test('an expected date is never past, and a silent vehicle is not taken to have driven on', () => {
  const near = limits({ distanceLeft: km(100), interval: km(5000) });
  expect(standingOf(near, use, TODAY).expectedOn).toBe(TODAY);
  expect(standingOf(near, use, '2024-08-01').expectedOn).toBe('2024-08-02');
});

test('a renewal due on 29 February returns to it in the next leap year', () => {
  let turn = { dueOn: '2024-02-29', dueMileage: null, dueDay: null };
  const dates = [1, 2, 3, 4].map(() => {
    const repeating = { ...turn, kind: 'insurance', repeatMonths: 12, repeatDistance: null } as const;
    turn = nextReminder(repeating, { doneOn: TODAY, mileage: null });
    return turn.dueOn;
  });
  expect(dates).toEqual(['2025-02-28', '2026-02-28', '2027-02-28', '2028-02-29']);
});
