import type { Problem } from '@/domain/problem';
import { problemMessage } from '@/schema/wording';
import { ApiError, errorMessage } from './api-error';
import { translate } from './i18n';
import { createStore } from './store';

export type Severity = 'success' | 'error' | 'warning' | 'info';

export interface Toast {
  id: number;
  key?: string;
  severity: Severity;
  text: string;
  /** Milliseconds on screen. */
  duration: number;
}

const DEFAULT_DURATION = 3000;

/** The toast on screen. A new one takes its place. */
export const currentToast = createStore<Toast | undefined>(undefined);

/** Why the shell is offering a larger plan. Any call that the plan refuses sets it. */
export const upgradePrompt = createStore<Problem | undefined>(undefined);

export function promptIfPlanRefused(problem: Problem): void {
  if (problem.code === 'planLimit' || problem.code === 'planFeature') upgradePrompt.set(problem);
}

let count = 0;

/** Shows a toast of any of the four severities, unless the upgrade prompt is saying the same. */
export function notify(severity: Severity, text: string, duration = DEFAULT_DURATION, key?: string): void {
  const refusal = upgradePrompt.get();
  if (refusal && text === problemMessage(translate, refusal)) return;
  currentToast.set({ id: ++count, key, severity, text, duration });
}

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
