import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { RowProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { rowRoute } from '@/crud/routes';
import { FieldValue } from '@/crud/values/field-value';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { routeOf } from '@/schema/resource';
import { useLogContext } from './use-log-context';
import { useLogSummary } from './use-log-summary';

const LINE = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  px: 1,
  py: 0.875,
  borderRadius: 1,
  color: 'inherit',
  textDecoration: 'none',
  typography: 'body2',
  '&:hover': { bgcolor: 'action.hover' },
  '&[aria-current]': { bgcolor: 'action.selected' },
};
const SMALL = { color: 'text.secondary', fontSize: 13 };

function Neighbour({ log, isCurrent }: { log: FuelLog; isCurrent: boolean }): ReactElement {
  const { when, what, reading, fuel } = useLogSummary(log);

  return (
    <li>
      <Box
        {...(isCurrent ? { 'aria-current': true } : { component: Link, to: rowRoute(fuelLogs, log.id) })}
        sx={LINE}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Box
            sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, fontWeight: 600 }}
          >
            {when}
            {log.status !== 'ok' && <FieldValue resource={fuelLogs} row={{ ...log }} name="status" />}
          </Box>
          <Box sx={SMALL}>{what}</Box>
        </Box>
        <Box sx={{ textAlign: 'right', whiteSpace: 'nowrap' }}>
          {reading}
          <Box sx={SMALL}>{fuel}</Box>
        </Box>
      </Box>
    </li>
  );
}

/** The vehicle's logs on either side of this one, newest first as in the list. */
export function NeighboursPanel({ row }: RowProps<FuelLog>): ReactElement | null {
  const { t } = useTranslation();
  const { earlier = [], later = [] } = useLogContext(row).data ?? {};
  if (earlier.length + later.length === 0) return null;
  const all = (
    <Button
      size="small"
      component={Link}
      to={`${routeOf(fuelLogs)}?vehicleId=${row.vehicleId}`}
      sx={{ my: -0.5 }}
    >
      {t('review.neighbours.all')}
    </Button>
  );
  return (
    <Panel title={t('review.neighbours.title')} actions={all}>
      <Box component="ol" sx={{ listStyle: 'none', my: 0, mx: -1, p: 0 }}>
        {[...earlier, row, ...later].reverse().map((log) => (
          <Neighbour key={log.id} log={log} isCurrent={log.id === row.id} />
        ))}
      </Box>
    </Panel>
  );
}
