import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { Plate } from '@/components/plate';
import type { HomePanelProps } from '@/crud/extensions/use-additions';
import { Panel } from '@/crud/panel';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useApiQuery } from '@/hooks/use-api';
import { useMay } from '@/hooks/use-may';
import { useMeasures } from '@/hooks/use-measures';
import { fuelLogs } from '@/resources/fuel-logs';
import { REVIEW_ROUTE } from './routes';

const SHOWN = 4;
const LINE = {
  display: 'grid',
  gridTemplateColumns: { xs: 'auto 1fr', sm: 'minmax(110px, auto) 1fr auto' },
  alignItems: 'center',
  columnGap: 1.5,
  rowGap: 0.5,
  minHeight: 44,
  py: 0.75,
  borderTop: 1,
  borderColor: 'divider',
  color: 'text.secondary',
  textDecoration: 'none',
  '&:hover': { bgcolor: 'action.hover' },
};
const FLAGS = {
  typography: 'body2',
  fontWeight: 600,
  color: 'warning.main',
  order: { xs: 1, sm: 0 },
  gridColumn: { xs: '1 / -1', sm: 'auto' },
};

function Waiting({ fleetId }: HomePanelProps): ReactNode {
  const { t } = useTranslation();
  const { text } = useMeasures();
  const wording = useWording(fuelLogs);
  const { answer } = useApiQuery(
    'GET ./review',
    { query: { fleetId, pageSize: SHOWN } },
    { live: [fuelLogs.name] },
  );
  if (!answer?.total) return null;
  const flagName = (code: string): string => wording.option('flags', code);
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
    <Panel title={t('review.waiting', { count: answer.total })} actions={open}>
      <Box component="ul" sx={{ m: 0, mb: -1, p: 0, listStyle: 'none' }}>
        {answer.data.map(({ id, vehicleId, labels, flags, fuelAtStake }) => (
          <li key={id}>
            <Box component={Link} to={rowRoute(fuelLogs, id)} sx={LINE}>
              <span>
                <Plate>{labels[vehicleId]}</Plate>
              </span>
              <Box sx={FLAGS}>{flags.map(flagName).join(' · ') || t('review.held.title')}</Box>
              <Box sx={{ typography: 'body2', textAlign: 'right' }}>
                {fuelAtStake > 0 && t('review.atStake', { amount: text('fuelBought', fuelAtStake) })}
              </Box>
            </Box>
          </li>
        ))}
      </Box>
    </Panel>
  );
}

/** The head of the review queue. With nothing waiting, it takes no room. */
export function HomePanel(props: HomePanelProps): ReactNode {
  return useMay(fuelLogs, 'review') && <Waiting {...props} />;
}
