import * as z from 'zod';
import { hasModule } from '@/domain/roles';
import { idValidator } from '@/schema/field-validator';
import { periodParameters } from '@server/crud/list-parameters';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { memberRoute } from '@server/platform/http/route';
import { dashboardValidator } from './contracts';
import { buildDashboard } from './dashboard';
import { tireBrandFilter } from './tire-brand-filter';
import { totalsHooks } from './totals';

const dashboardRoute = memberRoute({
  method: 'GET',
  path: '/report/dashboard',
  summary: 'Read the measures and rankings of a period, by default this month, beside the period before',
  permits: (actor) => hasModule(actor, 'dashboard'),
  query: z.object({ ...periodParameters, fleetId: idValidator().optional() }),
  response: dashboardValidator,
  handle: async (call) => ({ data: await buildDashboard(readerFor(call), call.query) }),
});

export const serverModule = {
  routes: [dashboardRoute],
  hooks: [totalsHooks, tireBrandFilter],
} satisfies ServerModule;
