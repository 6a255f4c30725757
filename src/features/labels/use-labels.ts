import type { Label } from '@/domain/labels';
import { useApiMutation, useApiQuery, type ApiQuery, type BodyOf, type QueryOf } from '@/hooks/use-api';
import { vehicles } from '@/resources/vehicles';

export type LabelList = ApiQuery<'GET ./label'>;

/** Labels show their vehicles' plates, so they are read again with the vehicles. */
export function useLabels(query: QueryOf<'GET ./label'>): LabelList {
  return useApiQuery('GET ./label', { query }, { live: [vehicles.name], cachedWith: vehicles.name });
}

export function useCreateLabels(): (order: BodyOf<'POST ./label'>) => Promise<Label[]> {
  const { sendAsync } = useApiMutation('POST ./label', { invalidates: vehicles.name });
  return (body) => sendAsync({ body });
}
