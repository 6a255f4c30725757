import { addDays, DAY } from '@/domain/calendar';
import { openDatabase } from '@server/platform/database/dialects';
import { readSettings } from '@server/platform/settings';

/** Makes time pass for the billing of a server whose clock cannot be moved, by moving what it stored into the past. */
export async function moveBack(environment: Record<string, string>, milliseconds: number) {
  const database = await openDatabase(readSettings(environment));
  const earlier = (text: string | null) =>
    text && text.replace(/\d{4}-\d\d-\d\d/g, (date) => addDays(date, -Math.floor(milliseconds / DAY)));
  const db = database.write;
  await db
    .updateTable('payments')
    .set((row) => ({ returnedAt: row('returnedAt', '-', milliseconds) }))
    .execute();
  for (const { businessId, terms, termEndsOn, nextBillingDate } of await db
    .selectFrom('subscriptions')
    .selectAll()
    .execute()) {
    const moved = {
      terms: earlier(terms),
      termEndsOn: earlier(termEndsOn),
      nextBillingDate: earlier(nextBillingDate),
    };
    await db.updateTable('subscriptions').set(moved).where('businessId', '=', businessId).execute();
  }
  await database.close();
}
