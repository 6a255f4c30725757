import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { NO_VALUE } from '@/schema/format';
import { DataTable, sortRows, type Order, type TableColumn } from '@/components/data-table';
import { Plate } from '@/components/plate';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import type { ReportedVehicle } from '@/domain/fuel/report';
import { shownDifference } from '@/domain/fuel/shown-measures';
import { useMeasures, type MeasureName } from '@/hooks/use-measures';
import { searchOf, type Selection } from './use-report';

const MEASURES: MeasureName[] = ['cost', 'fuelBought', 'distance', 'costPerDistance', 'economy'];

/** Like vehicles differ by a few percent from roads and loads alone, so only more than this is coloured. */
const NOTICEABLE = 5;

interface VehicleColumn extends TableColumn<ReportedVehicle> {
  /** What it is sorted by. */
  value: (vehicle: ReportedVehicle) => number | null;
  /** Vehicles whose figures are in different units are sorted apart. */
  group?: (vehicle: ReportedVehicle) => number;
}

function colorOf(difference: number): string | undefined {
  if (Math.abs(difference) < NOTICEABLE) return undefined;
  return difference > 0 ? 'success.main' : 'error.main';
}

function useVehicleColumns(vehicles: ReportedVehicle[]): VehicleColumn[] {
  const { t, i18n } = useTranslation();
  const { column, text, shown, isInverse } = useMeasures();
  const differenceOf = ({ peers }: ReportedVehicle): number | null =>
    typeof peers?.difference === 'number' ? shownDifference(peers.difference, isInverse('economy')) : null;
  const percent = new Intl.NumberFormat(i18n.language, {
    style: 'percent',
    minimumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  return [
    ...MEASURES.map((name): VehicleColumn => {
      const { text: render, ...rest } = column(vehicles, name);
      return { name, render, ...rest };
    }),
    {
      name: 'peers',
      label: t('reports.peers.economy'),
      value: ({ peers }) => shown('economy', peers?.economy ?? null),
      render: ({ peers }) => (
        <>
          {text('economy', peers?.economy ?? null)}
          {peers && (
            <Typography variant="caption" component="div" color="text.secondary">
              {t('reports.peers.count', { count: peers.vehicles })}
            </Typography>
          )}
        </>
      ),
    },
    {
      name: 'difference',
      label: t('reports.peers.difference'),
      value: differenceOf,
      render: (vehicle) =>
        typeof vehicle.peers?.difference === 'number' ? (
          <Box component="span" sx={{ fontWeight: 600, color: colorOf(vehicle.peers.difference) }}>
            {percent.format((differenceOf(vehicle) ?? 0) / 100)}
          </Box>
        ) : (
          NO_VALUE
        ),
    },
  ];
}

const FIRST_ROWS = 25;
const CARD = { py: 1.5, borderTop: 1, borderColor: 'divider' };
const CARD_FIGURES = {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: 1,
  mt: 1,
  mb: 0,
};

function VehicleName({
  vehicle,
  selection,
}: {
  vehicle: ReportedVehicle;
  selection: Selection;
}): ReactElement {
  const { t } = useTranslation();
  const { vehicleId, label, model } = vehicle;
  return (
    <>
      <Link
        component={RouterLink}
        to={`?${searchOf({ ...selection, vehicleId })}`}
        aria-label={t('reports.vehicleReport', { name: label })}
      >
        <Plate>{label}</Plate>
      </Link>
      <Typography variant="caption" component="div" color="text.secondary" sx={{ overflowWrap: 'anywhere' }}>
        {model}
      </Typography>
    </>
  );
}

function Figures({ vehicle, columns }: { vehicle: ReportedVehicle; columns: VehicleColumn[] }): ReactElement {
  return (
    <Box component="dl" sx={CARD_FIGURES}>
      {columns
        .filter(({ value }) => value(vehicle) !== null)
        .map(({ name, label, render }) => (
          <div key={name}>
            <Typography component="dt" variant="caption" color="text.secondary">
              {label}
            </Typography>
            <Typography component="dd" variant="body2">
              {render(vehicle)}
            </Typography>
          </div>
        ))}
    </Box>
  );
}

/** Each vehicle's figures, with its economy beside that of the others of its model. */
export function Vehicles({
  vehicles,
  selection,
}: {
  vehicles: ReportedVehicle[];
  selection: Selection;
}): ReactElement {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const columns = useVehicleColumns(vehicles);
  const { isInverse } = useMeasures();
  const [order, setOrder] = useState<Order>({ name: 'cost', direction: 'desc' });
  const [count, setCount] = useState(FIRST_ROWS);
  const sorted = columns.find(({ name }) => name === order.name);
  const rows = sortRows(vehicles, order, (vehicle) => sorted?.value(vehicle) ?? null, sorted?.group).slice(
    0,
    count,
  );
  const title = t('dashboard.vehicles.title');
  const nameOf = (vehicle: ReportedVehicle): ReactElement => <VehicleName {...{ vehicle, selection }} />;

  return (
    <Panel title={title}>
      {isPhone ? (
        <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
          {rows.map((vehicle) => (
            <Box key={vehicle.vehicleId} component="li" sx={CARD}>
              {nameOf(vehicle)}
              <Figures {...{ vehicle, columns }} />
            </Box>
          ))}
        </Box>
      ) : (
        <DataTable
          label={title}
          columns={[
            { label: t('fields.vehicleId'), isRowHeader: true, wraps: true, render: nameOf },
            ...columns.map((column) => ({ ...column, isFigure: true })),
          ]}
          rows={rows}
          rowKey={({ vehicleId }) => vehicleId}
          sorting={{ order, setOrder }}
          sx={{ mt: -1 }}
        />
      )}
      {count < vehicles.length && (
        <Button fullWidth onClick={() => setCount(2 * count)} sx={{ mt: 1 }}>
          {t('reports.showMore', { count: vehicles.length - rows.length })}
        </Button>
      )}
      <Typography variant="body2" color="text.secondary" sx={{ mt: 1.5 }}>
        {t(isInverse('economy') ? 'reports.peers.howInverse' : 'reports.peers.how')}
      </Typography>
    </Panel>
  );
}
