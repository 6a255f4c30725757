import { expect, test } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { continuesChain, extendLedger, findTrusted } from '@/domain/fuel/extend-ledger';
import { runLedger } from '@/domain/fuel/ledger';
import { FLAG_CODES } from '@/domain/fuel/log';
import { createRandom, type Random } from '@server/demo/random';
import { consumption, full, logsOf, partial, START, VAN, type Draft } from './logs';

/** A history with every kind of slip in it. Each has habits of its own, so that each rule is the one that limits some. */
function drawHistory(random: Random): Draft[] {
  const [fullShare, gaugedShare] = [random.pick([0.02, 0.6, 1]), random.pick([0.3, 1])];
  const [fillShare, pace] = [random.pick([0.15, 0.8, 1]), random.pick([0.3, 20, 20])];
  let [occurredAt, meter, padding] = [START, 1000, 1];
  return Array.from({ length: 160 }, () => {
    const rarely = () => random.chance(0.02);
    const distance = Math.round(rarely() ? 1700 : random.between(250, 400));
    const change = rarely() ? { oldMeterEnd: meter, newMeterStart: 0 } : {};
    meter = ('oldMeterEnd' in change ? 0 : meter) + distance;
    occurredAt += Math.round(random.between(0.1, 2) * pace * HOUR);
    if (random.chance(0.06)) padding = padding === 1 ? 1.3 : 1;
    const mileage = rarely() ? meter * 10 : meter;
    const used = random.between(25, 35) * (rarely() ? 1.8 : 1);
    const level = Math.max(0, 100 - used / 0.6);
    const rest = { ...change, occurredAt, voided: rarely() };
    if (!random.chance(fillShare)) return consumption(mileage, 100, level, rest);
    const fill = {
      ...rest,
      fuelGaugeInitial: random.chance(gaugedShare) ? level : null,
      fuelCost: random.between(1.4, 2.6),
      fuelType: random.chance(0.15) ? ('diesel' as const) : ('regular' as const),
      receiptNumber: String(Math.floor(random.between(0, 150))),
      missedFill: rarely(),
    };
    const amount = rarely() ? 70 : used * padding;
    return random.chance(fullShare) ? full(mileage, amount, fill) : partial(mileage, amount, 95, fill);
  });
}

test('where the latest logs settle a new one, a run from nothing agrees and changes no other log', () => {
  const random = createRandom(11);
  const outcomes = { settled: 0, declined: 0 };
  const raised = new Set<string>();
  for (let run = 0; run < 60; run++) {
    const vehicle = random.chance(0.85) ? VAN : { ...VAN, fuelTankCapacity: null };
    const logs = logsOf(drawHistory(random));
    let before = runLedger(logs.slice(0, 130), vehicle);
    for (let count = 130; count < logs.length; count++) {
      const [added, whole] = [logs[count], runLedger(logs.slice(0, count + 1), vehicle)];
      const trusted = new Set([...before.figures].filter(([, log]) => log.trusted).map(([id]) => id));
      const continues = continuesChain(logs.slice(0, count + 1), trusted, vehicle);
      trusted.add(added.id);
      // The shortest end that is accepted is the likeliest to be too short.
      let ledger;
      for (let size = 5; continues && size < count && !ledger; size += size < 20 || size > 60 ? 15 : 2)
        ledger = extendLedger(logs.slice(count - size, count), [added], trusted, vehicle);
      outcomes[ledger ? 'settled' : 'declined']++;
      if (ledger) {
        expect({ ...ledger, figures: [...ledger.figures.values()] }).toEqual({
          ...whole,
          figures: [whole.figures.get(added.id)],
        });
        expect(JSON.stringify([...before.figures.keys()].map((id) => whole.figures.get(id)))).toBe(
          JSON.stringify([...before.figures.values()]),
        );
        for (const { code } of whole.figures.get(added.id).flags) raised.add(code);
      }
      before = whole;
    }
  }
  expect(outcomes.settled).toBeGreaterThan(500);
  expect(outcomes.declined).toBeGreaterThan(100);
  expect(FLAG_CODES.filter((code) => !raised.has(code))).toEqual(['mileageOutOfSequence', 'override']);
});

test('from any log on, enough of those before it give the figures of a run from nothing', () => {
  const random = createRandom(12);
  const outcomes = { settled: 0, declined: 0 };
  for (let run = 0; run < 150; run++) {
    const vehicle = random.chance(0.85) ? VAN : { ...VAN, fuelTankCapacity: null };
    const logs = logsOf(drawHistory(random));
    const [whole, trusted] = [runLedger(logs, vehicle), findTrusted(logs, vehicle)];
    for (const from of [90, 110, 135, 155]) {
      const later = logs.slice(from);
      let ledger;
      for (let size = 20; size < from && !ledger; size += size > 60 ? 10 : 2)
        ledger = extendLedger(logs.slice(from - size, from), later, trusted, vehicle);
      outcomes[ledger ? 'settled' : 'declined']++;
      const figures = new Map(later.map(({ id }) => [id, whole.figures.get(id)]));
      if (ledger) expect(ledger).toEqual({ ...whole, figures });
    }
  }
  expect(outcomes.settled).toBeGreaterThan(100);
  expect(outcomes.declined).toBeGreaterThan(100);
});
