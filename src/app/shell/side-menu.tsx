import Logout from '@mui/icons-material/Logout';
import Menu from '@mui/icons-material/Menu';
import MenuOpen from '@mui/icons-material/MenuOpen';
import MoreHoriz from '@mui/icons-material/MoreHoriz';
import Backdrop from '@mui/material/Backdrop';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Drawer from '@mui/material/Drawer';
import IconButton from '@mui/material/IconButton';
import List from '@mui/material/List';
import { ThemeProvider } from '@mui/material/styles';
import { CanAccess } from '@refinedev/core';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { routeTable } from '@/app/route-table';
import { themes } from '@/app/theme';
import { Logo } from '@/components/logo';
import { useOptionalViewer } from '@/hooks/business-context';
import { mayOpen } from '@/providers/access-control-provider';
import { Optional } from './feature-slots';
import { useMenuLinks, type MenuLink } from './use-menu-links';

interface MenuRowProps extends Omit<MenuLink, 'to' | 'needs'> {
  /** Without it, the row is a button. */
  to?: string;
  current?: boolean;
  collapsed: boolean;
  onClick: () => void;
}

const OPEN = { justifyContent: 'flex-start', gap: 1.5, px: 1.5, minHeight: 44, fontSize: '0.9375rem' };
const COLLAPSED = {
  flexDirection: 'column',
  gap: 0.5,
  py: 1,
  fontSize: '0.6875rem',
  textAlign: 'center',
  '@media (max-height: 860px)': { gap: 0.25, py: 0.5 },
};

function MenuRow({ to, label, icon, Badge, current, collapsed, onClick }: MenuRowProps): ReactNode {
  return (
    <Box component="li" sx={{ px: collapsed ? 0.5 : 1.25, mb: 0.25 }}>
      <ButtonBase
        {...(to !== undefined && { component: Link, to })}
        aria-current={current && to !== undefined ? 'page' : undefined}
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

/**
 * The link that a page lies under: by path, since Refine's `selectedKey` knows neither the account's links nor a page
 * such as /fuel/review. A page that is only a tab lies under the first link of its module.
 */
function findCurrent(links: MenuLink[], pathname: string): string | undefined {
  const isUnder = (path: string): boolean => `${pathname}/`.startsWith(`${path}/`);
  const [nearest] = links
    .filter(({ to }) => isUnder(to))
    .sort((one, other) => other.to.length - one.to.length);
  const module = routeTable.find(({ path }) => isUnder(path))?.module;
  return (nearest ?? links.find(({ needs }) => module && needs?.module === module))?.to;
}

const RULE = { borderTop: 1, borderColor: 'divider' };

interface MenuContentProps {
  collapsed: boolean;
  onToggle: (open: boolean) => void;
  onLogout: () => void;
}

function MenuContent({ collapsed, onToggle, onLogout }: MenuContentProps): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const viewer = useOptionalViewer();
  const { daily, records, more, lower } = useMenuLinks();
  const currentPath = findCurrent([...daily, ...records, ...more, ...lower], pathname);
  const hasAny = (links: MenuLink[]): boolean =>
    links.some(({ needs }) => viewer && mayOpen(viewer, needs ?? {}));

  const moreHeading = useRef<HTMLElement>(null);

  /** The button gives way to the links that it stands for, so the focus goes to the first of them. */
  function showMore(): void {
    flushSync(() => onToggle(true));
    moreHeading.current?.nextElementSibling?.querySelector('a')?.focus();
  }

  function row({ needs, ...link }: MenuLink): ReactNode {
    const close = (): void => onToggle(false);
    const item = (
      <MenuRow
        key={link.to}
        {...link}
        current={link.to === currentPath}
        collapsed={collapsed}
        onClick={close}
      />
    );
    if (!needs) return item;
    return (
      <CanAccess key={link.to} resource={link.to} action="open" params={{ needs }}>
        {item}
      </CanAccess>
    );
  }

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
      <List sx={{ pt: 0 }}>{daily.map(row)}</List>
      {hasAny([...records, ...more]) && (
        <List sx={RULE}>
          {records.map(row)}
          {hasAny(more) && collapsed && (
            <MenuRow
              label={t('menu.more')}
              icon={<MoreHoriz />}
              current={more.some(({ to }) => to === currentPath)}
              collapsed
              onClick={showMore}
            />
          )}
          {hasAny(more) && !collapsed && (
            <>
              <Box
                ref={moreHeading}
                component="li"
                sx={{ px: 2.75, pt: 1, pb: 0.5, typography: 'caption', color: 'text.secondary' }}
              >
                {t('menu.more')}
              </Box>
              {more.map(row)}
            </>
          )}
        </List>
      )}
      <List sx={{ ...RULE, mt: 'auto' }}>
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

const OPEN_WIDTH = 250;
const CLOSED_WIDTH = 88;

interface SideMenuProps {
  isWide: boolean;
  open: boolean;
  onToggle: (open: boolean) => void;
  onLogout: () => void;
}

/** A rail that opens over the page on wide screens, and a temporary drawer on narrow ones. Always dark. */
export function SideMenu({ isWide, open, onToggle, onLogout }: SideMenuProps): ReactNode {
  const collapsed = isWide && !open;
  const close = (): void => onToggle(false);
  const paper = {
    width: collapsed ? CLOSED_WIDTH : OPEN_WIDTH,
    overflowX: 'hidden',
    scrollbarWidth: 'thin',
    colorScheme: 'dark',
    transition: 'width 0.2s',
  };
  return (
    <ThemeProvider theme={themes.dark}>
      {isWide && <Backdrop open={open} onClick={close} unmountOnExit sx={{ zIndex: 1199 }} />}
      <Box
        onKeyDown={({ key }) => key === 'Escape' && close()}
        sx={{ flex: 'none', width: isWide ? CLOSED_WIDTH : 0, displayPrint: 'none' }}
      >
        <Drawer
          variant={isWide ? 'permanent' : 'temporary'}
          open={open}
          onClose={close}
          slotProps={{ paper: { sx: paper } }}
        >
          <MenuContent collapsed={collapsed} onToggle={onToggle} onLogout={onLogout} />
        </Drawer>
      </Box>
    </ThemeProvider>
  );
}
