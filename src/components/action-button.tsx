import Add from '@mui/icons-material/Add';
import ArrowBack from '@mui/icons-material/ArrowBack';
import ArrowForward from '@mui/icons-material/ArrowForward';
import Check from '@mui/icons-material/Check';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import FilterAltOffOutlined from '@mui/icons-material/FilterAltOffOutlined';
import FilterList from '@mui/icons-material/FilterList';
import Logout from '@mui/icons-material/Logout';
import PictureAsPdfOutlined from '@mui/icons-material/PictureAsPdfOutlined';
import Refresh from '@mui/icons-material/Refresh';
import Search from '@mui/icons-material/Search';
import Button, { type ButtonProps } from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

const ACTIONS = {
  cancel: { variant: 'text', color: 'inherit' },
  clean: { variant: 'text', startIcon: <FilterAltOffOutlined /> },
  confirm: { variant: 'contained' },
  create: { variant: 'contained', startIcon: <Add /> },
  delete: { variant: 'outlined', color: 'error', startIcon: <DeleteOutlined /> },
  done: { variant: 'contained', startIcon: <Check /> },
  edit: { variant: 'outlined', startIcon: <EditOutlined /> },
  exit: { variant: 'outlined', startIcon: <Logout /> },
  filter: { variant: 'outlined', startIcon: <FilterList /> },
  refresh: { variant: 'outlined', startIcon: <Refresh /> },
  search: { variant: 'outlined', startIcon: <Search /> },
  save: { variant: 'contained', startIcon: <Check /> },
  pdf: { variant: 'outlined', startIcon: <PictureAsPdfOutlined /> },
  next: { variant: 'contained', endIcon: <ArrowForward /> },
  back: { variant: 'outlined', startIcon: <ArrowBack /> },
} satisfies Record<string, ButtonProps>;

export type Action = keyof typeof ACTIONS;

export interface ActionButtonProps extends Omit<ButtonProps, 'action'> {
  action: Action;
  /** Shows a spinner, and takes no clicks. */
  busy?: boolean;
  /** Makes it a link to this route. */
  to?: string;
}

/** A button with the word, icon and weight that its action has everywhere. Children replace the word. */
export function ActionButton({ action, busy, to, children, ...props }: ActionButtonProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Button {...ACTIONS[action]} loading={busy} {...(to !== undefined && { component: Link, to })} {...props}>
      {children ?? t(`common.actions.${action}`)}
    </Button>
  );
}
