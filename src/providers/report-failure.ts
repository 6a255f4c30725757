import { ApiError, errorMessage } from './api-error';
import { notify } from './notification-provider';

/** Puts a failure under the field that it names, or in a toast when the form has no such field. */
export function reportFailure(
  error: unknown,
  reject: (field: string | undefined, message: string) => boolean,
): void {
  const message = errorMessage(error);
  const problem = error instanceof ApiError ? error.problem : undefined;
  const field = problem?.code === 'wrongPassword' ? 'currentPassword' : problem?.field;
  if (!reject(field, message)) notify('error', message);
}
