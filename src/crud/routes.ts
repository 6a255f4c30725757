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

/** Whether a click is on the row itself: not on its controls or its popups, nor selecting its text. */
export function isClickOnRow({ target, currentTarget }: MouseEvent): boolean {
  if (!(target instanceof Element) || !currentTarget.contains(target)) return false;
  return !target.closest('a, button, input, .MuiDataGrid-cellCheckbox') && !String(window.getSelection());
}

/** Opens a row's page on a click anywhere in it. */
export function useOpenRow(resource: Resource): (id: string, event: MouseEvent) => void {
  const navigate = useNavigate();
  return (id, event) => {
    if (isClickOnRow(event)) void navigate(rowRoute(resource, id));
  };
}
