import { afterAll, expect, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { sweepPhotos } from '@server/modules/photos/sweep';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { openPhotoStore, photoKey } from '@server/platform/photos/photo-store';
import { photoIdOf } from '@server/platform/photos/photos';
import { startBucketService } from '@tests/support/bucket';
import { createCompany, PASSWORD } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const service = await startBucketService();
afterAll(service.stop);
const { origin, services } = await startServer(await service.emptyBucket());
const { photos, settings } = services;

async function storedKeys() {
  const keys = [];
  for await (const files of photos.files.list('photos')) keys.push(...files.map(({ key }) => key));
  return keys.filter((key) => key.endsWith('.jpg')).sort();
}

test('the sweep goes through every page of a bucket, and deleting a business empties it', async () => {
  const { api, base, addVehicle, addFill } = await createCompany(origin);
  const log = await addFill(await addVehicle(), 1000);
  const named = [log.panelImage, log.billImage].map((url) => photoKey(photoIdOf(url))).sort();
  const orphans = Array.from({ length: 1010 }, newId);
  for (const ids of chunksOf(orphans, 20))
    await Promise.all(ids.map((id) => photos.put(id, Buffer.from(id))));

  await sweepPhotos.run({ ...services, now: () => Date.now() + DAY });
  expect(await storedKeys()).toEqual([...named, ...orphans.map(photoKey)].sort());
  await sweepPhotos.run({ ...services, now: () => Date.now() + 3 * DAY });
  expect(await storedKeys()).toEqual(named);

  await api.delete(base, { currentPassword: PASSWORD });
  expect(await storedKeys()).toEqual([]);
});

test('a photo that is not there is told from a bucket that is not there', async () => {
  expect(await photos.get(newId())).toBeUndefined();
  const mistyped = openPhotoStore({ ...settings, S3_URL: `${settings.S3_URL}x` });
  await expect(mistyped.get(newId())).rejects.toThrow('NoSuchBucket');
});
