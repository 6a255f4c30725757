import Search from '@mui/icons-material/Search';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { notify } from '@/client/toasts';

const SHORTCUT = /Mac|iP/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';
const WIDE_ONLY = { display: { xs: 'none', md: 'inline' } };
const BUTTON = {
  flex: 'none',
  gap: 1,
  height: 40,
  width: { xs: 40, md: 240 },
  px: { md: 1.5 },
  mr: { xs: -1, md: 0 },
  border: { md: '1px solid' },
  borderColor: { md: 'divider' },
  borderRadius: 1,
  font: 'inherit',
  color: 'text.secondary',
  '&:hover': { bgcolor: 'action.hover' },
};

const load = (): Promise<typeof import('./quick-search')> => import('./quick-search');
/** Loads the dialog before it is opened, so that the first letters typed are not lost. */
const preload = (): void => void load().catch(() => undefined);

/** Opens the quick search, as Ctrl+K and Cmd+K do. */
export function SearchButton(): ReactNode {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<ReactNode>();
  const close = (): void => setDialog(undefined);

  function open(): void {
    load().then(
      ({ QuickSearch }) => setDialog(<QuickSearch onClose={close} />),
      () => notify('error', t('shell.load.failed')),
    );
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    if (event.key.toLowerCase() !== 'k') return preload();
    event.preventDefault();
    if (dialog) close();
    // Another dialog may be in the middle of work that must not be left.
    else if (!document.querySelector('[role=dialog]')) open();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <ButtonBase
        aria-label={t('search.title')}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onPointerEnter={preload}
        onClick={open}
        sx={BUTTON}
      >
        <Search />
        <Box component="span" sx={{ ...WIDE_ONLY, flex: 1, textAlign: 'left', fontSize: 14 }}>
          {t('search.title')}
        </Box>
        <Box component="kbd" sx={{ ...WIDE_ONLY, font: 'inherit', fontSize: 12 }}>
          {SHORTCUT}
        </Box>
      </ButtonBase>
      {dialog}
    </>
  );
}
