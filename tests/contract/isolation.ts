import { expect, test } from 'vitest';
import { uploadFields } from '@/schema/field-kinds';
import { fieldsOfKind } from '@/schema/fields';
import { Client } from '@tests/support/client';
import type { Subject } from './world';

export function testIsolation({ resource, world, other }: Subject) {
  test('keeps a row from other businesses, and from anyone not signed in', async () => {
    const row = await world.add(resource);
    const body = await other.sample(resource, { mode: 'update' });
    const callers = [
      [other.api, world.rowPath(resource, row), [404]],
      // Under the stranger's own business, an action that nobody has is refused before the row is looked for.
      [other.api, other.rowPath(resource, row), resource.access.admin?.delete ? [404] : [403, 404]],
      [new Client(world.origin), world.rowPath(resource, row), [401]],
    ] as const;
    for (const [api, path, statuses] of callers) {
      const attempts = [
        ['GET', path],
        ['GET', `${path}/history`],
        ['PUT', path, body],
        ['POST', `${path}/restore`],
        ['DELETE', path],
      ] as const;
      for (const [method, target, sent] of attempts) {
        expect(statuses, `${method} ${target}`).toContain((await api.send(method, target, sent)).status);
      }
      for (const [name] of uploadFields(resource).filter(([image]) => row[image])) {
        expect([401, 404], name).toContain((await api.send('GET', row[name])).status);
      }
    }
    expect(await other.api.get(`${other.listPath(resource)}?id=${row.id}`)).toEqual([]);
    expect(await world.api.get(world.rowPath(resource, row))).toEqual(row);
  });

  if (resource.root) return;

  test('lets no row be created in another business, or point into one', async () => {
    const [own, foreign] = [await world.sample(resource), await other.sample(resource)];
    const before = await world.count(resource);
    expect((await other.api.send('POST', ...world.creation(resource, own))).status).toBe(404);
    for (const [name] of fieldsOfKind(resource, 'reference', 'links').filter(
      ([pointer]) => foreign[pointer]?.length,
    )) {
      const { body } = await world.api.send(
        'POST',
        ...world.creation(resource, { ...own, [name]: foreign[name] }),
      );
      expect(body).toMatchObject({
        code: expect.stringMatching(/^(invalidReference|notFound)$/),
        field: name,
      });
    }
    expect(await world.count(resource)).toBe(before);
  });
}
