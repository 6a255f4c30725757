import axios, { isAxiosError, isCancel, type AxiosInstance, type AxiosProgressEvent } from 'axios';
import type { Problem } from '@/domain/problem';
import { ApiError } from './api-error';
import { API_URL } from './api-url';
import { setClockBy } from './server-clock';
import { promptIfPlanRefused } from './upgrade-prompt';

const REQUEST_TIMEOUT = 10_000;

/** The body of a success. A list adds `total`, and some calls add more. */
export interface Answer<Data> {
  success: true;
  data: Data;
  total?: number;
}

export interface CallOptions {
  /** The resource whose words name the fields in error messages. */
  resource?: string;
  /** The answer is a file. */
  blob?: boolean;
  signal?: AbortSignal;
  /** The share of an upload or a download that is done, from 0 to 1; `undefined` while its size is unknown. */
  onProgress?: (fraction: number | undefined) => void;
}

type Failure = Partial<Problem> & { message?: string; data?: unknown };

async function readFailure(body: unknown): Promise<Failure> {
  try {
    const failure: unknown = body instanceof Blob ? JSON.parse(await body.text()) : body;
    return typeof failure === 'object' && failure !== null ? failure : {};
  } catch {
    return {};
  }
}

async function toApiError(error: unknown, resource?: string): Promise<ApiError> {
  if (isCancel(error)) return new ApiError(0, { code: 'noResponse' }, { cancelled: true });
  if (!isAxiosError(error)) return new ApiError(0, { code: 'unexpected' });
  if (!error.response) return new ApiError(0, { code: 'noResponse' });
  const { status } = error.response;
  const { code, field, params, message, data } = await readFailure(error.response.data);
  // Without a code, it is a proxy that answered in the server's place.
  const fallback = status === 413 ? 'bodyTooLarge' : status > 501 ? 'noResponse' : 'unknownApiError';
  return new ApiError(status, { code: code ?? fallback, field, params }, { resource, message, data });
}

/** An axios instance for one call. It fails only with an `ApiError`, and never times out a file. */
export function http({ resource, blob, signal, onProgress }: CallOptions = {}): AxiosInstance {
  const report = onProgress && (({ progress }: AxiosProgressEvent): void => onProgress(progress));
  const client = axios.create({
    baseURL: API_URL,
    allowAbsoluteUrls: false,
    withCredentials: true,
    headers: { 'Accept-Language': 'es' },
    paramsSerializer: { indexes: null },
    signal,
    ...(blob ? { responseType: 'blob', onDownloadProgress: report } : { onUploadProgress: report }),
  });
  client.interceptors.request.use((request) => {
    const carriesFile =
      request.data instanceof FormData && [...request.data.values()].some((part) => part instanceof Blob);
    request.timeout = blob || carriesFile ? 0 : REQUEST_TIMEOUT;
    return request;
  });
  const askedAt = Date.now();
  client.interceptors.response.use((response) => {
    // A hotspot's login page answers too, by a clock of its own.
    if ((response.data as Partial<Answer<unknown>> | null)?.success)
      setClockBy(response.headers.date, askedAt);
    return response;
  });
  client.interceptors.response.use(undefined, async (error: unknown) => {
    const failure = await toApiError(error, resource);
    promptIfPlanRefused(failure.problem);
    throw failure;
  });
  return client;
}
