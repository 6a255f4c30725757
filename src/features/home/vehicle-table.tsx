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
import { shownValue, useMeasures, type MeasureName } from '@/hooks/use-measures';
import type { SectionProps } from './use-links';

const FIRST_ROWS = 6;
const COLUMNS: MeasureName[] = ['cost', 'economy', 'efficiency', 'costPerDistance', 'distance', 'fuelUsed'];
const PHONE_COLUMNS = COLUMNS.slice(0, 2);

function ShareBar({ share }: { share: number }): ReactElement {
  return (
    <Box style={{ width: `${share * 100}%` }} sx={{ height: 8, borderRadius: 4, bgcolor: 'primary.main' }} />
  );
}

/** Every vehicle with a log in the period, however few. The bar shows the column that they are sorted by. */
export function VehicleTable({ dashboard, links }: SectionProps): ReactElement {
  const { t } = useTranslation();
  const { label, text } = useMeasures();
  const isPhone = useIsPhone();
  const [order, setOrder] = useState<Order>({ name: 'cost', direction: 'desc' });
  const [showsAll, setShowsAll] = useState(false);
  const measures = isPhone ? PHONE_COLUMNS : COLUMNS;
  const sortedValue = (row: VehicleMeasures): number | null => shownValue(row, order.name as MeasureName);
  const rows = sortRows(dashboard.vehicles, order, sortedValue);
  const size = (row: VehicleMeasures): number => Math.max(0, sortedValue(row) ?? 0);
  const largest = Math.max(...rows.map(size)) || 1;
  const bar = { width: '14%', render: (row: VehicleMeasures) => <ShareBar share={size(row) / largest} /> };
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
    ...measures.map((name) => ({
      name,
      label: label(name),
      isFigure: true,
      render: (row: VehicleMeasures) => (
        <Box sx={{ fontWeight: name === order.name ? 600 : 400 }}>{text(name, shownValue(row, name))}</Box>
      ),
    })),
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
