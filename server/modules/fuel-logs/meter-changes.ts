import { findSameChange, readsNewMeter } from '@/domain/fuel/meter';
import { compareLogs } from '@/domain/fuel/order';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { recordAudit } from '@server/crud/audit';
import { nextVersion, updateColumns } from '@server/crud/columns';
import type { WriteOf } from '@server/crud/hooks';
import type { Work } from '@server/crud/work';
import { Refusal } from '@server/platform/refusal';
import { loadLog, loadLogs, toLedgerLog, type StoredLog } from './log-table';

const NO_CHANGE = { oldMeterEnd: null, newMeterStart: null };

async function takeChangeFrom(work: Work, id: string, reason: unknown): Promise<void> {
  const log = await loadLog(work, id);
  await updateColumns<StoredLog>(work, fuelLogs, [
    { stored: log, columns: { ...NO_CHANGE, ...nextVersion(work, log) } },
  ]);
  const changes = (['oldMeterEnd', 'newMeterStart'] as const).map((field) => ({
    field,
    from: fromThousandths(log[field] ?? 0),
    to: null,
  }));
  await recordAudit(work, fuelLogs, id, 'updated', { changes, reason });
}

/**
 * A meter change belongs on the first log that reads the new meter. If another log has the same one, this log either
 * takes it from there or goes without: counted twice, it would put every later reading out.
 */
export async function recordMeterChangeOnce(
  work: Work,
  { values }: WriteOf<typeof fuelLogs>,
  draft: StoredLog,
): Promise<void> {
  const log = toLedgerLog(draft);
  const others = (await loadLogs(work, draft.vehicleId)).filter(({ id }) => id !== log.id).map(toLedgerLog);
  const other = findSameChange([...others, log].sort(compareLogs), log);
  if (!other) return;
  const belongsHere = readsNewMeter(log) && (compareLogs(log, other) < 0 || !readsNewMeter(other));
  if (belongsHere) return takeChangeFrom(work, other.id, values.reason);
  if (values.strict) throw new Refusal({ code: 'meterChangeRepeated', field: 'oldMeterEnd' });
  Object.assign(values, NO_CHANGE);
}
