import type { Problem } from '@/domain/problem';
import { createStore } from './store';

/** Why the shell is offering a larger plan. Any call that the plan refuses sets it. */
export const upgradePrompt = createStore<Problem | undefined>(undefined);

export function promptIfPlanRefused(problem: Problem): void {
  if (problem.code === 'planLimit' || problem.code === 'planFeature') upgradePrompt.set(problem);
}
