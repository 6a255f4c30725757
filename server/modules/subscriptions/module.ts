import * as z from 'zod';
import { previewValidator, pricingValidator, subscriptionValidator } from '@/domain/billing/contracts';
import { toDollars } from '@/domain/billing/prices';
import { BILLING_PERIODS, PLAN_NAMES } from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { transact } from '@server/crud/work';
import { openOrder, startPayment } from '@server/modules/payments/orders';
import { memberRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { periodJob } from './period-jobs';
import { describePlans, previewChange, quoteFor, readUsage } from './quotes';
import { describeStanding, isCharging, readStanding, storeStanding } from './subscription';

const choice = z.object({ plan: z.enum(PLAN_NAMES), period: z.enum(BILLING_PERIODS).default('monthly') });

const pricing = memberRoute({
  method: 'GET',
  path: '/pricing',
  summary: "Read the plans, and the business's subscription and usage",
  permits: (actor) => hasModule(actor, 'pricing'),
  response: pricingValidator,
  async handle(call) {
    const reader = readerFor(call);
    return {
      data: {
        charging: isCharging(call.services),
        plans: describePlans(call.services.settings),
        subscription: describeStanding(await readStanding(reader)),
        usage: await readUsage(reader),
      },
    };
  },
});

const preview = memberRoute({
  method: 'GET',
  path: '/subscription/preview',
  summary: 'Say what a change of plan would cost, when it would apply and what would be over its limits',
  permits: (actor) => hasModule(actor, 'pricing'),
  query: choice,
  response: previewValidator,
  handle: async (call) => ({ data: await previewChange(readerFor(call), call.query) }),
});

const change = memberRoute({
  method: 'PUT',
  path: '/subscription',
  summary: 'Change, renew or cancel the plan. When a payment is due, nothing changes until it is verified',
  permits: (actor) => hasModule(actor, 'pricing'),
  body: choice.extend({
    expectedAmount: z.number().optional().describe("The preview's amount. Any other is refused."),
  }),
  response: z.object({
    subscription: subscriptionValidator,
    paymentUrl: z.url().optional().describe('Where to pay by card.'),
    appPaymentUrl: z.url().optional().describe('Where to pay the same order from the PayPhone app.'),
  }),
  async handle(call) {
    const { expectedAmount, ...wanted } = call.body;
    const { standing, order } = await transact(call, async (work) => {
      const quote = await quoteFor(work, wanted);
      if (expectedAmount !== undefined && expectedAmount !== toDollars(quote.amount))
        throw new Refusal('priceChanged', { status: 409 });
      if (quote.amount > 0)
        return { standing: await readStanding(work), order: await openOrder(work, quote) };
      await storeStanding(work, quote.result);
      return { standing: quote.result, order: undefined };
    });
    const links = order && (await startPayment(call.services, order));
    return { data: { subscription: describeStanding(standing), ...links } };
  },
});

export const serverModule = { routes: [pricing, preview, change], jobs: [periodJob] } satisfies ServerModule;
