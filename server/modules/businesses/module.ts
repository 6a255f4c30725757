import * as z from 'zod';
import { addDays, daysIn } from '@/domain/calendar';
import { PLAN_NAMES } from '@/domain/plans';
import { businesses } from '@/resources/businesses';
import { resourceNamed, resources } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import { isReadable } from '@/schema/fields';
import type { Values } from '@/schema/row';
import { basicRowValidator, bodyValidator, rowValidator, withTotal } from '@server/crud/contracts';
import { defineHooks } from '@server/crud/hooks';
import { hydrate } from '@server/crud/hydrate';
import { basicRow, countRows, storedPage, type Page } from '@server/crud/list';
import { listCondition } from '@server/crud/list-filter';
import { listValidator, type ListParameters } from '@server/crud/list-parameters';
import type { ServerModule } from '@server/crud/module';
import { readerFor, todayOf } from '@server/crud/reader';
import { businessRows, businessTable, isIn } from '@server/crud/rows';
import { transact } from '@server/crud/work';
import { confirmPassword, passwordConfirmation } from '@server/modules/accounts/confirm-password';
import { readStanding } from '@server/modules/subscriptions/subscription';
import { findActors } from '@server/platform/actor';
import { untyped } from '@server/platform/database/database';
import { accountRoute, memberRoute } from '@server/platform/http/route';
import type { Services } from '@server/platform/services';
import { createBusiness, requireMayCreateBusiness } from './create-business';
import { eraseBusiness, eraseSteps } from './erase-business';

const businessHooks = defineHooks(businesses, {
  async present({ db, actor, services }, rows) {
    const { role, owner, permissions, modules, business } = actor;
    const first = await db
      .selectNoFrom((query) => [
        query
          .selectFrom('vehicles')
          .select('id')
          .where('businessId', '=', business.id)
          .limit(1)
          .as('vehicle'),
        query.selectFrom('fleets').select('id').where('businessId', '=', business.id).limit(1).as('fleet'),
      ])
      .executeTakeFirstOrThrow();
    const customFields = business.customFields.filter((definition) => {
      const resource = resourceNamed(definition.resource);
      return scopeFor(resource, role, 'read') && isReadable(resource, role, 'custom');
    });
    for (const row of rows)
      Object.assign(row, {
        role,
        owner,
        permissions,
        modules,
        plan: business.plan,
        unitsLocked: first.vehicle !== null,
        hasFleets: first.fleet !== null,
        serverReadsPhotos: services.settings.PHOTO_READING,
        customFields,
      });
  },
});

/** The one list that spans businesses. Each row is read as the member that the account is in that business. */
async function listBusinesses(
  services: Services,
  accountId: string,
  parameters: ListParameters,
): Promise<Page<Values>> {
  const actors = await findActors(services.database.read, accountId);
  const readers = new Map(actors.map((actor) => [actor.business.id, readerFor({ services, actor })]));
  const [anyReader] = readers.values();
  if (!anyReader) return { data: [], total: 0 };
  const rows = untyped(anyReader.db)
    .selectFrom('businesses' as string)
    .where(isIn('id', [...readers.keys()]))
    .where(listCondition(anyReader, businesses, parameters));
  const { data: stored, total } = await storedPage(anyReader, businesses, rows, parameters);
  if (parameters.justBasicInfo) return { data: stored.map((row) => basicRow(businesses, row)), total };
  const read = stored.map((row) => hydrate(readers.get(row.id as string) ?? anyReader, businesses, [row]));
  return { data: (await Promise.all(read)).flat(), total };
}

const list = accountRoute({
  method: 'GET',
  path: '/business',
  summary: "List the caller's businesses",
  resource: businesses.name,
  query: listValidator(businesses, []),
  response: z.array(z.union([rowValidator(businesses), basicRowValidator])),
  beside: withTotal,
  handle: async ({ services, session, query }) => ({
    ...(await listBusinesses(services, session.account.id, query)),
  }),
});

const create = accountRoute({
  method: 'POST',
  path: '/business',
  summary: 'Create a business, which the caller owns',
  resource: businesses.name,
  body: bodyValidator(businesses, 'create', []),
  bodyCheckedByEngine: true,
  idempotent: true,
  response: rowValidator(businesses),
  beforeBody: ({ services, session }) =>
    requireMayCreateBusiness(services, services.database.read, session?.account),
  handle: async ({ services, session, body, remember }) => ({
    data: await createBusiness(services, session.account, body, remember),
  }),
});

const deletion = memberRoute({
  method: 'GET',
  path: '/deletion',
  summary: 'Count what deleting the business would delete',
  resource: businesses.name,
  permits: (actor) => actor.owner,
  response: z.object({
    counts: z.record(z.string(), z.int()),
    photos: z.int(),
    receipts: z.int().describe('Of the payments that were made for its plan.'),
    paidTime: z
      .array(z.object({ plan: z.enum(PLAN_NAMES), lastDay: z.iso.date(), days: z.int() }))
      .describe('What has been paid for from today on, and would be lost.'),
  }),
  async handle(call) {
    const reader = readerFor(call);
    const counts: Record<string, number> = {};
    for (const resource of resources) {
      if (!resource.root) counts[resource.name] = await countRows(businessRows(reader, resource));
    }
    const photos = await countRows(businessTable(reader, 'photos'));
    const receipts = await countRows(businessTable(reader, 'payments').where('status', '=', 'paid'));
    const today = todayOf(reader);
    const paidTime = (await readStanding(reader)).terms.map(({ plan, startsOn, endsOn }) => {
      const lastDay = addDays(endsOn, -1);
      return {
        plan,
        lastDay,
        days: daysIn({ startDate: startsOn > today ? startsOn : today, endDate: lastDay }),
      };
    });
    return { data: { counts, photos, receipts, paidTime } };
  },
});

const remove = memberRoute({
  method: 'DELETE',
  path: '',
  summary: 'Delete the business with all that it holds',
  resource: businesses.name,
  permits: (actor) => actor.owner,
  body: passwordConfirmation,
  response: z.object({ archived: z.literal(false) }),
  async handle(call) {
    await confirmPassword(call.services, call.session.account, call.body.currentPassword);
    await transact(call, eraseBusiness);
    return { data: { archived: false as const } };
  },
});

const businessRoutes = [list, create, deletion, remove];

export const serverModule = {
  routes: businessRoutes,
  hooks: [businessHooks],
  queuedJobs: [eraseSteps],
} satisfies ServerModule;
