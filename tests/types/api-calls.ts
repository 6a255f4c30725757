// `npm run typecheck` checks this file, and nothing runs it. An expected error that goes away is an error too.
import { expectTypeOf } from 'vitest';
import { useApiCall, useApiMutation, useApiQuery, type RouteName } from '@/hooks/use-api';
import type { FuelLog } from '@/resources/fuel-logs';

const queue = useApiQuery('GET ./review', { query: { flag: 'mileageJump', pageSize: 4 } });
expectTypeOf(queue.data).toEqualTypeOf<FuelLog[] | undefined>();
expectTypeOf(queue.answer?.total).toEqualTypeOf<number | undefined>();
// @ts-expect-error The answer has no such field.
void queue.answer?.pages;

// @ts-expect-error No route has this path.
useApiQuery('GET ./reviews', {});
// @ts-expect-error The path is under a business.
useApiQuery('GET /review', {});
// @ts-expect-error The route has another method.
useApiMutation('PUT ./review');
// @ts-expect-error The route has no such parameter.
useApiQuery('GET ./review', { query: { driverId: 'one' } });
// @ts-expect-error The route has no parameters at all.
useApiQuery('GET ./pricing', { query: { page: 1 } });
// @ts-expect-error It is not a flag.
useApiQuery('GET ./review', { query: { flag: 'speeding' } });
// @ts-expect-error The plan is required.
useApiQuery('GET ./subscription/preview', {});

const bind = useApiMutation('PUT ./label/:token');
bind.send({ params: { token: 'one' }, body: { vehicleId: null } }, ({ token }) =>
  expectTypeOf(token).toBeString(),
);
// @ts-expect-error The path's parameter is missing.
bind.send({ body: { vehicleId: null } });
// @ts-expect-error The path's parameter has another name.
bind.send({ params: { id: 'one' }, body: { vehicleId: null } });
// @ts-expect-error The body is missing.
bind.send({ params: { token: 'one' } });
// @ts-expect-error An id is text.
bind.send({ params: { token: 'one' }, body: { vehicleId: 7 } });

// @ts-expect-error The route has no such parameter.
void useApiCall()('GET ./report/fuel/pdf', { query: { decimal: ',' } });

// A path that is not spelled out in its contract would let any text pass for it.
expectTypeOf<
  { [Name in RouteName]: Record<never, never> extends Record<Name, 1> ? Name : never }[RouteName]
>().toBeNever();
