import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { DAY } from '@/domain/calendar';
import { field } from '@/schema/field';
import { defineResource, type Resource } from '@/schema/resource';
import { manage, scope } from '@/schema/scope';
import { pdf, photo } from '@tests/support/photos';
import { emptyStorage } from '@tests/support/storage';

/* The options that no entity of the registry has, on a server that is given two more. */

const access = { admin: manage(scope.business), supervisor: manage(scope.through('vehicleId')) };
const page = { module: 'tires', roles: ['admin', 'supervisor'], icon: 'checklist' } as const;

const permits = defineResource({
  name: 'sample-permits',
  path: 'sample-permit',
  title: ['code'],
  fields: {
    vehicleId: field.reference('vehicles', { onDelete: 'delete' }),
    code: field.text(),
    issuedOn: field.date({ optional: true }),
    fleetId: field.reference('fleets', { optional: true, onDelete: 'clear' }),
    paper: field.file({ optional: true }),
    reason: field.text({ optional: true }),
  },
  unique: [['vehicleId', 'issuedOn', 'code']],
  access,
  fieldAccess: { supervisor: { reads: ['vehicleId', 'code', 'issuedOn', 'paper'] } },
  page,
  list: { columns: ['code'] },
});

const tolls = defineResource({
  name: 'sample-tolls',
  path: 'sample-toll',
  title: ['gate'],
  fields: {
    vehicleId: field.reference('vehicles', { onDelete: 'refuse' }),
    gate: field.text(),
    permitId: field.reference('sample-permits', { optional: true }),
  },
  access,
  page,
  list: { columns: ['gate'] },
});

// The server reads the registry as it loads, and test files share their modules.
vi.resetModules();
afterAll(() => void vi.resetModules());
((await import('@/resources/registry')).resources as Resource[]).push(permits, tolls);

const { untyped } = await import('@server/platform/database/database');
const { openDatabase } = await import('@server/platform/database/dialects');
const { migrate } = await import('@server/platform/database/migrate');
const builders = await import('@server/platform/database/schema-builders');
const { readSettings } = await import('@server/platform/settings');
const storage = await emptyStorage();
afterAll(storage.remove);
const database = await openDatabase(readSettings(storage.settings));
await migrate(database);
const db = untyped(database.write);
await builders.createResourceTable(db, 'samplePermits', {
  vehicleId: '->vehicles',
  code: 'text',
  issuedOn: 'date?',
});
await builders.addFields(db, 'samplePermits', { fleetId: '->fleets?', paper: 'text?', reason: 'text?' });
await builders.createUniqueIndex(db, 'samplePermits', ['vehicleId', 'issuedOn', 'code']);
await builders.createResourceTable(db, 'sampleTolls', {
  vehicleId: '->vehicles',
  gate: 'text',
  permitId: '->samplePermits?',
});
await database.close();

const { origin, services } = await (await import('@tests/support/server')).startServer(storage.settings);
const { createWorld } = await import('@tests/contract/world');
const [world, other] = [await createWorld(origin), await createWorld(origin)];
const { api, base, staff } = world;
const path = (row: object) => world.rowPath(permits, row);

const parts = {
  writing: (await import('@tests/contract/writing')).testWriting,
  'bad input': (await import('@tests/contract/bad-input')).testBadInput,
  lists: (await import('@tests/contract/lists')).testLists,
  isolation: (await import('@tests/contract/isolation')).testIsolation,
};
for (const [name, testPart] of Object.entries(parts))
  for (const resource of [permits, tolls])
    describe(`${resource.name} ${name}`, () => testPart({ resource, world, other }));

describe('a file', () => {
  const send = async (paper: Blob) =>
    api.refusal('POST', world.listPath(permits), { ...(await world.sample(permits)), paper });

  test('is known by its content, and a PDF is only ever downloaded', async () => {
    const image = await world.add(
      permits,
      {},
      { paper: new File([await photo()], 'a.pdf', { type: 'application/pdf' }) },
    );
    expect((await api.send('GET', image.paper)).headers.get('content-type')).toBe('image/jpeg');

    const row = await world.add(permits, {}, { paper: new File([pdf()], 'a.jpg', { type: 'image/jpeg' }) });
    const { headers, bytes } = await staff.inside.supervisor.api.send('GET', row.paper);
    expect(bytes.toString()).toBe(await pdf().text());
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; sandbox",
    });
    for (const outsider of [staff.outside.supervisor, staff.inside.operator, other.owner])
      expect((await outsider.api.send('GET', row.paper)).status).toBe(404);
    expect(await api.put(path(row), row)).toEqual(row);
  });

  test('is refused when it is something else, cut short or too large', async () => {
    for (const paper of [new Blob(['<html>%PDF-1.4 %%EOF']), pdf().slice(0, 60)])
      expect(await send(paper)).toEqual([400, 'notAPdfOrImage', 'paper']);
    expect(await send(new Blob([pdf(), new Uint8Array(10 * 1024 * 1024)]))).toEqual([
      413,
      'fileTooLarge',
      'paper',
    ]);
  });

  test('outlives the sweep, is in the archive and in a backup, and goes with its row', async () => {
    const row = await world.add(permits, {}, { paper: pdf() });
    const id = row.paper.split('/').pop();
    const { storePhoto } = await import('@server/platform/photos/photos');
    const orphan = await storePhoto(services, pdf(), 'paper', 'file');
    const { sweepPhotos } = await import('@server/modules/photos/sweep');
    await sweepPhotos.run({ ...services, now: () => Date.now() + 3 * DAY });
    expect(await services.photos.get(orphan.id)).toBeUndefined();

    const files = unzipSync((await api.send('GET', `${base}/archive`)).bytes);
    expect(Buffer.from(files[`photos/${id}`]).toString()).toBe(await pdf().text());

    const file = join(storage.settings.DATA_DIR, 'backup.tar.gz');
    await (
      await import('@server/platform/backup/write-backup')
    ).writeBackup(services.database, services.photos, file);
    const empty = await emptyStorage();
    const settings = readSettings(empty.settings);
    const restored = await openDatabase(settings);
    const store = (await import('@server/platform/photos/photo-store')).openPhotoStore(settings);
    await (await import('@server/platform/backup/restore-backup')).restoreBackup(restored, store, file);
    expect(String(await store.get(id))).toBe(await pdf().text());
    await restored.close();
    await empty.remove();

    await api.delete(path(row));
    await expect.poll(() => services.photos.get(id)).toBeUndefined();
  });
});

