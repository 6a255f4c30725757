import { effectivePlan, type BillingPeriod, type PlanName } from '@/domain/plans';
import type { Viewer } from '@/domain/roles';
import { fromThousandths } from '@/domain/units';
import type { Business } from '@/resources/businesses';
import { effectiveModules } from '@/resources/modules';
import type { Db } from './database/database';

declare module './database/tables' {
  interface Tables {
    subscriptions: {
      businessId: string;
      plan: PlanName;
      state: 'active' | 'inactive';
      period: BillingPeriod;
      /** `null` on a plan that never expires. */
      nextBillingDate: string | null;
      /** JSON, as in a `Standing`. */
      terms: string | null;
      scheduled: string | null;
      /** When the term in force ends, for the job that moves on from it. */
      termEndsOn: string | null;
      /** The billing date of which the owner has been reminded. */
      remindedFor: string | null;
    };
  }
}

/** A member at work in one business. It is read afresh for each request, so a change of rights applies at once. */
export interface Actor extends Viewer {
  name: string;
  permissions: { useQR: boolean; usePlateNumber: boolean; useGallery: boolean };
  business: Pick<
    Business,
    'id' | 'name' | 'distanceUnit' | 'volumeUnit' | 'currency' | 'timeZone' | 'taxRate' | 'plan'
  >;
}

/** An account's standing in each business that it is a member of, or in the one given. */
export async function findActors(db: Db, accountId: string, businessId?: string): Promise<Actor[]> {
  const rows = await db
    .selectFrom('users')
    .innerJoin('businesses', 'businesses.id', 'users.businessId')
    .innerJoin('subscriptions', 'subscriptions.businessId', 'businesses.id')
    .select(['users.name', 'role', 'owner', 'modules', 'useQR', 'usePlateNumber', 'useGallery'])
    .select(['businesses.id', 'businesses.name as businessName', 'plan', 'state'])
    .select(['distanceUnit', 'volumeUnit', 'currency', 'timeZone', 'taxRate'])
    .where('users.id', '=', accountId)
    .where('users.archived', '=', 0)
    .$if(businessId !== undefined, (query) => query.where('users.businessId', '=', businessId ?? ''))
    .execute();

  return rows.map((row) => {
    const member = { role: row.role, owner: row.owner === 1 };
    return {
      ...member,
      userId: accountId,
      name: row.name,
      modules: effectiveModules(member, JSON.parse(row.modules) as Record<string, boolean>),
      permissions: {
        useQR: row.useQR === 1,
        usePlateNumber: row.usePlateNumber === 1,
        useGallery: row.useGallery === 1,
      },
      business: {
        id: row.id,
        name: row.businessName,
        distanceUnit: row.distanceUnit,
        volumeUnit: row.volumeUnit,
        currency: row.currency,
        timeZone: row.timeZone,
        taxRate: fromThousandths(row.taxRate),
        plan: effectivePlan(row),
      },
    };
  });
}

export async function findActor(db: Db, accountId: string, businessId: string): Promise<Actor | undefined> {
  return (await findActors(db, accountId, businessId))[0];
}
