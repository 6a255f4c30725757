import * as z from 'zod';
import { quoteChange, quoteSwitch, type Quote } from '@/domain/billing/changes';
import type { Preview, Pricing } from '@/domain/billing/contracts';
import { priceOf, toDollars, type Choice, type PriceList } from '@/domain/billing/prices';
import { nextBillingDate } from '@/domain/billing/standing';
import { BILLING_PERIODS, LIMITED_ENTITIES, PLAN_NAMES, PLANS } from '@/domain/plans';
import { resources } from '@/resources/registry';
import { countActive } from '@server/crud/constraints';
import { todayOf, type Reader } from '@server/crud/reader';
import type { Settings } from '@server/platform/settings';
import { isCharging, readStanding } from './subscription';

export const choiceValidator = z.object({
  plan: z.enum(PLAN_NAMES),
  period: z.enum(BILLING_PERIODS).default('monthly'),
});

function priceList(settings: Settings): PriceList {
  return {
    free: 0,
    plus: settings.PRICE_PLUS,
    pro: settings.PRICE_PRO,
    enterprise: settings.PRICE_ENTERPRISE,
  };
}

export function describePlans(settings: Settings): Pricing['plans'] {
  const prices = priceList(settings);
  return PLAN_NAMES.map((plan) => ({
    id: plan,
    ...PLANS[plan],
    prices: {
      monthly: toDollars(priceOf({ plan, period: 'monthly' }, prices)),
      annual: toDollars(priceOf({ plan, period: 'annual' }, prices)),
    },
  }));
}

export async function readUsage(reader: Reader): Promise<Pricing['usage']> {
  const usage = { users: 0, vehicles: 0, fleets: 0 };
  for (const resource of resources) {
    if (resource.planLimit) usage[resource.planLimit] += await countActive(reader, resource);
  }
  return usage;
}

export async function quoteFor(reader: Reader, wanted: Choice): Promise<Quote> {
  const today = todayOf(reader);
  if (!isCharging(reader.services)) return quoteSwitch(wanted, today);
  const price = priceOf(wanted, priceList(reader.services.settings));
  return quoteChange(await readStanding(reader), wanted, price, today);
}

export async function previewChange(reader: Reader, wanted: Choice): Promise<Preview> {
  const { kind, plan, period, price, credit, amount, appliesOn, result } = await quoteFor(reader, wanted);
  const usage = await readUsage(reader);
  return {
    kind,
    plan,
    period,
    price: toDollars(price),
    credit: toDollars(credit),
    amount: toDollars(amount),
    appliesOn,
    nextBillingDate: nextBillingDate(result),
    overLimit: LIMITED_ENTITIES.flatMap((entity) => {
      const [used, limit] = [usage[entity], PLANS[plan].limits[entity]];
      return limit !== null && used > limit ? [{ entity, used, limit }] : [];
    }),
  };
}
