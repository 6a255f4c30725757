import type { AnyDb } from '@server/platform/database/database';
import { businessTable, createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'budgets', {
    amount: 'quantity',
    startMonth: 'text',
    endMonth: 'text?',
    fleetId: '->fleets?',
    vehicleId: '->vehicles?',
  });
  await businessTable(db, 'budgetAlerts', {
    budgetId: 'text',
    month: 'text',
    percent: 'integer',
    spent: 'quantity',
  })
    .addPrimaryKeyConstraint('budgetAlerts_key', ['businessId', 'budgetId', 'month'])
    .addForeignKeyConstraint(
      'budgetAlerts_budgetId_key',
      ['businessId', 'budgetId'],
      'budgets',
      ['businessId', 'id'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
}
