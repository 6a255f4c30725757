import { previewValidator, pricingValidator } from '@/domain/billing/contracts';
import { hasModule } from '@/domain/roles';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { memberRoute } from '@server/platform/http/route';
import { periodJob } from './period-jobs';
import { choiceValidator, describePlans, previewChange, readUsage } from './quotes';
import { describeStanding, isCharging, readStanding } from './subscription';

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
  query: choiceValidator,
  response: previewValidator,
  handle: async (call) => ({ data: await previewChange(readerFor(call), call.query) }),
});

export const serverModule = { routes: [pricing, preview], jobs: [periodJob] } satisfies ServerModule;
