import { createContext, Suspense, useContext, useState, type ReactElement, type ReactNode } from 'react';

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
