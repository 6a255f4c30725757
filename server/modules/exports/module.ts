import { meterShift } from '@/domain/fuel/meter';
import { compareLogs } from '@/domain/fuel/order';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { resources } from '@/resources/registry';
import type { Values } from '@/schema/row';
import { exportRoutes } from '@server/crud/export/export-routes';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import type { Reader } from '@server/crud/reader';
import { businessRows, type RowQuery } from '@server/crud/rows';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import { archiveRoute } from './archive-route';
import { unusedFieldHooks } from './unused-fields';

/** The first log after this one that is not void. */
async function nextLog(reader: Reader, log: StoredLog): Promise<StoredLog | undefined> {
  const counted = businessRows(reader, fuelLogs)
    .where('vehicleId', '=', log.vehicleId)
    .where('voided', '=', 0);
  const later = await counted
    .select('occurredAt')
    .where('occurredAt', '>', log.occurredAt)
    .orderBy('occurredAt')
    .limit(1)
    .executeTakeFirst();
  const near = await counted
    .selectAll()
    .where('occurredAt', 'in', [log.occurredAt, later?.occurredAt ?? log.occurredAt])
    .$castTo<StoredLog>()
    .execute();
  return near.sort(compareLogs).find((other) => compareLogs(other, log) > 0);
}

/** Combines consecutive meter changes into one. */
function asOneChange(logs: StoredLog[]): Values {
  const shift = logs.reduce((total, log) => total + meterShift(log), 0);
  const start = Math.max(logs.findLast((log) => log.newMeterStart !== null)?.newMeterStart ?? 0, -shift);
  return { oldMeterEnd: fromThousandths(start + shift), newMeterStart: fromThousandths(start) };
}

/**
 * A void log's change of meter still counts. A file that leaves that log out gives the change to the next one, so
 * that its readings follow on from each other when it is imported.
 */
async function carryMeterChanges(reader: Reader, exported: RowQuery): Promise<Map<string, Values>> {
  const changes = await businessRows(reader, fuelLogs)
    .selectAll()
    .where('newMeterStart', 'is not', null)
    .where('voided', '=', 1)
    .$castTo<StoredLog>()
    .execute();
  const heirs = new Map<string, StoredLog[]>();
  for (const log of changes) {
    if (await exported.select('id').where('id', '=', log.id).executeTakeFirst()) continue;
    const next = await nextLog(reader, log);
    if (next) heirs.set(next.id, [...(heirs.get(next.id) ?? [next]), log]);
  }
  return new Map([...heirs].map(([id, logs]) => [id, asOneChange(logs.sort(compareLogs))]));
}

const voidMeterChangeHooks = defineHooks(fuelLogs, { amendExport: carryMeterChanges });

export const serverModule = {
  hooks: [voidMeterChangeHooks, ...unusedFieldHooks],
  routes: (hooks) => [...resources.flatMap((resource) => exportRoutes(resource, hooks)), archiveRoute],
} satisfies ServerModule;
