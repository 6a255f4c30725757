import { addDays, HOUR, localDate, startOfLocalDay } from '@/domain/calendar';
import { BUSINESS, PRICES, STATIONS, type Model } from './cast';
import type { Random } from './random';

export interface DemoLog {
  kind: 'fill' | 'consumption';
  occurredAt: string;
  mileage: number;
  fuelGaugeInitial: number;
  fuelGaugeFinal: number;
  fuelAmount?: number;
  fuelCost?: number;
  totalExpense?: number;
  station?: string;
  [field: string]: unknown;
}

export interface Plan {
  model: Model;
  mileage: number;
  dailyDistance: number;
  from: number;
  until: number;
}

const TAX_SHARE = 15 / 115;

export function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** A needle is read in eighths. */
function needle(share: number): number {
  return Math.round(share * 8) * 12.5;
}

export function receipt(fuelAmount: number, fuelCost: number): Partial<DemoLog> {
  const totalExpense = round(fuelAmount * fuelCost, 2);
  return {
    fuelAmount: round(fuelAmount, 3),
    fuelCost,
    totalExpense,
    tax: round(totalExpense * TAX_SHARE, 2),
  };
}

function purchase(random: Random, { fuelType }: Model, amount: number, instant: number): Partial<DemoLog> {
  const drift = 1 + 0.04 * Math.sin(instant / (1500 * HOUR));
  return {
    ...receipt(amount, round((PRICES[fuelType] ?? 3) * drift, 3)),
    paymentType: random.chance(0.7) ? 'card' : 'cash',
    station: random.pick(STATIONS),
    receiptNumber: `001-${Math.floor(random.between(100_000, 999_999))}`,
  };
}

/** Drives a vehicle day by day. It fills up when it runs low, and now and then its driver logs a shift. */
export function driveHistory(
  random: Random,
  { model, dailyDistance, from, until, ...start }: Plan,
): DemoLog[] {
  const logs: DemoLog[] = [];
  const economy = model.economy * random.between(0.92, 1.08);
  let { mileage } = start;
  let level = 0.25;
  for (let date = localDate(from, BUSINESS.timeZone); ; date = addDays(date, 1)) {
    const at = (hour: number): number =>
      startOfLocalDay(date, BUSINESS.timeZone) + Math.round(hour * 60) * 60_000;
    const morning = at(random.between(6, 8.5));
    const evening = at(random.between(16, 19));
    if (morning > until) return logs;
    if (new Date(date).getUTCDay() === 0 || random.chance(0.06)) continue;
    const distance = Math.round(dailyDistance * random.between(0.5, 1.5));
    const used = distance / (economy * random.between(0.9, 1.1)) / model.tank;
    const reading = (instant: number, before: number): Omit<DemoLog, 'kind'> => ({
      occurredAt: new Date(instant).toISOString(),
      mileage,
      fuelGaugeInitial: needle(before),
      fuelGaugeFinal: needle(level),
    });

    if (level - used < random.between(0.1, 0.25)) {
      const before = level;
      const fullTank = random.chance(0.92);
      level = fullTank ? 1 : 0.875;
      const bought = purchase(random, model, (level - before) * model.tank, morning);
      logs.push({ ...reading(morning, before), ...bought, kind: 'fill', fullTank } as DemoLog);
    }
    if (evening > until) return logs;
    mileage += distance;
    level -= used;
    if (random.chance(0.06)) logs.push({ ...reading(evening, level + used), kind: 'consumption' } as DemoLog);
  }
}
