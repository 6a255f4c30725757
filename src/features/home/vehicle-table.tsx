import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import TableSortLabel from '@mui/material/TableSortLabel';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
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
const TABLE_STYLE = {
  '& :is(td, th)': { px: { xs: 0.5, sm: 1 }, height: 42 },
  '& tbody :is(td, th)': { whiteSpace: 'nowrap' },
  '& thead th': { lineHeight: 1.25, fontSize: { xs: 13, sm: 14 } },
  '& th:first-of-type': { pl: 0 },
  '& tr > :last-child': { pr: 0 },
  '& tbody tr:last-of-type > *': { border: 0 },
  '& .MuiTableSortLabel-root svg': { display: { xs: 'none', sm: 'block' } },
};

interface Order {
  name: MeasureName;
  direction: 'asc' | 'desc';
}

/** Vehicles with no figure come last either way. */
function sorted(vehicles: VehicleMeasures[], { name, direction }: Order): VehicleMeasures[] {
  const sign = direction === 'asc' ? 1 : -1;
  const place = (vehicle: VehicleMeasures): number =>
    sign * (shownValue(vehicle, name) ?? sign * Number.MAX_SAFE_INTEGER);
  return vehicles.toSorted((one, other) => place(one) - place(other));
}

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
  const columns = isPhone ? PHONE_COLUMNS : COLUMNS;
  const rows = sorted(dashboard.vehicles, order);
  const size = (row: VehicleMeasures): number => Math.max(0, shownValue(row, order.name) ?? 0);
  const largest = Math.max(...rows.map(size)) || 1;
  const sortBy = (name: MeasureName): void =>
    setOrder({ name, direction: name === order.name && order.direction === 'desc' ? 'asc' : 'desc' });
  const toggle = (
    <Button size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)} sx={{ my: -0.5 }}>
      {showsAll ? t('dashboard.vehicles.fewer') : t('dashboard.vehicles.all', { count: rows.length })}
    </Button>
  );

  return (
    <Panel title={t('dashboard.vehicles.title')} actions={rows.length > FIRST_ROWS && toggle}>
      <TableContainer sx={{ mt: -1, mb: -1 }}>
        <Table size="small" aria-label={t('dashboard.vehicles.title')} sx={TABLE_STYLE}>
          <TableHead>
            <TableRow>
              <TableCell>{t('fields.vehicleId')}</TableCell>
              {!isPhone && <TableCell component="td" sx={{ width: '14%' }} />}
              {columns.map((name) => (
                <TableCell key={name} align="right" sortDirection={name === order.name && order.direction}>
                  <TableSortLabel
                    active={name === order.name}
                    direction={order.direction}
                    onClick={() => sortBy(name)}
                  >
                    {label(name)}
                  </TableSortLabel>
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {(showsAll ? rows : rows.slice(0, FIRST_ROWS)).map((row) => (
              <TableRow key={row.vehicleId}>
                <TableCell component="th" scope="row" sx={{ width: '1%' }}>
                  <OptionalLink to={links.logs({ vehicleId: row.vehicleId })}>
                    <Plate>{row.label}</Plate>
                  </OptionalLink>
                </TableCell>
                {!isPhone && (
                  <TableCell>
                    <ShareBar share={size(row) / largest} />
                  </TableCell>
                )}
                {columns.map((name) => (
                  <TableCell key={name} align="right" sx={{ fontWeight: name === order.name ? 600 : 400 }}>
                    {text(name, shownValue(row, name))}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
    </Panel>
  );
}
