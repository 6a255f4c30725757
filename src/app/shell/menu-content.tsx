import Logout from '@mui/icons-material/Logout';
import Menu from '@mui/icons-material/Menu';
import MenuOpen from '@mui/icons-material/MenuOpen';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import List from '@mui/material/List';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Logo } from '@/components/logo';
import { MenuRow } from './menu-row';
import { useMenu, type MenuLink } from './use-menu';

interface MenuContentProps {
  collapsed: boolean;
  onToggle: (open: boolean) => void;
  onLogout: () => void;
}

export function MenuContent({ collapsed, onToggle, onLogout }: MenuContentProps): ReactNode {
  const { t } = useTranslation();
  const { main, lower, currentPath } = useMenu();

  const row = (link: MenuLink): ReactNode => (
    <MenuRow
      key={link.to}
      {...link}
      current={link.to === currentPath}
      collapsed={collapsed}
      onClick={() => onToggle(false)}
    />
  );

  return (
    <Box
      component="nav"
      aria-label={t('shell.menu')}
      sx={{ display: 'flex', flexDirection: 'column', flex: 1 }}
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          justifyContent: collapsed ? 'center' : 'space-between',
          height: 64,
          flex: 'none',
          px: 2,
        }}
      >
        {!collapsed && <Logo size={32} />}
        <IconButton
          aria-label={t(collapsed ? 'shell.openMenu' : 'shell.closeMenu')}
          aria-expanded={!collapsed}
          onClick={() => onToggle(collapsed)}
        >
          {collapsed ? <Menu /> : <MenuOpen />}
        </IconButton>
      </Box>
      <List sx={{ flex: 1, pt: 0 }}>{main.map(row)}</List>
      <List sx={{ borderTop: 1, borderColor: 'divider' }}>
        {lower.map(row)}
        <MenuRow
          label={t('shell.logout.action')}
          icon={<Logout />}
          collapsed={collapsed}
          onClick={() => {
            onToggle(false);
            onLogout();
          }}
        />
      </List>
    </Box>
  );
}
