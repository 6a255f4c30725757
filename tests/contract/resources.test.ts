import { describe, expect, test } from 'vitest';
import { resources } from '@/resources/registry';
import { schemaFaults } from '@server/crud/schema-faults';
import { startServer } from '@tests/support/server';
import { testBadInput } from './bad-input';
import { testIsolation } from './isolation';
import { testLists } from './lists';
import { testLive } from './live';
import { testRights } from './rights';
import { testSecrecy } from './secrecy';
import { testWords } from './words';
import { createWorld } from './world';
import { testWriting } from './writing';

const server = await startServer();
const world = await createWorld(server.origin);
const other = await createWorld(server.origin);

// One resource alone: npx vitest run tests/contract -t '^tires '
for (const resource of resources) {
  describe(resource.name, () => {
    const subject = { resource, world, other };
    test('fits the migrated schema', async () =>
      expect(await schemaFaults(server.db, [resource])).toEqual([]));
    describe('writing', () => testWriting(subject));
    describe('bad input', () => testBadInput(subject));
    describe('lists', () => testLists(subject));
    describe('isolation', () => testIsolation(subject));
    describe('locales', () => testWords(subject));
    // A new business has no staff and no listeners. Rights in one are tested with the businesses module.
    if (resource.root) return;
    describe('roles', () => testRights(subject));
    describe('secrecy', () => testSecrecy(subject));
    describe('live', () => testLive(subject));
  });
}
