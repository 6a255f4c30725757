import type { MouseEvent } from 'react';
import { useNavigate } from 'react-router';
import { rowRoute } from '@/crud/routes';
import type { Resource } from '@/schema/resource';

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
