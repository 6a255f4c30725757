import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import { useList, type CrudFilter } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LineChart } from '@/components/charts/lazy-charts';
import type { LinePoint } from '@/components/charts/line-chart';
import { ChartPanel } from '@/crud/chart-panel';
import type { RowProps } from '@/crud/extensions/extension';
import { rowRoute } from '@/crud/routes';
import { FUEL_TYPES, tankFor, type FuelType } from '@/domain/fuel/fuel-types';
import type { LogKind } from '@/domain/fuel/log';
import type { Measures } from '@/domain/fuel/measures';
import { measuresFor } from '@/domain/fuel/shown-measures';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { Vehicle } from '@/resources/vehicles';
import { useTotals } from './use-totals';

const MOST_POINTS = 60;
/** With its title, note and chart. */
const PANEL_HEIGHT = 338;

type Rate = 'economy' | 'volumePerHour';

interface Rates {
  logs: FuelLog[] | undefined;
  hasFailed: boolean;
}

/** The latest of these logs that have a rate, oldest first. */
function useRates(filters: CrudFilter[], rate: Rate, kind: LogKind, enabled: boolean): Rates {
  const { query } = useList<FuelLog>({
    resource: fuelLogs.name,
    filters: [
      ...filters,
      { field: 'kind', operator: 'eq', value: kind },
      { field: rate, operator: 'gte', value: 0 },
    ],
    sorters: [{ field: 'occurredAt', order: 'desc' }],
    pagination: { pageSize: MOST_POINTS },
    errorNotification: false,
    queryOptions: { enabled },
  });
  return { logs: query.data?.data.toReversed(), hasFailed: query.isError };
}

interface ChartProps {
  vehicle: Vehicle;
  fuelType: FuelType | null;
  totals: Measures;
}

function RateChart({ vehicle, fuelType, totals }: ChartProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat().of({ meter: vehicle.meter, fuelType });
  const rate: Rate = vehicle.meter === 'hours' ? 'volumePerHour' : 'economy';
  const hasTwoFuels = vehicle.secondFuelType !== null;
  const ofVehicle: CrudFilter = { field: 'vehicleId', operator: 'eq', value: vehicle.id };
  const ownTank = FUEL_TYPES.filter((type) => tankFor(vehicle, type) === tankFor(vehicle, fuelType));
  const ofTank: CrudFilter[] = hasTwoFuels ? [{ field: 'fuelType', operator: 'in', value: ownTank }] : [];
  const tanks = useRates([ofVehicle, ...ofTank], rate, 'fill', true);
  // The gauge, and so a consumption, belongs to the first fuel.
  const isNeverFull = tanks.logs?.length === 0 && fuelType === vehicle.fuelType;
  const estimates = useRates([ofVehicle], rate, 'consumption', isNeverFull);
  const { logs, hasFailed } = isNeverFull ? estimates : tanks;
  if (!logs) return hasFailed ? null : <Skeleton variant="rounded" height={PANEL_HEIGHT} />;

  const shown = (value: number | null): number | null => value && format.shown(value, rate);
  const points = logs.map((log): LinePoint => ({
    id: log.id,
    at: Date.parse(log.occurredAt),
    label: format.dateTime(log.occurredAt),
    tick: format.date(log.occurredAt),
    value: shown(log[rate]),
    text: format.quantity(log[rate], rate),
    to: rowRoute(fuelLogs, log.id),
  }));
  const overall = totals[measuresFor(totals, 'economy')[0]];
  const notes = [
    overall === null
      ? hasTwoFuels && format.unit(rate)
      : t('review.economy.overall', { value: format.quantity(overall, rate) }),
    points.length > 0 && t(isNeverFull ? 'review.economy.estimates' : 'review.economy.tanks'),
    hasTwoFuels && t('dashboard.helped'),
  ];
  const title = t(rate === 'economy' ? 'review.economy.title' : 'dashboard.perHour.title');
  return (
    <ChartPanel
      title={
        hasTwoFuels && fuelType
          ? t('reports.pdf.named', { name: title, value: t(`options.fuelType.${fuelType}`) })
          : title
      }
      note={notes.filter(Boolean).join(' · ')}
      points={points}
      columns={[t('resources.fuel-logs.fields.occurredAt'), t(`resources.fuel-logs.fields.${rate}`)]}
      empty={t('review.economy.none')}
    >
      <LineChart points={points} reference={shown(overall)} />
    </ChartPanel>
  );
}

/** One chart for each fuel that the vehicle takes. */
function RateCharts({ vehicle }: { vehicle: Vehicle }): ReactNode {
  const { totals, hasFailed } = useTotals([{ field: 'vehicleId', operator: 'eq', value: vehicle.id }]);
  if (!totals) return hasFailed ? null : <Skeleton variant="rounded" height={PANEL_HEIGHT} />;
  if (totals.logs === 0) return null;
  const fuels = vehicle.secondFuelType ? [vehicle.fuelType, vehicle.secondFuelType] : [vehicle.fuelType];
  return (
    <Stack spacing={2}>
      {fuels.map((fuelType) => (
        <RateChart key={fuelType} {...{ vehicle, fuelType, totals }} />
      ))}
    </Stack>
  );
}

export function EconomyPanel({ row }: RowProps<Vehicle>): ReactNode {
  return row.meter !== 'none' && <RateCharts vehicle={row} />;
}
