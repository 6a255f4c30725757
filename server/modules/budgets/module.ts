import * as z from 'zod';
import type { BudgetLine } from '@/domain/budget';
import { monthKey } from '@/domain/closing';
import { budgets } from '@/resources/budgets';
import { textValidator } from '@/schema/text-validator';
import { longReader } from '@server/crud/long-reader';
import type { ServerModule } from '@server/crud/module';
import { readerFor, todayOf } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { memberRoute } from '@server/platform/http/route';
import { alertHooks, watchBudgets } from './alerts';
import { findBudgets } from './budget-report';

const lineValidator = z.object({
  id: z.string(),
  fleetId: z.string().nullable(),
  vehicleId: z.string().nullable(),
  label: z.string(),
  amount: z.number(),
  spent: z.number(),
  forecast: z.number().describe('The month’s cost at its daily rate so far.'),
}) satisfies z.ZodType<BudgetLine>;

const reportRoute = memberRoute({
  method: 'GET',
  path: '/report/budget',
  summary: 'Read each budget of a month, by default this one, with what was spent and the forecast',
  ...actionOn(budgets, 'read'),
  query: z.object({ month: textValidator({ format: 'month' }).optional().describe('YYYY-MM') }),
  response: z.array(lineValidator),
  async handle(call) {
    const reader = await longReader(readerFor(call), budgets);
    return { data: await findBudgets(reader, call.query.month ?? monthKey(todayOf(call))) };
  },
});

export const serverModule = {
  routes: [reportRoute],
  hooks: [alertHooks],
  jobs: [watchBudgets],
} satisfies ServerModule;
