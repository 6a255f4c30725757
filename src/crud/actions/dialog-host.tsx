import { createContext, Suspense, useContext, useState, type ReactElement, type ReactNode } from 'react';
import { lazyPart } from '@/crud/extensions/extension';

export type DialogRenderer = (close: () => void) => ReactNode;

const OpenDialog = createContext<((dialog: { render: DialogRenderer }) => void) | undefined>(undefined);

/** Holds the dialog of an action, so that it outlives the row or the selection that opened it. */
export function DialogHost({ children }: { children: ReactNode }): ReactElement {
  const [dialog, setDialog] = useState<{ render: DialogRenderer }>();
  return (
    <OpenDialog value={setDialog}>
      {children}
      <Suspense>{dialog?.render(() => setDialog(undefined))}</Suspense>
    </OpenDialog>
  );
}

export function useOpenDialog(): (render: DialogRenderer) => void {
  const open = useContext(OpenDialog);
  if (!open) throw new Error('An action has nowhere to open its dialog. Put it inside a DialogHost.');
  return (render) => open({ render });
}

// These bring every input with them, which a list or a detail view does not otherwise need.
export const AssignDialog = lazyPart(async () => (await import('./assign-dialog')).AssignDialog);
export const ChangeDialog = lazyPart(async () => (await import('@/crud/editing/change-dialog')).ChangeDialog);
export const FormDialog = lazyPart(async () => (await import('@/crud/form/form-dialog')).FormDialog);
export const RelinkDialog = lazyPart(async () => (await import('./relink-dialog')).RelinkDialog);
