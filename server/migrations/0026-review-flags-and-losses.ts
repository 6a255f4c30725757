import { sql } from 'kysely';
import type { AnyDb } from '@server/platform/database/database';
import { addFields } from '@server/platform/database/schema-builders';

/** Values the fuel that is at stake at its log's own price, or else at that of the vehicle's last fill before it. */
async function priceStakes(db: AnyDb): Promise<void> {
  const stake = sql`cast(round(1.0 * "fuelLogs"."fuelAtStake" * paid."totalExpense" / paid."fuelAmount") as bigint)`;
  const money = sql`coalesce((
    select ${stake} from "fuelLogs" as paid where paid."businessId" = "fuelLogs"."businessId" and paid.id = "fuelLogs".id
      and paid."fuelAmount" > 0
  ), (
    select ${stake} from "fuelLogs" as paid
    where paid."businessId" = "fuelLogs"."businessId" and paid."vehicleId" = "fuelLogs"."vehicleId"
      and paid."occurredAt" < "fuelLogs"."occurredAt" and paid.voided = 0 and paid."fuelAmount" > 0
    order by paid."occurredAt" desc limit 1
  ), 0)`;
  await db
    .updateTable('fuelLogs')
    .set({ moneyAtStake: money, ledgerStake: money })
    .where('fuelAtStake', '>', 0)
    .execute();
}

export async function up(db: AnyDb): Promise<void> {
  await addFields(
    db,
    'businesses',
    { disabledFlags: 'json', workingDays: 'json', workStart: 'text?', workEnd: 'text?' },
    { fill: { disabledFlags: '[]', workingDays: '[]' } },
  );
  // The stored logs have no `scrutiny`, which keeps the new flags off them.
  await addFields(db, 'fuelLogs', {
    scrutiny: 'text?',
    enteredAt: 'instant?',
    assumedTaxRate: 'quantity?',
    fuelLost: 'quantity?',
    lossCost: 'quantity?',
    chargeId: 'text?',
    billing: 'text?',
    billedTotal: 'quantity?',
    billedAmount: 'quantity?',
  });
  for (const name of ['moneyAtStake', 'ledgerStake']) {
    await db.schema
      .alterTable('fuelLogs')
      .addColumn(name, 'bigint', (column) => column.notNull().defaultTo(0))
      .execute();
  }
  await db.schema.dropIndex('fuelLogs_queue_index').execute();
  await priceStakes(db);
  // All that the review queue filters by and adds up, so that counting it reads no log.
  await db.schema
    .createIndex('fuelLogs_queue_index')
    .on('fuelLogs')
    .columns(['businessId', 'status', 'archived', 'fleetId', 'source', 'occurredAt'])
    .columns(['createdBy', 'responsibleId', 'fuelAtStake', 'moneyAtStake', 'series'])
    .where(sql.ref('status'), '=', 'flagged')
    .execute();
}
