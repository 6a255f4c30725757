import * as z from 'zod';
import { can, scopeFor } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import { hasSums } from '@/schema/sums';
import type { Actor } from '@server/platform/actor';
import { memberRoute, param, type Call, type Route } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { historyEntryValidator, readHistory } from './audit';
import { changeRoutes } from './change/change-routes';
import { basicRowValidator, bodyValidator, rowValidator, withTotal } from './contracts';
import { deleteRow, restoreRows } from './delete';
import { hooksOf, type ResourceHooks } from './hooks';
import { listBasicRows, listRows } from './list';
import { basicSwitches, listValidator, pageParameters } from './list-parameters';
import { sumsRoute } from './list-sums';
import { authoriseRow, getRow } from './read';
import { readerFor } from './reader';
import { createRow, updateRow, writtenRow } from './service';
import { transact } from './work';

type AllHooks = readonly ResourceHooks[];

/** What the routes of one action on one resource have in common. */
export function actionOn(
  resource: Resource,
  action: string,
): { resource: string; permits(actor: Actor): boolean } {
  return { resource: resource.name, permits: (actor) => can(resource, actor, action) };
}

function listRoute(resource: Resource, allHooks: AllHooks): Route {
  const hooks = hooksOf({ hooks: allHooks }, resource);
  return memberRoute({
    method: 'GET',
    path: `/${resource.path}`,
    summary: `List ${resource.name}`,
    resource: resource.name,
    // The module is checked further in, since it does not close the lists that pickers use.
    permits: (actor) => scopeFor(resource, actor.role, 'read') !== undefined,
    query: listValidator(resource, hooks),
    response: z.array(z.union([rowValidator(resource), basicRowValidator])),
    beside: {
      ...withTotal,
      ...Object.fromEntries(hooks.flatMap(({ summary }) => Object.entries(summary?.shape ?? {}))),
    },
    async handle(call) {
      const isBasic = basicSwitches(resource).some((name) => call.query[name] === true);
      return { ...(await (isBasic ? listBasicRows : listRows)(readerFor(call), resource, call.query)) };
    },
  });
}

function createRoute(resource: Resource, path: string, hooks: AllHooks): Route {
  const pathFields = [...path.matchAll(/:(\w+)/g)].map(([, name = '']) => name);
  const fields = Object.entries(bodyValidator(resource, 'create', hooks).shape);
  return memberRoute({
    method: 'POST',
    path: `/${path}`,
    summary: `Create a row of ${resource.name}`,
    ...actionOn(resource, 'create'),
    body: z.object(Object.fromEntries(fields.filter(([name]) => !pathFields.includes(name)))),
    bodyCheckedByEngine: true,
    idempotent: true,
    response: rowValidator(resource),
    async handle(call) {
      const fromPath = Object.fromEntries(pathFields.map((name) => [name, param(call, name)]));
      try {
        return { data: await createRow(call, resource, { ...call.body, ...fromPath }, call.remember) };
      } catch (error) {
        const isPathAtFault = error instanceof Refusal && pathFields.includes(error.problem.field ?? '');
        throw isPathAtFault ? new Refusal({ code: 'notFound', field: error.problem.field }) : error;
      }
    },
  });
}

function rowRoutes(resource: Resource, hooks: AllHooks): Route[] {
  const path = resource.root ? '' : `/${resource.path}/:id`;
  const idOf = (call: Pick<Call, 'params'>): string => param(call, resource.root ? 'businessId' : 'id');
  const response = rowValidator(resource);
  const subject = `a row of ${resource.name}`;
  return [
    memberRoute({
      method: 'GET',
      path,
      summary: `Read ${subject}`,
      ...actionOn(resource, 'read'),
      response,
      handle: async (call) => ({ data: await getRow(readerFor(call), resource, idOf(call)) }),
    }),
    memberRoute({
      method: 'GET',
      path: `${path}/history`,
      summary: `Read the history of ${subject}`,
      ...actionOn(resource, 'history'),
      query: z.object(pageParameters),
      response: z.array(historyEntryValidator),
      beside: withTotal,
      handle: async (call) => ({ ...(await readHistory(readerFor(call), resource, idOf(call), call.query)) }),
    }),
    memberRoute({
      method: 'PUT',
      path,
      summary: `Update ${subject}`,
      ...actionOn(resource, 'update'),
      body: bodyValidator(resource, 'update', hooks),
      bodyCheckedByEngine: true,
      response,
      handle: async (call) => ({ data: await updateRow(call, resource, idOf(call), call.body) }),
    }),
    memberRoute({
      method: 'POST',
      path: `${path}/restore`,
      summary: `Restore an archived row of ${resource.name}`,
      ...actionOn(resource, 'delete'),
      response,
      handle: (call) =>
        transact(call, async (work) => {
          await restoreRows(work, resource, [await authoriseRow(work, resource, 'delete', idOf(call))]);
          return { data: await writtenRow(work, resource, idOf(call)) };
        }),
    }),
  ];
}

function deleteRoute(resource: Resource): Route {
  return memberRoute({
    method: 'DELETE',
    path: `/${resource.path}/:id`,
    summary: `Delete a row of ${resource.name}, or archive it if it has history`,
    ...actionOn(resource, 'delete'),
    response: z.object({ archived: z.boolean() }),
    handle: async (call) => ({
      data: await transact(call, (work) => deleteRow(work, resource, param(call, 'id'))),
    }),
  });
}

/** The routes that a declaration gets. Listing, creating and deleting businesses happen outside any one of them. */
export function resourceRoutes(resource: Resource, hooks: AllHooks): Route[] {
  if (resource.root) return rowRoutes(resource, hooks);
  return [
    listRoute(resource, hooks),
    ...(hasSums(resource) ? [sumsRoute(resource, hooks)] : []),
    ...(resource.paths?.create ?? [resource.path]).map((path) => createRoute(resource, path, hooks)),
    ...rowRoutes(resource, hooks),
    deleteRoute(resource),
    ...changeRoutes(resource, hooks),
  ];
}
