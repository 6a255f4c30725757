import { lazy, type ComponentType } from 'react';

/** The form works without these, so one that cannot be fetched shows nothing. */
function optional<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch(() => () => null) })) as ComponentType<Props>;
}

export const ReadingStatus = optional(
  async () => (await import('@/features/capture/reading/reading-status')).ReadingStatus,
);
export const ReadNote = optional(async () => (await import('@/features/capture/reading/read-note')).ReadNote);
