import Backdrop from '@mui/material/Backdrop';
import Box from '@mui/material/Box';
import Drawer from '@mui/material/Drawer';
import { ThemeProvider } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { themes } from '@/app/theme';
import { MenuContent } from './menu-content';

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
