import axios, { isAxiosError, isCancel, type AxiosInstance, type AxiosProgressEvent } from 'axios';
import type { Problem } from '@/domain/problem';
import { ApiError } from './api-error';
import { API_URL } from './request';
import { i18n } from './i18n';
import { readStored, writeStored } from './local-storage';
import { setClockBy } from './server-clock';
import { PENDING_LOGOUT } from './session';
import { promptIfPlanRefused } from './toasts';

const REQUEST_TIMEOUT = 10_000;
const LOGOUT_URL = '/auth/logout';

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

type Failure = Partial<Problem> & { message?: unknown; data?: unknown };

async function readFailure(body: unknown): Promise<Failure> {
  try {
    const failure: unknown = body instanceof Blob ? JSON.parse(await body.text()) : body;
    return typeof failure === 'object' && failure !== null ? failure : {};
  } catch {
    return {};
  }
}

async function toApiError(error: unknown, resource?: string): Promise<ApiError> {
  if (error instanceof ApiError) return error;
  if (isCancel(error)) return new ApiError(0, { code: 'noResponse' }, { cancelled: true });
  if (!isAxiosError(error)) return new ApiError(0, { code: 'unexpected' });
  if (!error.response) return new ApiError(0, { code: 'noResponse' });
  const { status } = error.response;
  const { code, field, params, data, ...failure } = await readFailure(error.response.data);
  const message = typeof failure.message === 'string' ? failure.message.trim() : '';
  if (code) return new ApiError(status, { code, field, params }, { resource, message, data });
  // Without a code, it is a proxy that answered in the server's place.
  const known = status === 413 ? 'bodyTooLarge' : status > 501 ? 'noResponse' : undefined;
  const text = message || (known ? undefined : i18n.t('shell.unknownError'));
  return new ApiError(status, { code: known ?? 'unknownApiError' }, { text });
}

let logoutUnderWay: Promise<void> | undefined;

/** Ends the session of the browser's cookie, on the server. */
export function sendLogout(sessionId: unknown): Promise<void> {
  logoutUnderWay ??= http()
    .post(LOGOUT_URL, { sessionId })
    .then(() => writeStored(PENDING_LOGOUT, undefined))
    .finally(() => (logoutUnderWay = undefined));
  return logoutUnderWay;
}

/** A device that signed out by itself still holds the cookie, so nothing else is sent until this succeeds. */
export async function sendPendingLogout(): Promise<void> {
  const sessionId = readStored(PENDING_LOGOUT);
  if (sessionId) await sendLogout(sessionId);
}

/** An axios instance for one call. It fails only with an `ApiError`, and never times out a file or its undoing. */
export function http({ resource, blob, signal, onProgress }: CallOptions = {}): AxiosInstance {
  const report = onProgress && (({ progress }: AxiosProgressEvent): void => onProgress(progress));
  const client = axios.create({
    baseURL: API_URL,
    allowAbsoluteUrls: false,
    withCredentials: true,
    // A long write is answered well before the time-out, and its last figures arrive as live updates.
    headers: { 'Accept-Language': 'es', Prefer: 'wait=4' },
    paramsSerializer: { indexes: null },
    signal,
    ...(blob ? { responseType: 'blob', onDownloadProgress: report } : { onUploadProgress: report }),
  });
  client.interceptors.request.use(async (request) => {
    if (request.url !== LOGOUT_URL) await sendPendingLogout();
    const carriesFile =
      request.data instanceof FormData && [...request.data.values()].some((part) => part instanceof Blob);
    const undoesImport = request.method === 'delete' && request.url?.includes('/import/');
    const changesMany = request.url?.includes('/change/');
    request.timeout = blob || carriesFile || undoesImport || changesMany ? 0 : REQUEST_TIMEOUT;
    return request;
  });
  const askedAt = Date.now();
  client.interceptors.response.use((response) => {
    // The API sends no pages. A hotspot that wants a login sends its own, as a success and by its own clock.
    if (String(response.headers['content-type']).startsWith('text/html'))
      throw new ApiError(0, { code: 'noResponse' });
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
