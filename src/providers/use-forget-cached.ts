import { useQueryClient } from '@tanstack/react-query';

/**
 * For after a save: drops what was read for the pages that are not on screen. The next one would otherwise show the
 * row as it was until it is read again, and an action taken meanwhile would be refused as stale.
 */
export function useForgetCached(): () => void {
  const queryClient = useQueryClient();
  return () => queryClient.removeQueries({ queryKey: ['data'], type: 'inactive' });
}
