import type { Problem } from '@/domain/problem';
import { createStore } from './store';

export type PlanRefusal = 'planLimit' | 'planFeature';

/** Why the shell is offering a larger plan. Any call that the plan refuses sets it. */
export const upgradePrompt = createStore<PlanRefusal | undefined>(undefined);

export function promptIfPlanRefused({ code }: Problem): void {
  if (code === 'planLimit' || code === 'planFeature') upgradePrompt.set(code);
}
