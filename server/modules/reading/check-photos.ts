import type { StoredPanelReading } from '@/domain/fuel/flags/photo-mismatch';
import type { ReadablePhoto } from '@/domain/reading/figures';
import { panelUnitOf } from '@/domain/reading/hints';
import { fuelLogs } from '@/resources/fuel-logs';
import { updateColumns } from '@server/crud/columns';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import { readerFor, type Reader } from '@server/crud/reader';
import { businessRows } from '@server/crud/rows';
import { transact, type Work } from '@server/crud/work';
import { loadVehicle, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { scheduleRebuild } from '@server/modules/fuel-logs/rebuild-figures';
import { findOwnerActor } from '@server/platform/actor';
import { enqueue, type JobRun, type QueuedJob } from '@server/platform/queue/queued-jobs';
import { orderFor, readsPhotos } from './orders';

/*
 * A log's photos are read after it is saved, and what they show is stored with it. The ledger's `photoMismatch`
 * compares that with the log, so a correction of a figure needs no second reading.
 */

/** For each photo, the column of its reading, and the log's fields that the reading depends on. */
const READINGS = {
  panelImage: { column: 'panelReading', basis: ['panelImage', 'vehicleId', 'occurredAt', 'newMeterStart'] },
  billImage: { column: 'receiptReading', basis: ['billImage', 'fuelType'] },
} as const;

const PHOTOS = Object.keys(READINGS) as ReadablePhoto[];

function findLog(reader: Reader, id: string): Promise<StoredLog | undefined> {
  return businessRows(reader, fuelLogs)
    .selectAll()
    .where('id', '=', id)
    .$castTo<StoredLog>()
    .executeTakeFirst();
}

/** The columns for those of the photos that the log has. A photo that shows nothing for sure has a reading too. */
async function readPhotos(
  reader: Reader,
  log: StoredLog,
  photos: ReadablePhoto[],
  signal: AbortSignal,
): Promise<Partial<StoredLog>> {
  const { services } = reader;
  const [{ workers }, owner] = [services, log.businessId];
  const vehicle = await loadVehicle(reader, log.vehicleId);
  const columns: Partial<StoredLog> = {};
  for (const photo of photos) {
    const photoId = log[photo];
    if (!photoId || log[READINGS[photo].column] !== null) continue;
    const [order, bytes] = [await orderFor(reader, vehicle, log, photo), await services.photos.get(photoId)];
    if (!order || !bytes) continue;
    const { panel, receipt } = await workers.memory.run(
      owner,
      () => workers.run('read-photo', { bytes, order }, { owner, pool: 'recognition', signal }),
      signal,
    );
    const unit = panelUnitOf(vehicle, vehicle);
    if (panel) columns.panelReading = JSON.stringify({ ...panel, unit } satisfies StoredPanelReading);
    if (receipt) columns.receiptReading = JSON.stringify(receipt);
  }
  return columns;
}

/** Stores the readings and their flag. It answers false, and stores nothing, if the log has changed under them. */
async function storeReadings(work: Work, read: StoredLog, columns: Partial<StoredLog>): Promise<boolean> {
  const stored = await findLog(work, read.id);
  const basis = Object.values(READINGS).flatMap(({ column, basis: names }) => (columns[column] ? names : []));
  if (!readsPhotos(work) || stored?.vehicleId !== read.vehicleId) return false;
  if (basis.some((name) => stored[name] !== read[name])) return false;
  await updateColumns<StoredLog>(work, fuelLogs, [{ stored, columns }]);
  scheduleRebuild(work, stored.vehicleId, { from: stored.occurredAt, movesReading: false });
  return true;
}

/** The job acts as the business's owner. A business that is being deleted has none. */
async function ownerOf({ services, businessId }: JobRun): Promise<Reader | undefined> {
  const actor = await findOwnerActor(services.database.read, businessId ?? '');
  return actor && readerFor({ services, actor });
}

export const checkPhotosJob: QueuedJob<{ logId: string; photos: ReadablePhoto[] }> = {
  name: 'check-photos',
  attempts: 5,
  // One job runs at a time, so that a driver who asks the reading route waits behind one photo at most.
  atOnce: 1,
  async run({ logId, photos }, run) {
    for (let isDone = false; !isDone;) {
      const reader = await ownerOf(run);
      const log = reader && readsPhotos(reader) && (await findLog(reader, logId));
      if (!reader || !log) return;
      const columns = await readPhotos(reader, log, photos, run.signal);
      // Reading takes seconds, in which the business may have gone or changed hands.
      const owner = await ownerOf(run);
      if (!owner || Object.keys(columns).length === 0) return;
      isDone = await transact(owner, (work) => storeReadings(work, log, columns), {
        lock: log.vehicleId,
        unattended: true,
      });
    }
  },
};

/** The photos that a write brings, and those that were read on a basis that it changes. */
function outdatedBy({ values }: WriteOf<typeof fuelLogs>): ReadablePhoto[] {
  return PHOTOS.filter((photo) => READINGS[photo].basis.some((name) => values[name] !== undefined));
}

export const checkHooks = defineHooks(fuelLogs, {
  inBatches: true,
  async beforeWrite(work, write) {
    const outdated = work.importId ? [] : outdatedBy(write);
    if (outdated.length === 0) return;
    const stored = write.before && (await findLog(work, write.id));
    // A photo that was never read, as one from before an upgrade, is not read for a mere change of date.
    const photos = outdated.filter((photo) => write.photos[photo] ?? stored?.[READINGS[photo].column]);
    if (stored) for (const photo of outdated) write.columns[READINGS[photo].column] = null;
    if (photos.length === 0 || !readsPhotos(work)) return;
    const order = { businessId: work.actor.business.id, payload: { logId: write.id, photos } };
    work.defer(`check-photos:${write.id}`, () => enqueue(work, checkPhotosJob, order));
  },
});
