import * as z from 'zod';
import { LIMITS } from '@/domain/limits';
import { can } from '@/schema/access';
import { idValidator } from '@/schema/field-validator';
import type { Resource } from '@/schema/resource';
import { problemValidator } from '@server/crud/contracts';
import { hooksOf, type ResourceHooks } from '@server/crud/hooks';
import { filterShape } from '@server/crud/list-parameters';
import type { Actor } from '@server/platform/actor';
import { memberRoute, type Route } from '@server/platform/http/route';
import { changeRows, countChange } from './change-rows';

const namedRow = z.object({
  id: z.string(),
  label: z.string(),
  belongsTo: z.string().optional().describe('Where the label is a date, that of its first reference.'),
});

export const rowChangeValidator = namedRow.extend({
  changes: z.array(z.object({ field: z.string(), from: z.unknown(), to: z.unknown() })),
  labels: z.record(z.string(), z.string()),
  units: z.record(z.string(), z.unknown()),
});

const values = z
  .record(z.string(), z.unknown())
  .describe('As in a PUT, with the reason where one is asked for.');
const rows = z.array(z.object({ id: idValidator(), version: z.int() })).max(LIMITS.changedRows);
const result = z.object({
  changed: z.int(),
  unchanged: z.int(),
  refused: z.array(namedRow.extend({ problem: problemValidator })),
});

/** The routes that change many rows of a declaration. */
export function changeRoutes(resource: Resource, hooks: readonly ResourceHooks[]): Route[] {
  const shared = {
    method: 'POST',
    resource: resource.name,
    permits: (actor: Actor) => can(resource, actor, 'update') && can(resource, actor, 'read'),
  } as const;
  return [
    memberRoute({
      ...shared,
      path: `/change/${resource.name}/count`,
      summary: `Count the ${resource.name} of a filter that some values would change. Nothing is stored`,
      query: z.object(filterShape(resource, hooksOf({ hooks }, resource))),
      body: z.object({ values }),
      response: result.extend({ rows, samples: z.array(rowChangeValidator) }),
      handle: async (call) => ({ data: await countChange(call, resource, call.query, call.body.values) }),
    }),
    memberRoute({
      ...shared,
      path: `/change/${resource.name}`,
      summary: `Give the same values to the ${resource.name} that a count named`,
      body: z.object({ values, rows }),
      response: result,
      handle: async (call) => ({ data: await changeRows(call, resource, call.body.rows, call.body.values) }),
    }),
  ];
}
