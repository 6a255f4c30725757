import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { Plate } from '@/components/plate';
import type { HomePanelProps } from '@/crud/extensions/use-additions';
import { Panel, PANEL_LINE } from '@/crud/panel';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useApiQuery } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { REVIEW_ROUTE } from './routes';
import { useStake } from './use-stake';

const SHOWN = 4;
const FLAGS = {
  typography: 'body2',
  fontWeight: 600,
  color: 'warning.main',
  order: { xs: 1, sm: 0 },
  gridColumn: { xs: '1 / -1', sm: 'auto' },
};

function Line({ log }: { log: FuelLog }): ReactNode {
  const { t } = useTranslation();
  const stakeOf = useStake();
  const wording = useWording(fuelLogs, log);
  const flags = log.flags.map((code) => wording.option('flags', code));
  return (
    <li>
      <Box component={Link} to={rowRoute(fuelLogs, log.id)} sx={PANEL_LINE}>
        <span>
          <Plate>{log.labels[log.vehicleId]}</Plate>
        </span>
        <Box sx={FLAGS}>{flags.join(' · ') || t('review.held.title')}</Box>
        <Box sx={{ typography: 'body2', textAlign: 'right' }}>{stakeOf(log)}</Box>
      </Box>
    </li>
  );
}

function Waiting({ fleetId }: HomePanelProps): ReactNode {
  const { t } = useTranslation();
  const { answer } = useApiQuery(
    'GET ./review',
    { query: { fleetId, pageSize: SHOWN } },
    { live: [fuelLogs.name] },
  );
  if (!answer?.total) return null;
  const open = (
    <ActionButton
      action="next"
      size="small"
      to={fleetId ? `${REVIEW_ROUTE}?fleetId=${fleetId}` : REVIEW_ROUTE}
      sx={{ mr: 0.5 }}
    >
      {t('review.open')}
    </ActionButton>
  );

  return (
    <Panel title={t('menu.waiting', { count: answer.total })} actions={open}>
      <Box component="ul" sx={{ m: 0, mb: -1, p: 0, listStyle: 'none' }}>
        {answer.data.map((log) => (
          <Line key={log.id} log={log} />
        ))}
      </Box>
    </Panel>
  );
}

/** The head of the review queue. With nothing waiting, it takes no room. */
export function HomePanel(props: HomePanelProps): ReactNode {
  return useMay(fuelLogs, 'review') && <Waiting {...props} />;
}
