import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { STATEMENTS_ROUTE } from '@/client/statements';
import { ActionButton } from '@/components/action-button';
import { Plate } from '@/components/plate';
import type { HomePanelProps } from '@/crud/extensions/use-additions';
import { Panel, PANEL_LINE } from '@/crud/panel';
import { rowRoute } from '@/crud/routes';
import { useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { charges } from '@/resources/charges';
import { vehicleOf, whenOf } from './pair';

const SHOWN = 4;
const WHERE = { typography: 'body2', order: { xs: 1, sm: 0 }, gridColumn: { xs: '1 / -1', sm: 'auto' } };

function Unlogged({ fleetId }: HomePanelProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { answer } = useApiQuery(
    'GET ./statement/rows',
    { query: { fleetId, part: 'unlogged', pageSize: SHOWN } },
    { live: [charges.name] },
  );
  if (!answer?.total) return null;
  const to = `${STATEMENTS_ROUTE}?part=unlogged${fleetId ? `&fleetId=${fleetId}` : ''}`;
  const open = (
    <ActionButton action="next" size="small" to={to} sx={{ mr: 0.5 }}>
      {t('statements.home.open')}
    </ActionButton>
  );

  return (
    <Panel
      title={t('statements.home.title', { amount: format.quantity(answer.money, 'money') })}
      actions={open}
    >
      <Box component="ul" sx={{ m: 0, mb: -1, p: 0, listStyle: 'none' }}>
        {answer.data
          .flatMap(({ charge }) => charge ?? [])
          .map((charge) => (
            <li key={charge.id}>
              <Box component={Link} to={rowRoute(charges, charge.id)} sx={PANEL_LINE}>
                <span>
                  <Plate>{vehicleOf(charge) ?? t('statements.pair.noVehicle')}</Plate>
                </span>
                <Box sx={WHERE}>
                  {[whenOf(charge, format), charge.labels[charge.stationId ?? '']]
                    .filter(Boolean)
                    .join(' · ')}
                </Box>
                <Box sx={{ typography: 'body2', fontWeight: 600, color: 'text.primary', textAlign: 'right' }}>
                  {format.quantity(charge.total, 'money')}
                </Box>
              </Box>
            </li>
          ))}
      </Box>
    </Panel>
  );
}

/** The largest charges that nobody logged. With none, it takes no room. */
export function HomePanel(props: HomePanelProps): ReactNode {
  return useMay(charges, 'list') && <Unlogged {...props} />;
}
