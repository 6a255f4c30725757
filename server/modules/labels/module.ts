import { sql, type SqlBool } from 'kysely';
import * as z from 'zod';
import { LABEL_STATES, managesLabels, MOST_LABELS, type LabelState } from '@/domain/labels';
import { idValidator } from '@/schema/field-validator';
import { textValidator } from '@/schema/text-validator';
import { withTotal } from '@server/crud/contracts';
import { escapeForLike } from '@server/crud/list-filter';
import { DEFAULT_PAGE_SIZE, pageParameters } from '@server/crud/list-parameters';
import type { ServerModule } from '@server/crud/module';
import { readerFor, type Reader } from '@server/crud/reader';
import { isIn, where, type Condition } from '@server/crud/rows';
import { transact } from '@server/crud/work';
import { findActor, type Actor } from '@server/platform/actor';
import { accountRoute, memberRoute, param } from '@server/platform/http/route';
import { notFound, Refusal } from '@server/platform/refusal';
import { publicUrl } from '@server/platform/settings';
import { labelHooks } from './label-hooks';
import { businessLabels, labelValidator, presentLabel, resolveLabel } from './label-table';
import { bindLabel, createLabels, revokeLabel } from './label-writes';
import { ownVehiclesRoute } from './own-vehicles';

const IN_STATE: Record<LabelState, Condition> = {
  blank: where.and([where('revokedAt', 'is', null), where('vehicleId', 'is', null)]),
  bound: where.and([where('revokedAt', 'is', null), where('vehicleId', 'is not', null)]),
  revoked: where('revokedAt', 'is not', null),
};

function matches({ services }: Reader, text: string): Condition {
  const { fold } = services.database;
  const literal = escapeForLike(text);
  const patterns = { token: `${literal}%`, plateNumber: `%${literal}%`, vehicleNumber: `%${literal}%` };
  return where.or(
    Object.entries(patterns).map(
      ([column, pattern]) =>
        sql<SqlBool>`${fold(sql.ref(column))} like ${fold(sql.val(pattern))} escape '\\'`,
    ),
  );
}

const listRoute = memberRoute({
  method: 'GET',
  path: '/label',
  summary: 'List the QR labels, newest first',
  permits: managesLabels,
  query: z.object({
    ...pageParameters,
    vehicleId: z.array(idValidator()).optional(),
    state: z.array(z.enum(LABEL_STATES)).optional().describe('Without it, those that are not revoked.'),
    q: textValidator({}).nullish().describe('The start of a token, or part of a plate or vehicle number.'),
  }),
  response: z.array(labelValidator),
  beside: { ...withTotal, origin: z.string().describe('The address that printed labels lead to.') },
  async handle(call) {
    const reader = readerFor(call);
    const { page = 1, pageSize = DEFAULT_PAGE_SIZE, state = ['blank', 'bound'], vehicleId, q } = call.query;
    const labels = businessLabels(reader).where(
      where.and([
        where.or(state.map((name) => IN_STATE[name])),
        ...(vehicleId ? [isIn('vehicleId', vehicleId)] : []),
        ...(q ? [matches(reader, q)] : []),
      ]),
    );
    const stored = await labels
      .orderBy('labels.id', 'desc')
      .limit(pageSize)
      .offset((page - 1) * pageSize)
      .execute();
    const { total } = await labels
      .clearSelect()
      .select(({ fn }) => fn.countAll().as('total'))
      .executeTakeFirstOrThrow();
    return {
      data: stored.map((label) => presentLabel(reader, label)),
      total: Number(total),
      origin: publicUrl(call.services.settings),
    };
  },
});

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

const labelRoutes = [createRoute, resolveRoute, bindRoute, revokeRoute, locateRoute];

export const serverModule = {
  routes: [listRoute, ...labelRoutes, ownVehiclesRoute],
  hooks: labelHooks,
} satisfies ServerModule;
