import { useApiQuery, type ApiQuery } from '@/hooks/use-api';
import { resources } from '@/resources/registry';

const WATCHED = resources.filter(({ root, planLimit }) => root ?? planLimit).map(({ name }) => name);

export type PricingQuery = ApiQuery<'GET ./pricing'>;

export function usePricing(): PricingQuery {
  return useApiQuery('GET ./pricing', {}, { live: WATCHED, refetchOnMount: 'always' });
}
