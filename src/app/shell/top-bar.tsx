import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import Menu from '@mui/icons-material/Menu';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Logo } from '@/components/logo';
import { Picture } from '@/components/picture';
import { useAccount, useOptionalBusiness } from '@/hooks/business-context';
import { connectionLost } from '@/client/live-events';
import { reconnect } from '@/client/realtime';
import { useStore } from '@/client/store';
import { Indicators } from './feature-slots';
import { SearchButton } from './search-button';

const BAR = {
  position: 'sticky',
  top: 0,
  zIndex: 'appBar',
  display: 'flex',
  displayPrint: 'none',
  alignItems: 'center',
  gap: 1.5,
  height: { xs: 56, md: 64 },
  px: { xs: 2, md: 3 },
  bgcolor: 'background.paper',
  borderBottom: 1,
  borderColor: 'divider',
};

/** Says at all times which business is open, and as whom. */
export function TopBar({ onOpenMenu }: { onOpenMenu?: () => void }): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  const business = useOptionalBusiness();
  const isOffline = useStore(connectionLost);
  return (
    <Box component="header" sx={BAR}>
      {onOpenMenu && (
        <IconButton edge="start" aria-label={t('shell.openMenu')} onClick={onOpenMenu}>
          <Menu />
        </IconButton>
      )}
      {business && (
        <>
          <Picture name={business.name} src={business.image} size={36} variant="rounded" />
          <Box sx={{ minWidth: 0 }}>
            <Typography noWrap sx={{ fontWeight: 650, lineHeight: 1.25 }}>
              {business.name}
            </Typography>
            <Typography noWrap component="p" variant="caption" color="text.secondary">
              {account.name} · {t(`options.role.${business.role}`)}
            </Typography>
          </Box>
        </>
      )}
      <Box sx={{ flex: 1 }}>{!business && <Logo size={30} />}</Box>
      <Box role="status">
        {isOffline && (
          <Chip
            size="small"
            color="warning"
            variant="outlined"
            icon={<CloudOffOutlined />}
            label={t('shell.offline')}
            title={t('common.retry')}
            onClick={reconnect}
          />
        )}
      </Box>
      <Indicators />
      {business && <SearchButton />}
      {business && !onOpenMenu && <Logo size={26} />}
    </Box>
  );
}
