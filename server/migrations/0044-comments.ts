import type { AnyDb } from '@server/platform/database/database';
import { createIndex, createResourceTable } from '@server/platform/database/schema-builders';

export async function up(db: AnyDb): Promise<void> {
  await createResourceTable(db, 'comments', {
    logId: '->fuelLogs?',
    chargeId: '->charges?',
    text: 'text',
    photo: 'text?',
    kind: 'text',
    vehicleId: '->vehicles?',
    answeredBy: '->users?',
    logStatus: 'text?',
    answersUntil: 'instant?',
  });
  await createIndex(db, 'comments', ['businessId', 'kind']);
}
