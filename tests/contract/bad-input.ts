import { expect, test } from 'vitest';
import { ROLES } from '@/domain/roles';
import { isRequired, writableFields, type WriteMode } from '@/schema/fields';
import { wrongValues } from './samples';
import type { Row, Subject } from './world';

export function testBadInput({ resource, world }: Subject) {
  const { api } = world;
  const isInPath = (name: string) => resource.paths?.create?.[0]?.includes(`:${name}`);

  /** Each wrong value of each field, and `null` for a required one. */
  function mistakes(values: Row, mode: WriteMode) {
    return writableFields(resource, ROLES.admin, mode)
      .filter(([name]) => name in values && !isInPath(name))
      .flatMap(([name, field]) => {
        const isNeeded = isRequired(field) && !(field.transient && mode === 'update');
        return [...wrongValues(field), ...(isNeeded ? [null] : [])].map((value) => ({ name, value }));
      });
  }

  /** Optional photos only slow the many calls down. */
  const lighten = (values: Row) =>
    Object.fromEntries(
      Object.entries(values).filter(
        ([name, value]) => !(value instanceof Blob && resource.fields[name]?.optional),
      ),
    );

  test('refuses each wrong or missing value of a new row by name, and stores nothing', async () => {
    const values = await world.sample(resource);
    const before = await world.count(resource);
    for (const { name, value } of [...mistakes(values, 'create'), { name: 'noSuchField', value: 1 }]) {
      const request = world.creation(resource, { ...lighten(values), [name]: value });
      const { status, body } = await api.send('POST', ...request);
      expect([status, body.field], `${name} = ${JSON.stringify(value)}`).toEqual([400, name]);
    }
    expect(await world.count(resource)).toBe(before);
    expect((await api.send('POST', ...world.creation(resource, lighten(values)))).status).toBeLessThan(300);
  });

  test('refuses each wrong value of an update by name, and changes nothing', async () => {
    const row = await world.add(resource);
    const path = world.rowPath(resource, row);
    const values = await world.sample(resource, { mode: 'update' });
    for (const { name, value } of mistakes(values, 'update')) {
      const { status, body } = await api.send('PUT', path, { ...lighten(values), [name]: value });
      expect([status, body.field], `${name} = ${JSON.stringify(value)}`).toEqual([400, name]);
    }
    expect(await api.get(path)).toEqual(row);
  });

  test('takes no read-only value from the body', async () => {
    const derived = Object.entries(resource.fields).filter(([, field]) => field.source);
    const forged = Object.fromEntries(
      [...derived.map(([name]) => name), 'createdBy', 'archived'].map((name) => [name, 'forged']),
    );
    const row = await world.add(resource, {}, forged);
    expect(Object.values(row)).not.toContain('forged');
    expect(row.archived).toBe(false);
  });

  test('answers 404 for an id that names no row', async () => {
    for (const id of ['no-id', crypto.randomUUID()]) {
      expect((await api.send('GET', world.rowPath(resource, { id }))).status).toBe(404);
    }
  });

  for (const names of resource.unique ?? []) {
    test(`refuses a second row with the same ${names.join(' and ')}`, async () => {
      const first = await world.add(resource);
      const twin = {
        ...(await world.sample(resource)),
        ...Object.fromEntries(names.map((name) => [name, first[name]])),
      };
      expect(await api.refusal('POST', ...world.creation(resource, twin))).toEqual([
        409,
        'duplicate',
        names.at(-1),
      ]);
    });
  }

  for (const [name, field] of Object.entries(resource.fields)) {
    if (field.kind !== 'text' || !field.unique) continue;
    test(`refuses a second row with the same ${name}`, async () => {
      const twin = {
        ...(await world.sample(resource)),
        [name]: (await world.add(resource))[name].toUpperCase(),
      };
      expect(await api.refusal('POST', ...world.creation(resource, twin))).toEqual([409, 'duplicate', name]);
    });
  }
}
