import { expect, test } from 'vitest';
import { resources } from '@/resources/registry';
import { hooks, routes } from '@server/catalog';
import { resourceRoutes } from '@server/crud/routes';
import { startServer } from '@tests/support/server';
import { CALLERS, clientOf, createWorld, type Expectations, type Who } from './world';

const server = await startServer({ PHOTO_READING: 'on' });
const shared = await createWorld(server);

const files = import.meta.glob<Expectations>('./expectations/*.ts', { eager: true, import: 'expectations' });
const expectations: Expectations = Object.assign({}, ...Object.values(files));

const nameOf = ({ method, path }) => `${method} ${path.replace('/business/:businessId', 'B')}`;
const named = routes.map((route) => ({ route, name: nameOf(route) }));

/**
 * The routes that the engine makes from a declaration need no written expectation, since the contract suite tries
 * them with every role and scope. Any other route needs one, whatever its path.
 */
const declared = resources
  .filter(({ root }) => !root)
  .flatMap((resource) =>
    resourceRoutes(resource, hooks).map((route) => ({ resource, route, name: nameOf(route) })),
  );

const usualRefusal = (who: Who) =>
  who === 'anonymous' ? 401 : ['stranger', 'removed'].includes(who) ? 404 : 403;

test('every route written by hand has an expectation, and every expectation a route', () => {
  const known = new Set([...Object.keys(expectations), ...declared.map(({ name }) => name)]);
  expect(named.map(({ name }) => name).sort()).toEqual([...known].sort());
});

test.each(declared)('$name refuses whoever its declaration leaves out', async ({ resource, route }) => {
  const path = route.path.replace(':businessId', shared.business.id).replace(/:\w+/g, crypto.randomUUID());
  const members = (['accountant', 'operator', 'supervisor'] as const).filter(
    (role) => !resource.access[role],
  );
  for (const who of ['anonymous', 'stranger', 'removed', ...members] as const) {
    const { status } = await clientOf(shared, who).send(route.method, path);
    expect({ who, status }).toEqual({ who, status: usualRefusal(who) });
  }
});

test.each(named.filter(({ name }) => name in expectations))('$name', async ({ route, name }) => {
  const { allowed, refused, attempt, spoils } = expectations[name];
  const outcomes: Record<string, unknown> = {};
  const expected: Record<string, unknown> = {};
  for (const who of CALLERS) {
    const world = spoils && allowed.includes(who) ? await createWorld(server) : shared;
    const { params, query, body } =
      (await attempt?.(world, who === 'anonymous' ? undefined : world[who])) ?? {};
    const values: Record<string, string> = { businessId: world.business.id, ...params };
    const path = route.path.replace(
      /:(\w+)/g,
      (_match, parameter) => values[parameter] ?? `missing-${parameter}`,
    );
    const answer = await clientOf(world, who).send(route.method, query ? `${path}?${query}` : path, body);
    outcomes[who] = answer.status < 400 ? 'allowed' : answer.status;
    expected[who] = allowed.includes(who) ? 'allowed' : (refused?.[who] ?? usualRefusal(who));
  }
  expect(outcomes).toEqual(expected);
});
