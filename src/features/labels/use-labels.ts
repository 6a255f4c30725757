import { useCustom, useDataProvider, useInvalidate, type DataProvider } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { Label, LabelState } from '@/domain/labels';
import type { ApiError } from '@/client/api-error';
import { useBusinessUrl } from '@/hooks/business-context';
import { useIdempotencyKey } from '@/hooks/use-idempotency-key';
import { useLiveRefetch } from '@/hooks/use-live-refetch';
import { vehicles } from '@/resources/vehicles';

export interface LabelQuery {
  page?: number;
  pageSize?: number;
  state?: LabelState;
  vehicleId?: string;
  q?: string;
}

interface LabelPage {
  data: Label[];
  total: number;
  /** The address that printed labels lead to. */
  origin: string;
}

export interface LabelList {
  page: LabelPage | undefined;
  error: ApiError | null;
  retry: () => void;
}

export function useLabels(parameters: LabelQuery): LabelList {
  const { query } = useCustom<Label[], ApiError>({
    url: useBusinessUrl()('label'),
    method: 'get',
    config: { query: parameters },
    errorNotification: false,
    queryOptions: {
      // Under the key of the vehicles, whose plates it shows, so that it is read again with them.
      queryKey: ['data', 'default', vehicles.name, 'list', 'labels', parameters],
      placeholderData: keepPreviousData,
    },
  });
  const retry = (): void => void query.refetch();
  useLiveRefetch([vehicles.name], retry);
  return { page: query.data as LabelPage | undefined, error: query.error, retry };
}

export type LabelOrder = { amount: number } | { vehicleIds: string[] };

interface LabelCalls {
  find: (query: LabelQuery) => Promise<Label[]>;
  create: (order: LabelOrder) => Promise<Label[]>;
  bind: (token: string, vehicleId: string) => Promise<unknown>;
  revoke: (token: string) => Promise<unknown>;
}

export function useLabelCalls(): LabelCalls {
  const url = useBusinessUrl()('label');
  const { custom } = useDataProvider()() as Required<DataProvider>;
  const invalidate = useInvalidate();
  const key = useIdempotencyKey();

  async function write(method: 'post' | 'put' | 'delete', path: string, payload?: object): Promise<Label[]> {
    try {
      const headers = method === 'post' ? key.headers : undefined;
      return (await custom<Label[]>({ url: url + path, method, payload, headers })).data;
    } finally {
      void invalidate({ resource: vehicles.name, invalidates: ['resourceAll'] });
    }
  }

  return {
    find: async (query) => (await custom<Label[]>({ url, method: 'get', query })).data,
    create: (order) => key.follow(write('post', '', order)),
    bind: (token, vehicleId) => write('put', `/${token}`, { vehicleId }),
    revoke: (token) => write('delete', `/${token}`),
  };
}
