import { expect, test } from 'vitest';
import { HOUR } from '@/domain/calendar';
import { continuesChain, extendLedger, findTrusted } from '@/domain/fuel/extend-ledger';
import { productsOf } from '@/domain/fuel/fuel-types';
import { runLedger } from '@/domain/fuel/ledger';
import { FLAG_CODES, type LedgerVehicle } from '@/domain/fuel/log';
import { createRandom, type Random } from '@server/demo/random';
import { ASSETS, consumption, full, logsOf, partial, START, VAN, type Draft } from './logs';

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
  expect(FLAG_CODES.filter((code) => !raised.has(code))).toEqual([
    'mileageOutOfSequence',
    'override',
    'totalMismatch',
    'lateEntry',
    'outsideHours',
    'photoMismatch',
    'billedDiffers',
    'notBilled',
  ]);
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

/** Such a history for any asset: on its meter, with its products and some that it does not take, losses and gaps. */
function drawAssetHistory(random: Random, vehicle: LedgerVehicle): Draft[] {
  const [own, ...others] = productsOf(vehicle);
  const [otherShare, levelledShare] = [random.pick([0.1, 0.4]), random.pick([0, 0.1, 1])];
  const onMeter = (reading?: number | null) =>
    typeof reading === 'number' ? reading / (vehicle.meter === 'hours' ? 40 : 1) : null;
  return drawHistory(random).map((draft) => {
    const read = {
      ...draft,
      mileage: random.chance(0.03) ? null : onMeter(draft.mileage),
      oldMeterEnd: onMeter(draft.oldMeterEnd),
    };
    if (draft.kind === 'consumption') return { ...read, fuelLost: random.chance(0.03) ? 5 : null };
    const isOther = random.chance(otherShare) && others.length > 0;
    return {
      ...read,
      fuelType: isOther ? random.pick(others) : random.chance(0.01) ? 'cng' : own,
      fuelLost: random.chance(0.04) ? random.pick([5, draft.fuelAmount]) : null,
      ...(random.chance(0.05) && { totalExpense: 0 }),
      ...(own === 'electric' && {
        fullTank: false,
        fuelGaugeFinal: random.chance(levelledShare) ? random.between(60, 100) : null,
      }),
    };
  });
}

test.each(Object.entries(ASSETS))(
  'the latest logs of any %s give the figures of a run from nothing',
  (name, asset) => {
    const random = createRandom(name.length);
    const settled = { next: 0, later: 0 };
    for (let run = 0; run < 30; run++) {
      const vehicle = random.chance(0.75) ? asset : { ...asset, fuelTankCapacity: null };
      const logs = logsOf(drawAssetHistory(random, vehicle));
      for (const [from, to] of [
        [110, 160],
        [150, 160],
        [140, 141],
        [146, 147],
        [153, 154],
        [159, 160],
      ]) {
        const [earlier, later] = [logs.slice(0, from), logs.slice(from, to)];
        const [before, whole] = [runLedger(earlier, vehicle), runLedger(logs.slice(0, to), vehicle)];
        const isNext = later.length === 1;
        const trusted = findTrusted(isNext ? earlier : logs, vehicle);
        if (isNext && !continuesChain(logs.slice(0, to), trusted, vehicle)) continue;
        if (isNext) trusted.add(later[0].id);
        let ledger;
        for (let size = 2; size < from && !ledger; size += size > 60 ? 10 : 3)
          ledger = extendLedger(
            earlier.slice(-size),
            later,
            trusted,
            vehicle,
            isNext ? before.fuelGaugePercent : undefined,
          );
        if (!ledger) continue;
        settled[isNext ? 'next' : 'later']++;
        expect(ledger).toEqual({
          ...whole,
          figures: new Map(later.map(({ id }) => [id, whole.figures.get(id)])),
        });
        if (isNext) expect(new Map([...before.figures, ...ledger.figures])).toEqual(whole.figures);
      }
    }
    expect(settled.next).toBeGreaterThan(15);
    expect(settled.later).toBeGreaterThan(5);
  },
);
