import type { AnyDb } from '@server/platform/database/database';
import { createIndex, createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'reminders', {
    vehicleId: '->vehicles?',
    userId: '->users?',
    kind: 'text',
    title: 'text?',
    dueOn: 'date?',
    dueMileage: 'quantity?',
    repeatMonths: 'integer?',
    repeatDistance: 'quantity?',
    file: 'text?',
    doneOn: 'date?',
    mileage: 'quantity?',
    cost: 'quantity?',
    status: 'text',
    previousId: 'text?',
    dueDay: 'integer?',
    mileageSetOn: 'date?',
  });
  await createIndex(db, 'reminders', ['businessId', 'status']);
  await createIndex(db, 'reminders', ['businessId', 'previousId']);
}
