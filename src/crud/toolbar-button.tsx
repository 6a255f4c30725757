import Button, { type ButtonProps } from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useIsPhone } from './use-is-phone';

interface ToolbarButtonProps extends ButtonProps {
  label: string;
  icon: ReactElement;
  /** Makes it a link to this route. */
  to?: string;
}

/** A page's secondary action. On a phone it is only an icon, which leaves room for the main one. */
export function ToolbarButton({ label, icon, to, ...props }: ToolbarButtonProps): ReactElement {
  const look = useIsPhone()
    ? { children: icon, 'aria-label': label, sx: { minWidth: 44, px: 0 } }
    : { children: label, startIcon: icon };
  return (
    <Button variant="outlined" {...look} {...(to !== undefined && { component: Link, to })} {...props} />
  );
}
