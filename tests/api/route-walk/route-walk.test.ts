import { expect, test } from 'vitest';
import { routes } from '@server/catalog';
import { startServer } from '@tests/support/server';
import { CALLERS, clientOf, createWorld, type Expectations, type Who } from './world';

const server = await startServer();
const shared = await createWorld(server);

const files = import.meta.glob<Expectations>('./expectations/*.ts', { eager: true, import: 'expectations' });
const expectations: Expectations = Object.assign({}, ...Object.values(files));

const named = routes.map((route) => ({
  route,
  name: `${route.method} ${route.path.replace('/business/:businessId', 'B')}`,
}));

const usualRefusal = (who: Who) =>
  who === 'anonymous' ? 401 : ['stranger', 'removed'].includes(who) ? 404 : 403;

test('every route has an expectation, and every expectation a route', () => {
  expect(named.map(({ name }) => name).sort()).toEqual(Object.keys(expectations).sort());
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
