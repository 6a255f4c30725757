import type { HttpError } from '@refinedev/core';
import type { Problem } from '@/domain/problem';
import { problemMessage } from '@/schema/wording';
import { i18n, translate } from './i18n';

interface Details {
  /** Names the field in the message by this resource's word for it. */
  resource?: string;
  /** The server's own words, for a code that this build does not know. */
  message?: string;
  /** Shown as it is, in place of the code's message. */
  text?: string;
  data?: unknown;
  cancelled?: boolean;
}

function messageOf(problem: Problem, { resource, message, text, cancelled }: Details): string {
  if (cancelled) return i18n.t('common.cancelled');
  if (text) return text;
  return message && !i18n.exists(`errors.${problem.code}`)
    ? message
    : problemMessage(translate, problem, resource);
}

/** A call that failed, with its message in the user's language. `statusCode` is 0 when nothing answered. */
export class ApiError extends Error implements HttpError {
  override readonly name = 'ApiError';
  readonly statusCode: number;
  readonly problem: Problem;
  /** What a refusal carried besides its problem, such as the report of a refused import. */
  readonly data: unknown;
  /** The caller's own signal stopped it. */
  readonly cancelled: boolean;

  constructor(statusCode: number, problem: Problem, details: Details = {}) {
    super(messageOf(problem, details));
    this.statusCode = statusCode;
    this.problem = problem;
    this.data = details.data;
    this.cancelled = details.cancelled ?? false;
  }

  /** Nothing answered, or only something on the way to the server. */
  get unanswered(): boolean {
    return this.problem.code === 'noResponse';
  }

  /** The server said no, so asking again in the same way is of no use. */
  get refused(): boolean {
    return this.statusCode >= 400 && this.statusCode < 500;
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof ApiError ? error.message : i18n.t('errors.unexpected');
}
