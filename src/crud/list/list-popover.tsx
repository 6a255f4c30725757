import Popover from '@mui/material/Popover';
import type { ReactElement, ReactNode } from 'react';

interface ListPopoverProps {
  anchor: HTMLElement;
  label: string;
  /** The side of the anchor that it lines up with. */
  side?: 'left' | 'right';
  onClose: () => void;
  children: ReactNode;
}

/** A small dialog under a control of the filter bar. It is open for as long as it is rendered. */
export function ListPopover({
  anchor,
  label,
  side = 'left',
  onClose,
  children,
}: ListPopoverProps): ReactElement {
  return (
    <Popover
      open
      anchorEl={anchor}
      // The second half of the double click that opened it lands on the backdrop.
      onClose={(event: { detail?: number }) => (event.detail ?? 0) < 2 && onClose()}
      anchorOrigin={{ vertical: 'bottom', horizontal: side }}
      transformOrigin={{ vertical: -4, horizontal: side }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': label, sx: { width: 328 } } }}
    >
      {children}
    </Popover>
  );
}