describe('fields that are unique together', () => {
  const duplicate = [409, 'duplicate', 'code'];

  test('hold on update and on restore, and not where one is empty', async () => {
    const first = await world.add(permits, {}, { code: 'AB-1', issuedOn: '2024-01-01' });
    const second = await world.add(permits, {}, { code: 'ab 1', issuedOn: '2024-01-02' });
    expect(await api.refusal('PUT', path(second), { issuedOn: '2024-01-01' })).toEqual(duplicate);
    for (let round = 0; round < 2; round++) await world.add(permits, {}, { code: 'AB-1', issuedOn: null });

    await world.add(tolls, {}, { permitId: first.id });
    expect(await api.delete(path(first))).toEqual({ archived: true });
    await api.put(path(second), { issuedOn: '2024-01-01' });
    expect(await api.refusal('POST', `${path(first)}/restore`)).toEqual(duplicate);
  });

  test('are all named in the refusal', async () => {
    const { vehicleId, issuedOn, code } = await world.add(permits);
    const english = api.with({ 'accept-language': 'en' });
    const { body } = await english.send('POST', world.listPath(permits), { vehicleId, issuedOn, code });
    expect(body.params).toEqual({ fields: 'vehicleId,issuedOn,code' });
    expect(body.message).toMatch(/^Vehicle \+ .+ \+ .+ is already in use\.$/);
  });

  test('hold within an imported file', async () => {
    const { plateNumber } = await world.addVehicle();
    const lines = ['X-1,one', 'x1,two', 'X-2,three'].map((rest) => `${plateNumber},2024-01-15,${rest}`);
    const file = new File([['vehicleId,issuedOn,code,reason', ...lines].join('\n')], 'permits.csv');
    const { body } = await api.send('POST', `${base}/import/sample-permits`, { file, dryRun: true });
    expect(body.data.errors).toMatchObject([{ row: 3, code: 'duplicate', field: 'code' }]);
  });
});

describe('deleting a target', () => {
  test('that is archived takes its rows along, and restoring brings back those alone', async () => {
    const vehicle = await world.addVehicle();
    const vehiclePath = `${base}/vehicle/${vehicle.id}`;
    const [earlier, row] = [
      await world.add(permits, {}, { vehicleId: vehicle.id }),
      await world.add(permits, {}, { vehicleId: vehicle.id }),
    ];
    for (const { id } of [earlier, row]) await world.add(tolls, {}, { permitId: id });
    const plain = await world.add(permits, {}, { vehicleId: vehicle.id });
    await api.delete(path(earlier));
    await world.addFill(vehicle, 1000);
    const archived = () =>
      Promise.all([earlier, row, plain].map(async (one) => (await api.get(path(one))).archived));

    expect(await api.delete(vehiclePath)).toEqual({ archived: true });
    expect(await archived()).toEqual([true, true, true]);
    await api.post(`${vehiclePath}/restore`);
    expect(await archived()).toEqual([true, false, false]);
  });

  test('archives it, with all its rows, when one of them has history', async () => {
    const { id: vehicleId } = await world.addVehicle();
    const [used, plain] = [
      await world.add(permits, {}, { vehicleId }),
      await world.add(permits, {}, { vehicleId }),
    ];
    await world.add(tolls, {}, { permitId: used.id });
    expect(await api.delete(`${base}/vehicle/${vehicleId}`)).toEqual({ archived: true });
    for (const row of [used, plain]) expect((await api.get(path(row))).archived).toBe(true);
  });

  test('that is refused changes nothing', async () => {
    const { id: vehicleId } = await world.addVehicle();
    const row = await world.add(permits, {}, { vehicleId });
    await world.add(tolls, {}, { vehicleId });
    const { body } = await api.send('DELETE', `${base}/vehicle/${vehicleId}`);
    expect(body).toMatchObject({ code: 'stillInUse', params: { entity: 'sample-tolls' } });
    expect(await api.get(path(row))).toEqual(row);
  });
});

test('the history tells a role nothing of the fields that it may not read', async () => {
  const row = await world.add(permits, {}, { reason: 'Secret one' });
  await api.put(path(row), { reason: 'Secret two' });
  const seen = JSON.stringify(await staff.inside.supervisor.api.get(`${path(row)}/history`));
  expect(seen).not.toContain('Secret');
  expect(seen).not.toContain(row.labels[row.fleetId]);
  const [entry] = await api.get(`${path(row)}/history`);
  expect(entry).toMatchObject({ reason: null, changes: [{ field: 'reason', to: 'Secret two' }] });
});
