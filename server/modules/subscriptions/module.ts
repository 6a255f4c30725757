import * as z from 'zod';
import {
  LIMITED_ENTITIES,
  MONTHS_BILLED_PER_YEAR,
  PLAN_FEATURES,
  PLAN_NAMES,
  PLANS,
  type PlanName,
} from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import { resources } from '@/resources/registry';
import { countActive } from '@server/crud/constraints';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { transact } from '@server/crud/work';
import { memberRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import type { Settings } from '@server/platform/settings';
import { readSubscription, storeSubscription, subscriptionValidator } from './subscription';

const planValidator = z.object({
  id: z.enum(PLAN_NAMES),
  limits: z.record(z.enum(LIMITED_ENTITIES), z.int().nullable()),
  features: z.array(z.enum(PLAN_FEATURES)).readonly(),
  color: z.string(),
  prices: z.object({ monthly: z.number(), annual: z.number() }).describe('In US dollars.'),
});

function describePlan(id: PlanName, settings: Settings): z.infer<typeof planValidator> {
  const monthly = {
    free: 0,
    plus: settings.PRICE_PLUS,
    pro: settings.PRICE_PRO,
    enterprise: settings.PRICE_ENTERPRISE,
  }[id];
  return {
    id,
    ...PLANS[id],
    prices: { monthly, annual: Math.round(monthly * 100 * MONTHS_BILLED_PER_YEAR) / 100 },
  };
}

const pricing = memberRoute({
  method: 'GET',
  path: '/pricing',
  summary: "Read the plans, and the business's subscription and usage",
  permits: (actor) => hasModule(actor, 'pricing'),
  response: z.object({
    charging: z.boolean().describe('Whether this server has a payment provider.'),
    plans: z.array(planValidator),
    subscription: subscriptionValidator,
    usage: z.record(z.enum(LIMITED_ENTITIES), z.int()),
  }),
  async handle(call) {
    const reader = readerFor(call);
    const { settings } = call.services;
    const usage = { users: 0, vehicles: 0, fleets: 0 };
    for (const resource of resources) {
      if (resource.planLimit) usage[resource.planLimit] += await countActive(reader, resource);
    }
    const plans = PLAN_NAMES.map((id) => describePlan(id, settings));
    const charging = settings.PAYPHONE_TOKEN !== undefined;
    return { data: { charging, plans, subscription: await readSubscription(reader), usage } };
  },
});

const change = memberRoute({
  method: 'PUT',
  path: '/subscription',
  summary: 'Change plan',
  permits: (actor) => hasModule(actor, 'pricing'),
  body: subscriptionValidator.pick({ plan: true, period: true }),
  response: z.object({ subscription: subscriptionValidator }),
  async handle(call) {
    // Where there is a provider, a paid plan needs a verified payment.
    if (call.services.settings.PAYPHONE_TOKEN && call.body.plan !== 'free') throw new Refusal('forbidden');
    const wanted = { ...call.body, state: 'active', nextBillingDate: null } as const;
    return { data: { subscription: await transact(call, (work) => storeSubscription(work, wanted)) } };
  },
});

export const serverModule: ServerModule = { routes: [pricing, change] };
