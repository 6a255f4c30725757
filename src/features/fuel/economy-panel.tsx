import Skeleton from '@mui/material/Skeleton';
import { useList, type CrudFilter } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LineChart } from '@/components/charts/lazy-charts';
import type { LinePoint } from '@/components/charts/line-chart';
import { ChartPanel } from '@/crud/chart-panel';
import type { RowProps } from '@/crud/extensions/extension';
import { canOpenPages } from '@/crud/rights';
import { rowRoute } from '@/crud/routes';
import type { LogKind } from '@/domain/fuel/log';
import { useViewer } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { Vehicle } from '@/resources/vehicles';
import { useTotals } from './use-totals';

const MOST_POINTS = 60;
/** With its title, note and chart. */
const PANEL_HEIGHT = 338;

interface Economies {
  logs: FuelLog[] | undefined;
  hasFailed: boolean;
}

/** The latest logs of a kind that have an economy, oldest first. */
function useEconomies(ofVehicle: CrudFilter, kind: LogKind, enabled: boolean): Economies {
  const { query } = useList<FuelLog>({
    resource: fuelLogs.name,
    filters: [
      ofVehicle,
      { field: 'kind', operator: 'eq', value: kind },
      { field: 'economy', operator: 'gte', value: 0 },
    ],
    sorters: [{ field: 'occurredAt', order: 'desc' }],
    pagination: { pageSize: MOST_POINTS },
    errorNotification: false,
    queryOptions: { enabled },
  });
  return { logs: query.data?.data.toReversed(), hasFailed: query.isError };
}

function EconomyChart({ vehicleId }: { vehicleId: string }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const ofVehicle: CrudFilter = { field: 'vehicleId', operator: 'eq', value: vehicleId };
  const { totals, hasFailed } = useTotals([ofVehicle]);
  const tanks = useEconomies(ofVehicle, 'fill', true);
  const isNeverFull = tanks.logs?.length === 0;
  const estimates = useEconomies(ofVehicle, 'consumption', isNeverFull);
  const shown = isNeverFull ? estimates : tanks;
  if (!shown.logs || !totals)
    return hasFailed || shown.hasFailed ? null : <Skeleton variant="rounded" height={PANEL_HEIGHT} />;
  if (totals.logs === 0) return null;

  const points = shown.logs.map(({ id, occurredAt, economy }): LinePoint => ({
    id,
    at: Date.parse(occurredAt),
    label: format.dateTime(occurredAt),
    tick: format.date(occurredAt),
    value: economy,
    text: format.quantity(economy, 'economy'),
    to: rowRoute(fuelLogs, id),
  }));
  const notes = [
    totals.economy !== null &&
      t('review.economy.overall', { value: format.quantity(totals.economy, 'economy') }),
    points.length > 0 && t(isNeverFull ? 'review.economy.estimates' : 'review.economy.tanks'),
  ];
  return (
    <ChartPanel
      title={t('review.economy.title')}
      note={notes.filter(Boolean).join(' · ')}
      points={points}
      columns={[t('resources.fuel-logs.fields.occurredAt'), t('resources.fuel-logs.fields.economy')]}
      empty={t('review.economy.none')}
    >
      <LineChart points={points} reference={totals.economy} />
    </ChartPanel>
  );
}

export function EconomyPanel({ row }: RowProps<Vehicle>): ReactNode {
  return canOpenPages(fuelLogs, useViewer()) && <EconomyChart vehicleId={row.id} />;
}
