import { sql } from 'kysely';
import type { CustomDefinition } from '@/domain/custom-fields';
import { effectivePlan, type BillingPeriod, type PlanName } from '@/domain/plans';
import type { Viewer } from '@/domain/roles';
import { fromThousandths } from '@/domain/units';
import type { Business } from '@/resources/businesses';
import { effectiveModules } from '@/resources/modules';
import { prebuilt } from './database/compiled';
import type { Db } from './database/database';
import type { Bit } from './database/tables';

declare module './database/tables' {
  interface PrivateColumns {
    /** JSON: a copy of its custom fields, which the module `custom-fields` keeps. */
    businesses: { customDefinitions: string | null };
  }
  interface Tables {
    stagedImports: { businessId: string; importId: string; hidden: Bit; abandoned: Bit; countedTo: string };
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

/** An import that is being stored or undone in many transactions: see `crud/hidden-rows.ts`. */
export interface StagedImport {
  importId: string;
  hidden: boolean;
  /** It has ended, and is being cleared away. */
  abandoned: boolean;
  /** The id of the last row that an undo has counted. */
  countedTo: string;
  /** This actor sees its rows even while they are hidden. */
  isSeen?: boolean;
}

/**
 * The member who makes a request, in one business. It is read again for each request, so a change of rights applies
 * at once.
 */
export interface Actor extends Viewer {
  name: string;
  permissions: { useQR: boolean; usePlateNumber: boolean; useGallery: boolean };
  business: Pick<
    Business,
    | 'id'
    | 'name'
    | 'distanceUnit'
    | 'volumeUnit'
    | 'currency'
    | 'timeZone'
    | 'taxRate'
    | 'plan'
    | 'economyUnit'
    | 'co2PerKwh'
    | 'disabledFlags'
    | 'workingDays'
    | 'workStart'
    | 'workEnd'
    | 'readPhotos'
    | 'customFields'
  >;
  stagedImport?: StagedImport;
}

const MOST_PARSED = 200;
const parsedDefinitions = new Map<string, CustomDefinition[]>();

/** The same text gives the same list, so that the fields and validators made from it serve many requests. */
function parseDefinitions(json: string): CustomDefinition[] {
  const definitions = parsedDefinitions.get(json) ?? (JSON.parse(json) as CustomDefinition[]);
  if (parsedDefinitions.size >= MOST_PARSED) parsedDefinitions.clear();
  parsedDefinitions.set(json, definitions);
  return definitions;
}

const findMemberships = prebuilt(
  (db, { accountId, businessId }: { accountId: string; businessId: string | null }) =>
    db
      .selectFrom('users')
      .innerJoin('businesses', 'businesses.id', 'users.businessId')
      .innerJoin('subscriptions', 'subscriptions.businessId', 'businesses.id')
      .leftJoin('stagedImports', 'stagedImports.businessId', 'businesses.id')
      .select(['importId', 'hidden', 'abandoned', 'countedTo'])
      .select(['users.name', 'role', 'owner', 'modules', 'useQR', 'usePlateNumber', 'useGallery'])
      .select(['businesses.id', 'businesses.name as businessName', 'plan', 'state'])
      .select(['distanceUnit', 'volumeUnit', 'currency', 'timeZone', 'taxRate', 'economyUnit', 'co2PerKwh'])
      .select(['disabledFlags', 'workingDays', 'workStart', 'workEnd', 'readPhotos', 'customDefinitions'])
      .where('users.id', '=', accountId)
      .where('users.archived', '=', 0)
      .where('users.businessId', '=', sql<string>`coalesce(${businessId}, users."businessId")`),
);

/** An account's role and rights in each business that it is a member of, or in the one given. */
export async function findActors(db: Db, accountId: string, businessId?: string): Promise<Actor[]> {
  const rows = await findMemberships(db, { accountId, businessId: businessId ?? null });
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
        economyUnit: row.economyUnit,
        co2PerKwh: row.co2PerKwh === null ? null : fromThousandths(row.co2PerKwh),
        disabledFlags: JSON.parse(row.disabledFlags) as string[],
        workingDays: JSON.parse(row.workingDays) as string[],
        workStart: row.workStart,
        workEnd: row.workEnd,
        readPhotos: row.readPhotos === 1,
        customFields: parseDefinitions(row.customDefinitions ?? '[]'),
        plan: effectivePlan(row),
      },
      ...(row.importId !== null && {
        stagedImport: {
          importId: row.importId,
          hidden: row.hidden === 1,
          abandoned: row.abandoned === 1,
          countedTo: row.countedTo ?? '',
        },
      }),
    };
  });
}

export async function findActor(db: Db, accountId: string, businessId: string): Promise<Actor | undefined> {
  return (await findActors(db, accountId, businessId))[0];
}

/** The owner's standing, for what happens with no session. */
export async function findOwnerActor(db: Db, businessId: string): Promise<Actor | undefined> {
  const owners = db
    .selectFrom('users')
    .select('id')
    .where('businessId', '=', businessId)
    .where('owner', '=', 1);
  const owner = await owners.executeTakeFirst();
  return owner && findActor(db, owner.id, businessId);
}
