import { fuelLogs } from '@/resources/fuel-logs';
import { updateRows } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import type { StoredLog } from './log-table';
import { countIn, countOut } from './roll-ups';

/** Sets columns of a log outside the engine's write path, with no check, no history and no new version. */
export async function updateLog(work: Work, log: StoredLog, columns: Partial<StoredLog>): Promise<void> {
  await updateRows(work, fuelLogs).set(columns).where('id', '=', log.id).execute();
  countOut(work, log);
  countIn(work, { ...log, ...columns });
  work.announcements.add(fuelLogs, 'updated', [log.id]);
}
