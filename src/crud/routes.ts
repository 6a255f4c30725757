import { routeOf, type Resource } from '@/schema/resource';

/** `values` prefill the form. */
export function newRoute(resource: Resource, values: Record<string, string> = {}): string {
  const query = new URLSearchParams(values).toString();
  return `${routeOf(resource)}/new${query && `?${query}`}`;
}

export function rowRoute(resource: Resource, id: string): string {
  return `${routeOf(resource)}/${id}`;
}

export function editRoute(resource: Resource, id: string): string {
  return `${rowRoute(resource, id)}/edit`;
}
