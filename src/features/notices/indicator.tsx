import NotificationsNone from '@mui/icons-material/NotificationsNone';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { loadMessages } from '@/client/i18n';
import { connectionLost } from '@/client/live-events';
import { useStore } from '@/client/store';
import { notify } from '@/client/toasts';
import { CountBadge } from '@/components/count-badge';
import { NOTICES } from '@/domain/notices';
import { useApiQuery } from '@/hooks/use-api';

/** The bell. Its list, and the words for it, load when it is opened. */
export function Indicator(): ReactNode {
  const { t } = useTranslation();
  const total =
    useApiQuery('GET ./notice/count', {}, { live: [NOTICES], cachedWith: NOTICES }).data?.unread ?? 0;
  const [list, setList] = useState<ReactNode>();
  // With no signal it has nothing to open, and a phone needs its room for the outbox.
  const display = useStore(connectionLost) ? { xs: 'none', sm: 'flex' } : 'flex';
  const label = total > 0 ? t('menu.unreadNotices', { total }) : t('menu.notices');

  function open(anchor: HTMLElement): void {
    Promise.all([import('./notice-list'), loadMessages('all')]).then(
      ([{ NoticeList }]) => setList(<NoticeList anchor={anchor} onClose={() => setList(undefined)} />),
      () => notify('error', t('shell.load.failed')),
    );
  }

  return (
    <>
      <IconButton
        aria-label={label}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => open(currentTarget)}
        sx={{ display, flex: 'none', mx: { xs: -1, md: 0 } }}
      >
        <NotificationsNone />
        <Box aria-hidden sx={{ position: 'absolute', top: 0, left: '50%' }}>
          <CountBadge count={total} label={label} />
        </Box>
      </IconButton>
      {list}
    </>
  );
}
