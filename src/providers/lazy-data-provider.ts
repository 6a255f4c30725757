import type { DataProvider } from '@refinedev/core';
import { API_URL } from '@/client/request';
import { unreachable } from '@/client/call-api';
import type { createDataProvider } from './data-provider';

type Loaded = Promise<ReturnType<typeof createDataProvider>>;

/** Fetches the data provider's code, which the first pages do without. */
export async function loadDataProvider(businessId?: string): Loaded {
  return (await import('./data-provider').catch(unreachable)).createDataProvider(businessId);
}

/** The data provider, whose code loads with its first call. */
export function createLazyDataProvider(businessId?: string): DataProvider {
  const provider = (): Loaded => loadDataProvider(businessId);
  return {
    getApiUrl: () => API_URL,
    getList: async (request) => (await provider()).getList(request),
    getMany: async (request) => (await provider()).getMany(request),
    getOne: async (request) => (await provider()).getOne(request),
    create: async (request) => (await provider()).create(request),
    update: async (request) => (await provider()).update(request),
    deleteOne: async (request) => (await provider()).deleteOne(request),
    custom: async (request) => (await provider()).custom(request),
  };
}
