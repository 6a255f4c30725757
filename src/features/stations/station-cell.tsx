import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink, useMatch } from 'react-router';
import { NO_VALUE } from '@/schema/format';
import type { RowProps } from '@/crud/extensions/extension';
import { canOpenPages } from '@/crud/rights';
import { rowRoute } from '@/crud/routes';
import { useViewer } from '@/hooks/business-context';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { stations } from '@/resources/stations';

/** The text that was typed. On the log's own page it leads to the station: in a list, a click opens the log. */
export function StationCell({ row: { id, station, stationId } }: RowProps<FuelLog>): ReactNode {
  const isOnItsPage = useMatch(rowRoute(fuelLogs, id)) !== null;
  if (!canOpenPages(stations, useViewer()) || !isOnItsPage || !stationId) return station ?? NO_VALUE;
  return (
    <Link component={RouterLink} to={rowRoute(stations, stationId)}>
      {station}
    </Link>
  );
}
