import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { DAY, HOUR } from '@/domain/calendar';
import { groupBy } from '@/domain/group-by';
import type { Job } from '@server/platform/jobs';
import { MEGABYTE, storageQuota } from '@server/platform/photos/photos';
import type { Services } from '@server/platform/services';
import { recordUse } from '@server/platform/throttle';

const ROWS_A_BATCH = 1000;

async function bytesByBusiness({ database }: Services, signal?: AbortSignal): Promise<Map<string, number>> {
  const photos = database.read.selectFrom('photos').select(['id', 'businessId', 'size']).orderBy('id');
  const bytes = new Map<string, number>();
  for (let last: string | undefined = ''; last !== undefined && !signal?.aborted; await yieldToRequests()) {
    const batch: { id: string; businessId: string | null; size: number }[] = await photos
      .where('id', '>', last)
      .limit(ROWS_A_BATCH)
      .execute();
    for (const { businessId, size } of batch)
      if (businessId) bytes.set(businessId, (bytes.get(businessId) ?? 0) + size);
    last = batch.at(-1)?.id;
  }
  return bytes;
}

/**
 * Finds the accounts whose businesses together hold `MAX_PHOTO_MB`, and closes their storage until the next run.
 * Adding up the sizes at each upload would be too slow, and the daily quota bounds what gets in between two runs.
 */
export const weighPhotos: Job = {
  name: 'weigh-photos',
  every: DAY,
  async run(services, signal) {
    const bytes = await bytesByBusiness(services, signal);
    const owners = services.database.read.selectFrom('users').where('owner', '=', 1);
    const memberships = await owners.select(['id', 'businessId']).execute();
    for (const [accountId, owned] of groupBy(memberships, ({ id }) => id)) {
      const total = owned.reduce((sum, { businessId }) => sum + (bytes.get(businessId) ?? 0), 0);
      const megabytes = Math.floor(total / MEGABYTE);
      if (megabytes < services.settings.MAX_PHOTO_MB) continue;
      services.log.warn({ accountId, megabytes }, 'The businesses of an account have reached MAX_PHOTO_MB');
      for (const { businessId } of owned)
        await recordUse(services, storageQuota(services, businessId), megabytes, DAY + HOUR);
    }
  },
};
