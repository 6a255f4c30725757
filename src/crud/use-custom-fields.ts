import { useOptionalBusiness } from '@/hooks/business-context';
import { withCustomFields } from '@/schema/custom-fields';
import type { Resource } from '@/schema/resource';

/** A resource with the business's custom fields among its own. They come with the session, so it needs no network. */
export function useCustomFields(resource: Resource, options?: { archived?: boolean }): Resource {
  return withCustomFields(resource, useOptionalBusiness(), options);
}
