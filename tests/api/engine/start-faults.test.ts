import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { MEMBERS, resources } from '@/resources/registry';
import { tires } from '@/resources/tires';
import { declarationFaults, declarationWarnings, describeFault } from '@/schema/declaration-faults';
import { field } from '@/schema/field';
import type { Resource } from '@/schema/resource';
import { manage, scope } from '@/schema/scope';
import { buildApp } from '@server/app';
import { routes } from '@server/catalog';
import { resourceRoutes } from '@server/crud/routes';
import { pathFaults, schemaFaults } from '@server/crud/schema-faults';
import { readSettings } from '@server/platform/settings';
import { StartupError } from '@server/platform/startup-error';
import { startServer } from '@tests/support/server';
import { emptyStorage } from '@tests/support/storage';

const server = await startServer();

function fines({ fields, ...parts }: Partial<Resource>): Resource {
  return {
    name: 'sample-fines',
    path: 'sample-fine',
    title: ['code'],
    fields: { code: field.text(), vehicleId: field.reference('vehicles'), ...fields },
    access: { admin: manage(scope.business) },
    page: { module: 'sample-fines', roles: ['admin'], icon: 'checklist' },
    list: { columns: ['code'] },
    ...parts,
  };
}

const faultsOf = (resource: Resource) =>
  declarationFaults({ resources: [...resources, resource], members: MEMBERS }).map(describeFault);

test('a sound declaration has no fault', () => expect(faultsOf(fines({}))).toEqual([]));

test('a role that must fill a reference to rows that it cannot list gets a warning', () => {
  const warningsOf = (fields: Resource['fields']) => {
    const resource = fines({ fields, access: { operator: manage(scope.through('vehicleId')) } });
    return declarationWarnings({ resources: [...resources, resource], members: MEMBERS }).map(describeFault);
  };
  expect(warningsOf({ tireId: field.reference('tires') })).toEqual([
    'Resource "sample-fines", "tireId": the operator must fill it, but may not read "tires". Grant that, or make it optional.',
  ]);
  expect(
    warningsOf({ tireId: field.reference('tires', { optional: true }), userId: field.reference('users') }),
  ).toEqual([]);
});

const admin = (grants: Resource['access']['admin']) => ({ access: { admin: grants } });

test.each<[string, string, Partial<Resource>]>([
  ['carId', 'use one of businesses, fuel-logs', { fields: { carId: field.reference('no-such-cars') } }],
  [
    'userId',
    'Name a field of "users"',
    { fields: { userId: field.reference('users', { filter: { rank: 1 } }) } },
  ],
  [
    'tireIds',
    'Name an optional reference',
    { fields: { tireIds: field.links('tires', { inverseOf: 'vehicleId' }) } },
  ],
  ['fleetId', 'Make it optional', { fields: { fleetId: field.reference('fleets', { onDelete: 'clear' }) } }],
  ['paper', 'unique cannot use it', { fields: { paper: field.file() }, unique: [['code', 'paper']] }],
  ['version', 'Rename the field', { fields: { version: field.integer() } }],
  ['paid_on', 'camel case', { fields: { paid_on: field.date() } }],
  ['points', 'min is above max', { fields: { points: field.integer({ min: 5, max: 1 }) } }],
  ['points', 'Give one that passes', { fields: { points: field.integer({ max: 1, default: 2 }) } }],
  ['level', 'List each once', { fields: { level: field.choice(['low', 'low']) } }],
  ['speed', 'Set kindField', { fields: { speed: field.integer({ only: 'speeding' }) } }],
  ['vehicleId', 'title cannot use it', { title: ['vehicleId'] }],
  ['code', 'of kind date', { list: { columns: [], period: 'code' } }],
  ['code', 'scope.through needs a reference', admin(manage(scope.through('code')))],
  ['vehicleId', 'links to "users"', admin(manage(scope.mine('vehicleId')))],
  ['code', 'needs a stored choice', admin(manage(scope.where('code', 'A')))],
  [
    'parentId',
    'circle',
    { fields: { parentId: field.reference('sample-fines') }, ...admin(manage(scope.through('parentId'))) },
  ],
  ['page.roles', 'Grant "read"', admin({ create: scope.business })],
  ['path', '"tires" has the same', { path: 'tire' }],
  ['path', 'no slash at either end', { path: '/fine' }],
  [
    'tireId',
    'the operator may not read "tires"',
    {
      fields: { tireId: field.reference('tires') },
      access: { admin: manage(scope.business), operator: { read: scope.through('tireId') } },
    },
  ],
])('a mistake in %s is named with its fix: %s', (name, fix, parts) => {
  const faults = faultsOf(fines(parts));
  expect(faults).toEqual([expect.stringContaining(`Resource "sample-fines", "${name}": `)]);
  expect(faults[0]).toContain(fix);
});

test('a path that a module already answers is named', () => {
  const [fault] = pathFaults([...resourceRoutes(fines({ path: 'invitation' }), []), ...routes]);
  expect(fault).toMatchObject({ resource: 'sample-fines', field: 'path' });
});

test('a declaration that the tables cannot hold is named with the column that it needs', async () => {
  const fields = {
    noSuchColumn: field.text({ optional: true }),
    cost: field.text(),
    brand: field.text({ optional: true }),
    position: field.text({ unique: true }),
    userIds: field.links('users', { table: 'tireUsers' }),
  };
  const faults = await schemaFaults(server.db, [{ ...tires, fields }, fines({})]);
  expect(faults.map(describeFault)).toEqual([
    expect.stringMatching(/"tires", "noSuchColumn": it has no column.* noSuchColumn: 'text\?'/),
    expect.stringMatching(/"tires", "cost": its column is (bigint|int8)/),
    expect.stringMatching(/"tires", "brand": it may be empty/),
    expect.stringMatching(/"tires", "position": .*positionKey/),
    expect.stringMatching(/"tires", "userIds": .*createLinkTable/),
    expect.stringMatching(/"sample-fines", "name": .*createResourceTable/),
  ]);
});

test('a missing column stops the start with one line', async () => {
  const storage = await emptyStorage();
  onTestFinished(storage.remove);
  const settings = readSettings({ ...storage.settings, LOG_LEVEL: 'error' });
  const { http, services } = await buildApp(settings);
  await sql`alter table tires drop column cost`.execute(services.database.write);
  await http.close();

  const error = await buildApp(settings).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StartupError);
  expect(error.message).toBe(
    `Resource "tires", "cost": it has no column. Write a migration that makes it cost: 'quantity?'.`,
  );
});
