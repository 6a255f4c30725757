import { expect, test } from 'vitest';
import { ROLE_NAMES } from '@/domain/roles';
import { connect } from '@tests/support/socket';
import { covers } from './scope-model';
import type { Subject } from './world';

export function testLive({ resource, world, other }: Subject) {
  test.each(['inside', 'outside'] as const)(
    'announces a row %s a scope to those who may read it, and to nobody else',
    async (side) => {
      const members = await Promise.all(
        ROLE_NAMES.map((role) => connect(world.origin, world.staff.inside[role])),
      );
      const stranger = await connect(world.origin, other.owner);
      for (const member of members) await member.join(world.business.id);
      await stranger.join(other.business.id);

      const row = await world.add(resource, { side });
      const path = world.rowPath(resource, row);
      const types = ['created', 'updated'];
      await world.api.put(path, await world.sample(resource, { mode: 'update', side }));
      const readers = await Promise.all(ROLE_NAMES.map((role) => covers(world, resource, role, 'read', row)));
      if (resource.access.admin?.delete) {
        await world.api.delete(path);
        types.push('deleted');
      }

      for (const [index, member] of members.entries()) {
        const heard = (await member.drain()).filter(
          (message) => message.resource === resource.name && message.ids?.includes(row.id),
        );
        expect([...new Set(heard.map(({ type }) => type))], ROLE_NAMES[index]).toEqual(
          readers[index] ? types : [],
        );
        for (const message of heard)
          expect(Object.keys(message).sort()).toEqual(['businessId', 'ids', 'resource', 'type']);
      }
      expect(await stranger.drain()).toEqual([]);
    },
  );
}
