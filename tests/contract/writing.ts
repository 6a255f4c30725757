import { expect, test } from 'vitest';
import { MEMBERS, resourceNamed } from '@/resources/registry';
import { isImportable } from '@/schema/access';
import { uploadFields } from '@/schema/field-kinds';
import { fieldsOfKind, isRequired, writableFields } from '@/schema/fields';
import { templateColumns } from '@/schema/sheet-columns';
import { ROLES } from '@/domain/roles';
import { isAssignment } from '@server/crud/relations';
import { unique } from '@tests/support/company';
import { asReadLater, readBack, type Row, type Subject } from './world';

export function testWriting({ resource, world }: Subject) {
  const { api } = world;

  test('stores every field as it was sent', async () => {
    const values = await world.sample(resource);
    const created = await api.post(...world.creation(resource, values));
    expect(created).toMatchObject({ ...readBack(resource, values), version: 1, archived: false });
    expect(created.label).not.toBe('');
    expect(await api.get(world.rowPath(resource, created))).toEqual(asReadLater(resource, created));
    for (const [name] of uploadFields(resource).filter(([image]) => values[image])) {
      expect((await api.send('GET', created[name])).headers.get('content-type')).toMatch(/^image\/|\/pdf$/);
    }
    for (const [name] of fieldsOfKind(resource, 'reference', 'links')) {
      for (const id of [created[name] ?? []].flat()) expect(created.labels[id], name).toBeTruthy();
    }
  });

  test('updates every field, keeps what is left out, and refuses a stale version', async () => {
    const row = await world.add(resource);
    const path = world.rowPath(resource, row);
    const values = await world.sample(resource, { mode: 'update', side: 'outside' });
    const updated = await api.put(path, { ...values, version: row.version });
    expect(updated).toMatchObject({ ...readBack(resource, values), version: row.version + 1 });

    const asked = Object.entries(values).filter(
      ([name]) => resource.fields[name]?.on === 'update' && resource.fields[name].transient,
    );
    expect(await api.put(path, Object.fromEntries(asked))).toEqual(updated);
    const late = { ...(await world.sample(resource, { mode: 'update' })), version: row.version };
    expect(await api.refusal('PUT', path, late)).toEqual([409, 'stale', 'version']);
    expect(await api.get(path)).toEqual(updated);
  });

  test('keeps who changed what in the history', async () => {
    const row = await world.add(resource);
    const path = world.rowPath(resource, row);
    const admin = resource.root ? world.owner : world.staff.inside.admin;
    const values = await world.sample(resource, { mode: 'update', side: 'outside' });
    await admin.api.put(path, values);

    const history = await api.get(`${path}/history`);
    expect(history).toMatchObject([
      { action: 'updated', actorId: admin.id },
      { action: 'created', actorId: world.owner.id },
    ]);
    const changes = Object.entries(readBack(resource, values))
      .map(([field, to]) => ({ field, from: row[field], to }))
      .filter(({ from, to }) => String(from) !== String(to));
    expect(changes).not.toEqual([]);
    expect(history[0].changes).toEqual(expect.arrayContaining(changes));
  });

  if (!resource.root && resource.access.admin?.delete && !resource.alwaysArchives) {
    test('deletes a row that has no history', async () => {
      const path = world.rowPath(resource, await world.add(resource));
      expect(await api.delete(path)).toEqual({ archived: false });
      expect(await api.refusal('GET', path)).toEqual([404, 'notFound']);
    });
  }

  const needsUpload = uploadFields(resource).some(([, field]) => isRequired(field) && !field.importOptional);
  if (isImportable(resource) && resource.access.admin?.create && !needsUpload) {
    test.for(['csv', 'xlsx'])('exports a row as %s, and imports it back the same', async (format) => {
      const columns = templateColumns(resource, ROLES.admin);
      // A sheet names what a row refers to, so each of those needs a name that no other row has.
      const given: Row = {};
      for (const [name, field] of columns) {
        if (field.kind !== 'reference' && field.kind !== 'links') continue;
        const personName = unique('Ana ').replace(/\d/g, (digit) => 'ghijklmnop'[Number(digit)]);
        const values = { ...field.filter, ...(field.target === MEMBERS && { name: personName }) };
        const { id } = await world.add(resourceNamed(field.target), {}, values);
        given[name] = field.kind === 'links' ? [id] : id;
      }
      const row = await world.add(resource, {}, given);
      const { bytes } = await api.send(
        'GET',
        `${world.base}/export/${resource.name}?id=${row.id}&format=${format}`,
      );
      const file = new File([new Uint8Array(bytes)], `rows.${format}`);
      const send = (options = {}) => api.post(`${world.base}/import/${resource.name}`, { file, ...options });
      expect(await send()).toMatchObject({ imported: 0, duplicates: 1 });

      // The copy takes the row's place. That of a row which cannot be deleted goes on another vehicle.
      const moved: Row = {};
      if (resource.access.admin?.delete) await api.delete(world.rowPath(resource, row));
      else if (given.vehicleId) moved.vehicleId = (await world.add(resourceNamed('vehicles'))).id;
      else return;
      expect(await send(moved)).toMatchObject({ imported: 1, errors: [], warnings: [] });
      const [copy] = await api.get(`${world.listPath(resource)}?sort=-createdAt&pageSize=1`);
      expect(copy.id).not.toBe(row.id);
      expect(copy).toMatchObject({
        ...Object.fromEntries(columns.map(([name]) => [name, row[name]])),
        ...moved,
      });
    });
  }

  for (const [name, field] of writableFields(resource, ROLES.admin, 'create')) {
    if (field.kind !== 'reference') continue;
    const target = resourceNamed(field.target);
    if (!target.access.admin?.delete) continue;
    const onDelete = field.onDelete ?? (isAssignment({ owner: resource, name, field }) ? 'clear' : 'archive');

    test(`deleting what its ${name} refers to does as declared: ${onDelete}`, async () => {
      const referred = await world.add(target, {}, field.filter);
      const row = await world.add(resource, {}, { [name]: referred.id });
      const [path, rowPath] = [world.rowPath(target, referred), world.rowPath(resource, row)];
      if (onDelete === 'refuse') {
        expect(await api.refusal('DELETE', path)).toEqual([409, 'stillInUse']);
        return expect(await api.get(rowPath)).toEqual(row);
      }
      if (onDelete !== 'archive') {
        expect(await api.delete(path)).toEqual({ archived: false });
        const { status, data } = await api.send('GET', rowPath);
        return expect([status, data?.[name]]).toEqual(onDelete === 'clear' ? [200, null] : [404, undefined]);
      }
      expect(await api.delete(path)).toEqual({ archived: true });
      expect((await api.get(rowPath)).labels[referred.id]).toBe(referred.label);
      expect(await api.get(`${world.listPath(target)}?id=${referred.id}`)).toEqual([]);
      expect(await api.get(`${world.listPath(target)}?id=${referred.id}&archived=true`)).toHaveLength(1);
      expect(await api.post(`${path}/restore`)).toMatchObject({ archived: false });
    });
  }
}
