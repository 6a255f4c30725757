import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { createIndex, table } from '@server/platform/database/schema-builders';

/** The new columns are empty on the accounts that exist, which leaves them with nothing to verify or confirm. */
async function addEmailChecks(db: AnyDb): Promise<void> {
  const columns = {
    invitationsLeft: 'bigint',
    unconfirmedSince: 'bigint',
    formerEmail: 'text',
    formerEmailKey: 'text',
  } as const;
  for (const [name, type] of Object.entries(columns))
    await db.schema.alterTable('accounts').addColumn(name, type).execute();
  await createIndex(db, 'accounts', ['formerEmailKey']);
  await table(db, 'emailTokens', {
    tokenHash: 'text',
    accountId: 'text',
    purpose: 'text',
    email: 'text',
    expiresAt: 'instant',
  })
    .addPrimaryKeyConstraint('emailTokens_key', ['tokenHash'])
    .addForeignKeyConstraint('emailTokens_account_key', ['accountId'], 'accounts', ['id'], (key) =>
      key.onDelete('cascade'),
    )
    .execute();
  await createIndex(db, 'emailTokens', ['accountId']);
}

const MOST_EXPECTED_FUEL = 100_000_000;
const PERIOD_LENGTHS = { year: 'YYYY'.length, month: 'YYYY-MM'.length };

/** The key under which each grain of the roll-ups counts a log. */
const KEYS = {
  vehicleId: '"vehicleId"',
  responsibleId: '"responsibleId"',
  tireBrands: '"tireBrands"',
  fuelType: '"fuelType"',
  state: `kind || ' ' || status`,
  localDate: '"localDate"',
  day: '"localDate"',
};

/**
 * Format 1 stored an expected fuel of any size, and a huge one cost the roll-ups their lower digits for good. Its log
 * may have been voided or corrected since, leaving no trace, so the sums are taken again for every business.
 */
export async function mendExpectedFuel(db: AnyDb): Promise<void> {
  await db
    .updateTable('fuelLogs')
    .set({ expectedFuel: null })
    .where('expectedFuel', '>', MOST_EXPECTED_FUEL)
    .execute();
  await db.updateTable('rollUps').set({ comparedStretches: 0, expectedFuel: 0, comparedFuel: 0 }).execute();
  for (const [grain, key] of Object.entries(KEYS)) {
    for (const [span, length] of Object.entries(PERIOD_LENGTHS)) {
      if (span === 'year' && key === KEYS.day) continue;
      await sql`
        update "rollUps"
        set "comparedStretches" = sums.stretches, "expectedFuel" = sums.expected, "comparedFuel" = sums.used
        from (
          select "businessId", substr("localDate", 1, ${sql.lit(length)}) as period, coalesce(${sql.raw(key)}, '') as key,
            ${grain === 'day' ? sql`cast('' as text)` : sql`coalesce("fleetId", '')`} as fleet,
            count(*) as stretches, sum("expectedFuel") as expected, coalesce(sum("fuelUsed"), 0) as used
          from "fuelLogs" where voided = 0 and "expectedFuel" is not null group by 1, 2, 3, 4
        ) as sums
        where "rollUps"."businessId" = sums."businessId" and grain = ${grain} and span = ${span}
          and "rollUps".period = sums.period and "rollUps".key = sums.key and "fleetId" = sums.fleet`.execute(
        db,
      );
    }
  }
}

export async function up(db: AnyDb): Promise<void> {
  await addEmailChecks(db);
  await mendExpectedFuel(db);
}
