import Box from '@mui/material/Box';
import useMediaQuery from '@mui/material/useMediaQuery';
import { Suspense, useState, type ReactNode } from 'react';
import { Outlet } from 'react-router';
import { firstCheckDone } from '@/app/guard/checked-page';
import { LogoLoader } from '@/components/logo-loader';
import { UnsavedChangesPrompt } from '@/components/unsaved-changes-prompt';
import { useStore } from '@/client/store';
import { Backgrounds } from './feature-slots';
import { LogoutDialog } from './logout-dialog';
import { ScrollToTop } from './scroll-to-top';
import { SideMenu } from './side-menu';
import { SkipLink } from './skip-link';
import { TopBar } from './top-bar';
import { UpgradeDialog } from './upgrade-dialog';
import { useRealtime } from './use-realtime';

/** What surrounds every signed-in page. */
export function Shell(): ReactNode {
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const [menuOpen, setMenuOpen] = useState(false);
  const [loggingOut, setLoggingOut] = useState(false);
  const isShown = useStore(firstCheckDone);
  useRealtime();

  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh' }}>
      {isShown && <SkipLink />}
      {isShown && (
        <SideMenu
          isWide={isWide}
          open={menuOpen}
          onToggle={setMenuOpen}
          onLogout={() => setLoggingOut(true)}
        />
      )}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {isShown && <TopBar onOpenMenu={isWide ? undefined : () => setMenuOpen(true)} />}
        <Box
          component="main"
          id="main"
          tabIndex={-1}
          sx={{ maxWidth: 1600, mx: 'auto', px: { xs: 2, md: 4 }, py: { xs: 2, md: 3 }, outline: 0 }}
        >
          <Suspense fallback={<LogoLoader />}>
            <Outlet />
          </Suspense>
        </Box>
      </Box>
      <ScrollToTop />
      <LogoutDialog open={loggingOut} onClose={() => setLoggingOut(false)} />
      <UpgradeDialog />
      <UnsavedChangesPrompt />
      <Backgrounds />
    </Box>
  );
}
