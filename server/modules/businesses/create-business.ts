import { ACCOUNT_TYPES, ROLES } from '@/domain/roles';
import { businesses, type Business } from '@/resources/businesses';
import { effectiveModules } from '@/resources/modules';
import type { Values } from '@/schema/row';
import { writtenRow } from '@server/crud/service';
import { inTransaction } from '@server/crud/work';
import { createRows, prepareWrite } from '@server/crud/write';
import { joinBusiness } from '@server/modules/members/join';
import type { Account } from '@server/platform/accounts/account';
import type { Actor } from '@server/platform/actor';
import type { Db } from '@server/platform/database/database';
import { rememberNothing } from '@server/platform/http/idempotency';
import { newId } from '@server/platform/ids';
import { withPhotos } from '@server/platform/photos/photos';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';

const FOUNDER = { role: ROLES.admin, owner: true };

/** The actor that the account will be, once the business exists. */
function asFounder(account: Account, id: string, values: Values): Actor {
  return {
    ...FOUNDER,
    userId: account.id,
    name: account.name,
    modules: effectiveModules(FOUNDER, {}),
    permissions: { useQR: true, usePlateNumber: true, useGallery: true },
    business: { ...(values as Business & Values), id, plan: 'free', customFields: [] },
  };
}

/** Only an independent account may create a business, and only while it owns fewer than the server allows. */
export async function requireMayCreateBusiness(
  { settings }: Services,
  db: Db,
  account?: Account,
): Promise<void> {
  if (account?.type !== ACCOUNT_TYPES.independent) throw new Refusal('forbidden');
  const owned = db
    .selectFrom('users')
    .select('businessId')
    .where('id', '=', account.id)
    .where('owner', '=', 1);
  const limit = settings.MAX_BUSINESSES;
  if ((await owned.execute()).length >= limit)
    throw new Refusal({ code: 'tooManyBusinesses', params: { limit } });
}

/** A new business is on the free plan, and whoever creates it owns it. */
export function createBusiness(
  services: Services,
  account: Account,
  input: Values,
  remember = rememberNothing,
): Promise<Business & Values> {
  return withPhotos(services, async (stored) => {
    const prepared = await prepareWrite(
      { services, actor: { ...FOUNDER, userId: account.id } },
      businesses,
      input,
      { stored },
    );
    const id = newId();
    return inTransaction(services, ({ db, workIn }) =>
      workIn(
        id,
        async () => asFounder(account, id, prepared.values),
        async (work) => {
          await services.database.lock(db, `businesses-of:${account.id}`);
          await requireMayCreateBusiness(services, db, account);
          await createRows(work, businesses, [{ id, ...prepared }]);
          await db
            .insertInto('subscriptions')
            .values({
              businessId: id,
              plan: 'free',
              state: 'active',
              period: 'monthly',
              nextBillingDate: null,
            })
            .execute();
          await joinBusiness(work, account, FOUNDER);
          return (await remember(db, { data: await writtenRow(work, businesses, id) })).data;
        },
      ),
    );
  });
}
