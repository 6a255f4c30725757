import {
  useCustom,
  useCustomMutation,
  useDataProvider,
  useInvalidate,
  useSubscription,
  type CrudFilter,
  type CrudSort,
  type DataProvider,
} from '@refinedev/core';
import type { UseQueryOptions, UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { ApiError } from '@/client/api-error';
import type { CallOptions } from '@/client/http';
import type { Api } from '@server/api';
import { useOptionalBusiness } from './business-context';
import { useIdempotencyKey } from './use-idempotency-key';

/** A method and a path, such as `GET ./review`. A path that starts with `.` is under the selected business. */
export type RouteName = keyof Api;
export type AnswerOf<Name extends RouteName> = Api[Name]['answer'];
export type DataOf<Name extends RouteName> = AnswerOf<Name>['data'];
export type QueryOf<Name extends RouteName> = Api[Name]['query'];
export type BodyOf<Name extends RouteName> = Api[Name]['body'];

type ParamsIn<Path> = Path extends `${infer Segment}/${infer Rest}`
  ? ParamsIn<Segment> | ParamsIn<Rest>
  : Path extends `${':' | '*'}${infer Name}`
    ? Name
    : never;

/** A part of a request, which can be left out when nothing in it is required. */
type Part<Key extends string, Value> =
  Record<never, never> extends Value ? Partial<Record<Key, Value>> : Record<Key, Value>;

export type RequestOf<Name extends RouteName> = Name extends unknown
  ? Part<'params', Record<ParamsIn<Name>, string>> &
      Part<'query', QueryOf<Name>> &
      Part<'body', BodyOf<Name>> & {
        /** In place of the selected business. */
        businessId?: string;
      }
  : never;

interface AnyRequest {
  params?: Record<string, string>;
  query?: object;
  body?: object;
  businessId?: string;
}

interface Target {
  url: string;
  method: 'get' | 'post' | 'put' | 'delete';
}

function useTarget(): (name: RouteName, request: AnyRequest) => Target {
  const selectedId = useOptionalBusiness()?.id;
  return (name, { params = {}, businessId = selectedId }) => {
    const [method = '', path = ''] = name.split(' ');
    if (path.startsWith('.') && !businessId)
      throw new Error(`"${name}" needs a business, and none is selected.`);
    const url = path
      .replace(/([:*])(\w+)/g, (_match, mark: string, param: string) =>
        mark === '*' ? String(params[param]) : encodeURIComponent(String(params[param])),
      )
      .replace(/^\./, `/business/${businessId}`);
    return { url, method: method.toLowerCase() as Target['method'] };
  };
}

type QueryOptions<Answer> = Omit<
  UseQueryOptions<Answer, ApiError>,
  'queryKey' | 'queryFn' | 'select' | 'enabled'
> & {
  enabled?: boolean;
  /** A list's filters, for a route that takes them. */
  filters?: CrudFilter[];
  /** The resources whose changes, as the socket reports them, have it read again. Fixed when it mounts. */
  live?: readonly string[];
  /** A resource whose lists it is cached with, so that whatever invalidates them invalidates it. */
  cachedWith?: string;
  /** Anything whose change has it read again. */
  revision?: unknown;
  /** Shows a failure in a toast. Otherwise the caller shows `error`. */
  toastErrors?: boolean;
};

export interface ApiQuery<Name extends RouteName> {
  data: DataOf<Name> | undefined;
  /** `data` with what comes beside it, such as `total`. */
  answer: AnswerOf<Name> | undefined;
  /** The answer is still that of the previous request. */
  isStale: boolean;
  error: ApiError | null;
  retry: () => void;
  state: UseQueryResult<AnswerOf<Name>, ApiError>;
}

/** Reads a route through Refine's `useCustom`. */
export function useApiQuery<Name extends RouteName>(
  name: Name,
  request: NoInfer<RequestOf<Name>>,
  {
    filters,
    live,
    cachedWith,
    revision,
    toastErrors,
    ...options
  }: NoInfer<QueryOptions<AnswerOf<Name>>> = {},
): ApiQuery<Name> {
  const { query, body } = request as AnyRequest;
  const target = useTarget()(name, request as AnyRequest);
  const queryKey = ['data', 'default', cachedWith, 'list', target.url, query, filters];
  const state = useCustom<never, ApiError>({
    ...target,
    config: { query, filters, payload: body },
    meta: { revision },
    errorNotification: toastErrors ? undefined : false,
    queryOptions: { ...(options as object), ...(cachedWith && { queryKey }) },
  }).query as ApiQuery<Name>['state'];

  const follow = useRef<() => unknown>(undefined);
  useEffect(() => {
    const refetch = (): Promise<unknown> => state.refetch({ cancelRefetch: false });
    // A request that is already on its way may have been answered before the change, so another follows it.
    follow.current = () => (state.isFetching ? refetch().then(refetch) : refetch());
  });
  useSubscription({
    channel: `resources/${live?.join(',')}`,
    enabled: live !== undefined && options.enabled !== false,
    onLiveEvent: () => void follow.current?.(),
  });

  const { data: answer, error, isPlaceholderData: isStale } = state;
  return { data: answer?.data, answer, isStale, error, retry: () => void state.refetch(), state };
}

interface MutationOptions {
  /** The toast of a success. */
  success?: string;
  /** Shows a failure in a toast. Otherwise the caller shows `error`. */
  toastErrors?: boolean;
  /** The resource that is read again afterwards, whatever the outcome, or `all`. */
  invalidates?: string;
}

export interface ApiMutation<Name extends RouteName> {
  /** Neither callback is called once the component has gone. */
  send: (
    request: RequestOf<Name>,
    onSuccess?: (data: DataOf<Name>) => void,
    onError?: (error: ApiError) => void,
  ) => void;
  sendAsync: (request: RequestOf<Name>) => Promise<DataOf<Name>>;
  isBusy: boolean;
  isDone: boolean;
  error: ApiError | null;
  reset: () => void;
}

/** Writes to a route through Refine's `useCustomMutation`. A POST keeps one idempotency key until it is stored. */
export function useApiMutation<Name extends RouteName>(
  name: Name,
  { success, toastErrors, invalidates }: MutationOptions = {},
): ApiMutation<Name> {
  const targetOf = useTarget();
  const invalidate = useInvalidate();
  const key = useIdempotencyKey();
  const { mutate, mutateAsync, mutation } = useCustomMutation<never, ApiError>({
    mutationOptions: {
      // A request or its answer can hold a secret, which the cache must not keep.
      gcTime: 0,
      onSettled(_answer, error) {
        key.settle(error);
        if (invalidates === 'all') void invalidate({ invalidates: ['all'] });
        else if (invalidates) void invalidate({ resource: invalidates, invalidates: ['resourceAll'] });
      },
    },
  });

  function variablesOf(request: AnyRequest): Parameters<typeof mutate>[0] {
    const { url, method } = targetOf(name, request);
    return {
      url,
      method: method as Exclude<typeof method, 'get'>,
      values: request.body ?? {},
      meta: { query: request.query },
      config: { headers: method === 'post' ? key.headers : {} },
      successNotification: success !== undefined && { type: 'success', message: success },
      errorNotification: toastErrors ? undefined : false,
    };
  }

  return {
    send: (request, onSuccess, onError) =>
      mutate(variablesOf(request as AnyRequest), { onSuccess: ({ data }) => onSuccess?.(data), onError }),
    sendAsync: async (request) => (await mutateAsync(variablesOf(request as AnyRequest))).data,
    isBusy: mutation.isPending,
    isDone: mutation.isSuccess,
    error: mutation.error,
    reset: mutation.reset,
  };
}

export interface Transfer extends Omit<CallOptions, 'resource'> {
  /** Has a download send `downloadProgress` notifications that carry it. */
  progressId?: string;
  headers?: Record<string, string>;
  filters?: CrudFilter[];
  sorters?: CrudSort[];
}

export type ApiCall = <Name extends RouteName>(
  name: Name,
  request: NoInfer<RequestOf<Name>>,
  transfer?: Transfer,
) => Promise<AnswerOf<Name> & { fileName?: string }>;

/** Calls a route through the data provider with no cache or state: for files, and for what is read on a click. */
export function useApiCall(): ApiCall {
  const targetOf = useTarget();
  const { custom } = useDataProvider()() as Required<DataProvider>;
  return (name, request, { progressId, headers, filters, sorters, ...meta } = {}) => {
    const { query, body } = request as AnyRequest;
    const target = targetOf(name, request as AnyRequest);
    return custom<never>({
      ...target,
      query: { ...query, progressId },
      payload: body,
      headers,
      filters,
      sorters,
      meta,
    });
  };
}
