import type { BaseKey, CustomResponse, DataProvider, MetaQuery } from '@refinedev/core';
import simpleRest from '@refinedev/simple-rest';
import { resourceNamed } from '@/resources/registry';
import type { Resource } from '@/schema/resource';
import type { Values } from '@/schema/row';
import { ApiError } from '@/client/api-error';
import { API_URL, requestBody } from '@/client/request';
import { http, type Answer, type CallOptions } from '@/client/http';
import { listQuery } from './list-query';

/** Keeps a request's URL far below what servers and proxies accept. */
const IDS_PER_REQUEST = 100;

// Refine copies the page's own query string into `meta`, so only what has the right type is taken from it.
function callOptions(meta: MetaQuery | undefined, resource?: string): CallOptions {
  const { blob, signal, onProgress } = (meta ?? {}) as Values;
  return {
    resource,
    blob: blob === true,
    signal: signal instanceof AbortSignal ? signal : undefined,
    onProgress: typeof onProgress === 'function' ? (onProgress as CallOptions['onProgress']) : undefined,
  };
}

function extraQuery(meta: MetaQuery | undefined): object {
  return typeof meta?.query === 'object' ? (meta.query as object) : {};
}

function fileNameIn(disposition: unknown): string | undefined {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(String(disposition))?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/i.exec(String(disposition))?.[1];
}

/** Moves the values that a path such as `vehicle/:vehicleId/fuel-log` names out of the body and into it. */
function fillPath(resource: string, template: string, values: Values): { path: string; body: Values } {
  const taken = new Set<string>();
  const path = template.replace(/:(\w+)/g, (_match, field: string) => {
    if (!values[field]) throw new ApiError(400, { code: 'required', field }, { resource });
    taken.add(field);
    return encodeURIComponent(String(values[field]));
  });
  return { path, body: Object.fromEntries(Object.entries(values).filter(([name]) => !taken.has(name))) };
}

/** The first of a resource's paths for which there are values, or else the first. */
function creationPath({ path, paths }: Resource, values: Values): string {
  const [first = path, ...others] = paths?.create ?? [];
  const fits = (template: string): boolean =>
    [...template.matchAll(/:(\w+)/g)].every(([, name = '']) => values[name]);
  return [first, ...others].find(fits) ?? first;
}

async function unwrap<Data>(call: Promise<{ data: unknown }>): Promise<{ data: Data }> {
  return { data: ((await call).data as Answer<Data>).data };
}

/**
 * The API as Refine's hooks see it, bound to one business so that a form saves where it was opened.
 *
 * `meta` takes `query` (more parameters), `signal` and `onProgress`. For `create` it takes `headers`, and for
 * `custom`, `blob`, which answers `{data: Blob, fileName}`.
 */
export function createDataProvider(
  businessId?: string,
): DataProvider & Required<Pick<DataProvider, 'getMany' | 'custom'>> {
  function baseOf(resource: string): string {
    if (resourceNamed(resource).root) return '';
    if (!businessId) throw new Error(`"${resource}" belongs to a business, and none is selected.`);
    return `/business/${businessId}`;
  }

  function rest(resource: string, meta?: MetaQuery): ReturnType<typeof simpleRest> {
    return simpleRest(baseOf(resource), http(callOptions(meta, resource)));
  }

  function row(resource: string, id: BaseKey): { resource: string; id: string } {
    return { resource: resourceNamed(resource).path, id: encodeURIComponent(id) };
  }

  async function list<Data>(
    resource: string,
    params: URLSearchParams,
    meta?: MetaQuery,
  ): Promise<{ data: Data[]; total: number }> {
    const url = `${baseOf(resource)}/${resourceNamed(resource).path}`;
    const response = await http(callOptions(meta, resource)).get<Answer<Data[]>>(url, { params });
    const { success, ...answer } = response.data;
    return { total: answer.data.length, ...answer };
  }

  return {
    getApiUrl: () => API_URL,

    getList: ({ resource, pagination, sorters, filters, meta }) =>
      list(resource, listQuery({ pagination, sorters, filters, query: extraQuery(meta) }), meta),

    getMany: async <Data>(request: { resource: string; ids: BaseKey[]; meta?: MetaQuery }) => {
      const { resource, ids, meta } = request;
      const data: Data[] = [];
      for (let start = 0; start < ids.length; start += IDS_PER_REQUEST) {
        const id = ids.slice(start, start + IDS_PER_REQUEST);
        const query = { ...extraQuery(meta), id, pageSize: IDS_PER_REQUEST };
        data.push(...(await list<Data>(resource, listQuery({ query }), meta)).data);
      }
      return { data };
    },

    getOne: ({ resource, id, meta }) => unwrap(rest(resource, meta).getOne(row(resource, id))),

    create: async ({ resource, variables, meta }) => {
      const declared = resourceNamed(resource);
      const { path, body } = fillPath(
        resource,
        creationPath(declared, variables as Values),
        variables as Values,
      );
      const headers: unknown = typeof meta?.headers === 'object' ? meta.headers : undefined;
      return unwrap(
        rest(resource, meta).create({ resource: path, variables: requestBody(body), meta: { headers } }),
      );
    },

    update: ({ resource, id, variables, meta }) =>
      unwrap(
        rest(resource, meta).update({
          ...row(resource, id),
          variables: requestBody(variables),
          meta: { method: 'put' },
        }),
      ),

    deleteOne: ({ resource, id, variables, meta }) =>
      unwrap(rest(resource, meta).deleteOne({ ...row(resource, id), variables })),

    custom: async ({ url, method, payload, query, filters, sorters, headers, meta }) => {
      const options = callOptions(meta);
      const response = await http(options).request({
        url,
        method,
        headers,
        params: listQuery({ filters, sorters, query: { ...query, ...extraQuery(meta) } }),
        data: requestBody(payload),
      });
      if (!options.blob) return response.data as CustomResponse<never>;
      return { data: response.data as never, fileName: fileNameIn(response.headers['content-disposition']) };
    },
  };
}
