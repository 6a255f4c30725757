import KeyboardArrowUp from '@mui/icons-material/KeyboardArrowUp';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Fab from '@mui/material/Fab';
import useMediaQuery from '@mui/material/useMediaQuery';
import useScrollTrigger from '@mui/material/useScrollTrigger';
import { useLogout } from '@refinedev/core';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { firstCheckDone } from '@/app/guard/checked-page';
import { useStore } from '@/client/store';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { LogoLoader } from '@/components/logo-loader';
import { UnsavedChangesPrompt } from '@/components/unsaved-changes-prompt';
import { Backgrounds, LogoutNotices } from './feature-slots';
import { SideMenu } from './side-menu';
import { TopBar } from './top-bar';
import { UpgradeDialog } from './upgrade-dialog';
import { useRealtime } from './use-realtime';

function SkipLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <Button
      variant="contained"
      onClick={() => document.getElementById('main')?.focus()}
      sx={{ position: 'fixed', top: -80, left: 8, zIndex: 'tooltip', '&:focus': { top: 8 } }}
    >
      {t('shell.skipToContent')}
    </Button>
  );
}

const THRESHOLD = 50;

function ScrollToTop(): ReactNode {
  const { t } = useTranslation();
  if (!useScrollTrigger({ threshold: THRESHOLD, disableHysteresis: true })) return null;
  return (
    <Fab
      size="small"
      color="secondary"
      aria-label={t('shell.scrollToTop')}
      onClick={() => window.scrollTo({ top: 0, behavior: 'smooth' })}
      // Clear of the buttons that end a form or a list.
      sx={{ position: 'fixed', right: 12, bottom: 96, boxShadow: 2, displayPrint: 'none' }}
    >
      <KeyboardArrowUp />
    </Fab>
  );
}

function LogoutDialog({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const logout = useLogout();
  return (
    <ConfirmDialog
      open={open}
      title={t('shell.logout.title')}
      message={t('shell.logout.message')}
      busy={logout.isPending}
      error={logout.isError && t('shell.logout.failed')}
      onConfirm={() => logout.mutate()}
      onClose={() => {
        logout.reset();
        onClose();
      }}
    >
      <LogoutNotices />
    </ConfirmDialog>
  );
}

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
          sx={{ maxWidth: 1600, mx: 'auto', px: { xs: 2, md: 3 }, py: { xs: 2, md: 3 }, outline: 0 }}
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
