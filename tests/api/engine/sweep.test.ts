import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/domain/calendar';
import { sweepPhotos } from '@server/modules/photos/sweep';
import { openDatabase } from '@server/platform/database/dialects';
import { migrate } from '@server/platform/database/migrate';
import { newId } from '@server/platform/ids';
import { photoKey } from '@server/platform/photos/photo-store';
import { photoIdOf, recordPhoto, storePhoto } from '@server/platform/photos/photos';
import { readSettings } from '@server/platform/settings';
import { createCompany, signUp } from '@tests/support/company';
import { photo } from '@tests/support/photos';
import { startServer } from '@tests/support/server';
import { emptyStorage } from '@tests/support/storage';
import { storedPhotoIds } from '@tests/support/stored-files';

const { origin, services, db, runJobs } = await startServer();
const { photos, settings } = services;

const inDays = (days: number) => ({ ...services, now: () => Date.now() + days * DAY });
const rowIds = async () => (await db.selectFrom('photos').select('id').execute()).map(({ id }) => id).sort();
const store = async () => storePhoto(services, await photo(), 'billImage', 'photo');

test('the daily job removes an old file without a row and a cut one, and no other', async () => {
  const { addFill, addVehicle } = await createCompany(origin);
  const log = await addFill(await addVehicle(), 1000);
  const [orphan, underWay] = [await store(), await store()];
  const kept = [photoKey(photoIdOf(log.billImage)), 'photos/notes.txt', `photos/mine/${newId()}.jpg`];
  const swept = [photoKey(orphan.id), `${kept[0]}.${newId()}.partial`];
  const longAgo = new Date(Date.now() - 3 * DAY);
  for (const key of [...kept, ...swept]) {
    if (!(await photos.files.get(key))) await photos.files.put(key, Buffer.from('x'));
    await utimes(join(settings.DATA_DIR, key), longAgo, longAgo);
  }

  await runJobs();
  for (const key of [...kept, photoKey(underWay.id)]) expect(await photos.files.get(key), key).toBeDefined();
  for (const key of swept) expect(await photos.files.get(key), key).toBeUndefined();
  for (const key of kept.slice(1)) await photos.files.remove(key);
});

test('a photo stays while its row, its history or its account names it', async () => {
  const { api, base, business, addFill, addVehicle, addMember } = await createCompany(origin);
  const log = await addFill(await addVehicle({ panelImage: await photo() }), 1000);
  await api.put(`${base}/vehicle/fuel-log/${log.id}`, { billImage: await photo(), reason: 'Blurred' });
  await api.put(base, { image: await photo() });
  await addMember(3, { profilePicture: await photo() });
  for (let round = 0; round < 2; round++) await api.put('/account', { profilePicture: await photo() });
  const loner = await signUp(origin);
  const replaced = await loner.api.put('/account', { profilePicture: await photo() });
  await loner.api.put('/account', { profilePicture: await photo() });

  const orphans = [photoIdOf(replaced.profile_picture_url)];
  for (const rowId of [log.id, newId()]) {
    const unnamed = await store();
    const owner = { businessId: business.id, resource: 'fuel-logs', rowId };
    await recordPhoto(services.database.write, unnamed, owner, Date.now());
    orphans.push(unnamed.id);
  }
  const all = await rowIds();
  expect(all).toEqual(expect.arrayContaining(orphans));

  await sweepPhotos.run(inDays(1));
  expect(await rowIds()).toEqual(all);
  await Promise.all([sweepPhotos.run(inDays(3)), sweepPhotos.run(inDays(3))]);
  expect(await rowIds()).toEqual(all.filter((id) => !orphans.includes(id)));
  expect(await storedPhotoIds(settings.DATA_DIR)).toEqual(await rowIds());
});

test('a write that stood still until its photo could be swept is refused', async () => {
  const owner = { businessId: null, resource: 'users', rowId: newId() };
  const recording = recordPhoto(services.database.write, await store(), owner, Date.now() + 2 * DAY);
  await expect(recording).rejects.toThrow('storageUnavailable');
});

test('no file is swept from a store that two databases have used, until one mark is deleted', async () => {
  const storage = await emptyStorage();
  const database = await openDatabase(readSettings(storage.settings));
  onTestFinished(() => database.close().then(storage.remove));
  await migrate(database);
  await sweepPhotos.run(services);
  const marks = async () => {
    const keys = [];
    for await (const files of photos.files.list('photos/databases'))
      keys.push(...files.map(({ key }) => key));
    return keys;
  };
  const [own] = await marks();
  const orphan = await store();
  const before = await storedPhotoIds(settings.DATA_DIR);

  await sweepPhotos.run({ ...inDays(3), database });
  await sweepPhotos.run(inDays(3));
  expect(await storedPhotoIds(settings.DATA_DIR)).toEqual(before);

  for (const key of await marks()) if (key !== own) await photos.files.remove(key);
  await sweepPhotos.run(inDays(3));
  expect(await photos.get(orphan.id)).toBeUndefined();
});
