import { useCustomMutation } from '@refinedev/core';
import { useQueryClient } from '@tanstack/react-query';
import type { VerdictStatus } from '@/domain/fuel/review';
import { useBusinessUrl } from '@/hooks/business-context';

export interface Verdict {
  logs: { id: string; version: number }[];
  status: VerdictStatus;
  reason?: string;
}

/** Sends a verdict. It settles, either way, once every figure on screen has been read again. */
export function useVerdict(): (verdict: Verdict) => Promise<void> {
  const url = useBusinessUrl()('review');
  const queryClient = useQueryClient();
  const { mutateAsync } = useCustomMutation();
  return async ({ logs, ...decision }) => {
    const values = { ...decision, logs: logs.map(({ id, version }) => ({ id, version })) };
    try {
      await mutateAsync({
        url,
        method: 'post',
        values,
        successNotification: false,
        errorNotification: false,
      });
    } finally {
      await queryClient.invalidateQueries({ queryKey: ['data'] });
    }
  };
}
