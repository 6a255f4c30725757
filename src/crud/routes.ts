import type { MouseEvent } from 'react';
import { useNavigate } from 'react-router';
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

/** Opens a row on a click anywhere in it, but for its own controls, its popups and selecting its text. */
export function useOpenRow(resource: Resource): (id: string, event: MouseEvent) => void {
  const navigate = useNavigate();
  return (id, { target, currentTarget }) => {
    if (!(target instanceof Element) || !currentTarget.contains(target)) return;
    if (target.closest('a, button, input, .MuiDataGrid-cellCheckbox') || String(window.getSelection()))
      return;
    void navigate(rowRoute(resource, id));
  };
}
