import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Optional } from './optional';
import type { MenuLink } from './use-menu';

interface MenuRowProps extends Omit<MenuLink, 'to'> {
  /** Without it, the row is a button. */
  to?: string;
  current?: boolean;
  collapsed: boolean;
  onClick: () => void;
}

const OPEN = { justifyContent: 'flex-start', gap: 1.5, px: 1.5, minHeight: 44, fontSize: '0.9375rem' };
const COLLAPSED = { flexDirection: 'column', gap: 0.5, py: 1, fontSize: '0.6875rem', textAlign: 'center' };

export function MenuRow({ to, label, icon, Badge, current, collapsed, onClick }: MenuRowProps): ReactNode {
  return (
    <Box component="li" sx={{ px: collapsed ? 0.75 : 1.25, mb: 0.25 }}>
      <ButtonBase
        {...(to !== undefined && { component: Link, to })}
        aria-current={current ? 'page' : undefined}
        onClick={onClick}
        sx={{
          ...(collapsed ? COLLAPSED : OPEN),
          width: '100%',
          borderRadius: 1,
          fontFamily: 'inherit',
          fontWeight: 550,
          lineHeight: 1.2,
          color: current ? 'primary.main' : 'text.secondary',
          bgcolor: current ? 'action.selected' : 'transparent',
          '&:hover': current ? {} : { bgcolor: 'action.hover', color: 'text.primary' },
        }}
      >
        {icon}
        <span>{label}</span>
        {Badge && (
          <Box component="span" sx={collapsed ? { position: 'absolute', top: 2, right: 6 } : { ml: 'auto' }}>
            <Optional>
              <Badge />
            </Optional>
          </Box>
        )}
      </ButtonBase>
    </Box>
  );
}
