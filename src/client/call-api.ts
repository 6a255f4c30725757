import type { AxiosRequestConfig } from 'axios';
import { ApiError } from './api-error';
import type { Answer } from './http';

// The login page can be shown and filled in without the HTTP client, so that loads apart from it.

export function unreachable(): never {
  throw new ApiError(0, { code: 'noResponse' });
}

export function loadHttp(): Promise<typeof import('./http')> {
  return import('./http').catch(unreachable);
}

/** A call of the session layer, which runs outside Refine's data hooks. It answers with the body's `data`. */
export async function callApi<Data>(request: AxiosRequestConfig): Promise<Data> {
  const { http } = await loadHttp();
  return (await http().request<Answer<Data>>(request)).data.data;
}
