import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable, sortRows, type Order, type TableColumn } from '@/components/data-table';
import { OptionalLink } from '@/components/optional-link';
import { Plate } from '@/components/plate';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import type { VehicleMeasures } from '@/domain/fuel/dashboard';
import { appliesTo, measuresFor } from '@/domain/fuel/shown-measures';
import { useMeasures, type MeasureName } from '@/hooks/use-measures';
import type { SectionProps } from './use-links';

const FIRST_ROWS = 6;
const COLUMNS: MeasureName[] = ['cost', 'economy', 'efficiency', 'costPerDistance', 'distance', 'fuelUsed'];
const PHONE_COLUMNS = COLUMNS.slice(0, 2);

function ShareBar({ share }: { share: number }): ReactElement {
  return (
    <Box style={{ width: `${share * 100}%` }} sx={{ height: 8, borderRadius: 4, bgcolor: 'primary.main' }} />
  );
}

/** Every vehicle with a log in the period, however few. The bar shows the column that they are sorted by, each unit by itself. */
export function VehicleTable({ dashboard, links }: SectionProps): ReactElement {
  const { t } = useTranslation();
  const { column } = useMeasures();
  const isPhone = useIsPhone();
  const [order, setOrder] = useState<Order>({ name: 'cost', direction: 'desc' });
  const [showsAll, setShowsAll] = useState(false);
  const { totals, vehicles } = dashboard;
  const measures = (isPhone ? PHONE_COLUMNS : COLUMNS).filter((name) =>
    appliesTo(totals, measuresFor(totals, name)[0]),
  );
  const { value, group } = column(vehicles, order.name as MeasureName);
  const rows = sortRows<VehicleMeasures>(vehicles, order, value, group);
  const size = (row: VehicleMeasures): number => Math.max(0, value(row) ?? 0);
  const largest = new Map<number, number>();
  for (const row of rows) largest.set(group(row), Math.max(largest.get(group(row)) ?? 0, size(row)));
  const bar = {
    width: '14%',
    render: (row: VehicleMeasures) => <ShareBar share={size(row) / (largest.get(group(row)) || 1)} />,
  };
  const columns: TableColumn<VehicleMeasures>[] = [
    {
      label: t('fields.vehicleId'),
      isRowHeader: true,
      width: '1%',
      render: (row) => (
        <OptionalLink to={links.logs({ vehicleId: row.vehicleId })}>
          <Plate>{row.label}</Plate>
        </OptionalLink>
      ),
    },
    ...(isPhone ? [] : [bar]),
    ...measures.map((name) => {
      const { label, text } = column(vehicles, name);
      const fontWeight = name === order.name ? 600 : 400;
      return {
        name,
        label,
        isFigure: true,
        render: (row: VehicleMeasures) => <Box sx={{ fontWeight }}>{text(row)}</Box>,
      };
    }),
  ];
  const toggle = (
    <Button size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)} sx={{ my: -0.5 }}>
      {showsAll ? t('dashboard.vehicles.fewer') : t('dashboard.vehicles.all', { count: rows.length })}
    </Button>
  );

  return (
    <Panel title={t('dashboard.vehicles.title')} actions={rows.length > FIRST_ROWS && toggle}>
      <DataTable
        label={t('dashboard.vehicles.title')}
        columns={columns}
        rows={showsAll ? rows : rows.slice(0, FIRST_ROWS)}
        rowKey={({ vehicleId }) => vehicleId}
        sorting={{ order, setOrder }}
        sx={{ my: -1 }}
      />
    </Panel>
  );
}
