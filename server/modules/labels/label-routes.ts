import * as z from 'zod';
import { managesLabels, MOST_LABELS } from '@/domain/labels';
import { idValidator } from '@/schema/field-validator';
import { withTotal } from '@server/crud/contracts';
import { readerFor } from '@server/crud/reader';
import { transact } from '@server/crud/work';
import { findActor, type Actor } from '@server/platform/actor';
import { accountRoute, memberRoute, param } from '@server/platform/http/route';
import { notFound, Refusal } from '@server/platform/refusal';
import { labelValidator, resolveLabel } from './label-table';
import { bindLabel, createLabels, revokeLabel } from './label-writes';

const orderValidator = z.object({
  amount: z.int().min(1).max(MOST_LABELS).optional().describe('How many blank labels to make.'),
  vehicleIds: z
    .array(idValidator())
    .min(1)
    .optional()
    .describe(`Or up to ${MOST_LABELS} vehicles, one label each.`),
});

function scansLabels({ modules }: Actor): boolean {
  return modules.fuel === true || modules.vehicles === true;
}

function vehiclesOrdered({ amount, vehicleIds }: z.infer<typeof orderValidator>): (string | null)[] {
  if (amount !== undefined && vehicleIds) throw new Refusal({ code: 'amountOrVehicles', field: 'amount' });
  if (amount !== undefined) return Array<null>(amount).fill(null);
  if (!vehicleIds) throw new Refusal({ code: 'required', field: 'amount' });
  if (vehicleIds.length > MOST_LABELS)
    throw new Refusal({ code: 'tooManyLabels', field: 'vehicleIds', params: { max: MOST_LABELS } });
  return [...new Set(vehicleIds)];
}

const createRoute = memberRoute({
  method: 'POST',
  path: '/label',
  summary: 'Make QR labels, blank or for chosen vehicles',
  permits: managesLabels,
  apiTokens: true,
  body: orderValidator,
  idempotent: true,
  response: z.array(labelValidator),
  beside: withTotal,
  handle: (call) =>
    transact(call, async (work) => {
      const data = await createLabels(work, vehiclesOrdered(call.body));
      return call.remember(work.db, { data, total: data.length });
    }),
});

const resolveRoute = memberRoute({
  method: 'GET',
  path: '/label/:token',
  summary: 'Find the vehicle of a scanned label',
  permits: scansLabels,
  response: labelValidator,
  handle: async (call) => ({ data: await resolveLabel(readerFor(call), param(call, 'token')) }),
});

const bindRoute = memberRoute({
  method: 'PUT',
  path: '/label/:token',
  summary: 'Bind a label to a vehicle',
  permits: managesLabels,
  apiTokens: true,
  body: z.object({ vehicleId: idValidator().nullable().describe('`null` makes the label blank again.') }),
  response: labelValidator,
  handle: async (call) => ({
    data: await transact(call, (work) => bindLabel(work, param(call, 'token'), call.body.vehicleId)),
  }),
});

const revokeRoute = memberRoute({
  method: 'DELETE',
  path: '/label/:token',
  summary: 'Revoke a label for good',
  permits: managesLabels,
  apiTokens: true,
  response: z.object({ archived: z.literal(true) }),
  async handle(call) {
    await transact(call, (work) => revokeLabel(work, param(call, 'token')));
    return { data: { archived: true as const } };
  },
});

const locateRoute = accountRoute({
  method: 'GET',
  path: '/label/:token',
  summary: 'Find the business and the vehicle of a scanned label',
  response: z.object({ businessId: z.string(), vehicleId: z.string().nullable() }),
  async handle(call) {
    const { services, session } = call;
    const token = param(call, 'token');
    const { businessId } = await services.database.read
      .selectFrom('labels')
      .select('businessId')
      .where('token', '=', token)
      .executeTakeFirstOrThrow(notFound);
    const actor = await findActor(services.database.read, session.account.id, businessId);
    if (!actor) throw notFound();
    if (!scansLabels(actor)) throw new Refusal('forbidden');
    const { vehicleId } = await resolveLabel(readerFor({ services, actor }), token);
    return { data: { businessId, vehicleId } };
  },
});

export const labelRoutes = [createRoute, resolveRoute, bindRoute, revokeRoute, locateRoute];
