import { useQueryClient } from '@tanstack/react-query';
import { useApiMutation, type BodyOf } from '@/hooks/use-api';
import type { FuelLog } from '@/resources/fuel-logs';

export type Verdict = Omit<BodyOf<'POST ./review'>, 'logs'> & { logs: Pick<FuelLog, 'id' | 'version'>[] };

/** Sends a verdict. It settles, either way, once every figure on screen has been read again. */
export function useVerdict(): (verdict: Verdict) => Promise<void> {
  const queryClient = useQueryClient();
  const { sendAsync } = useApiMutation('POST ./review');
  return async ({ logs, ...decision }) => {
    const body = { ...decision, logs: logs.map(({ id, version }) => ({ id, version })) };
    try {
      await sendAsync({ body });
    } finally {
      await queryClient.invalidateQueries({ queryKey: ['data'] });
    }
  };
}
