import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink } from 'react-router';
import { Plate } from '@/components/plate';
import { Panel } from '@/crud/panel';
import { useIsPhone } from '@/crud/use-is-phone';
import type { ReportedVehicle } from '@/domain/fuel/report';
import { FigureTable, type FigureColumn } from './figure-table';
import { searchOf, type Selection } from './use-report';
import { useVehicleRows } from './use-vehicle-rows';
import { useVehicleColumns } from './vehicle-columns';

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

function Figures({
  vehicle,
  columns,
}: {
  vehicle: ReportedVehicle;
  columns: FigureColumn<ReportedVehicle>[];
}): ReactElement {
  return (
    <Box component="dl" sx={CARD_FIGURES}>
      {columns
        .filter(({ value }) => value(vehicle) !== null)
        .map(({ name, label, cell }) => (
          <div key={name}>
            <Typography component="dt" variant="caption" color="text.secondary">
              {label}
            </Typography>
            <Typography component="dd" variant="body2">
              {cell(vehicle)}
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
  const columns = useVehicleColumns();
  const { rows, showMore, ...sorting } = useVehicleRows(vehicles, columns);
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
        <FigureTable
          name={title}
          lead={{ label: t('fields.vehicleId'), key: ({ vehicleId }) => vehicleId, cell: nameOf }}
          {...{ columns, rows, sorting }}
        />
      )}
      {showMore && (
        <Button fullWidth onClick={showMore} sx={{ mt: 1 }}>
          {t('reports.showMore', { count: vehicles.length - rows.length })}
        </Button>
      )}
      <Typography variant="body2" color="text.secondary" sx={{ mt: 1.5 }}>
        {t('reports.peers.how')}
      </Typography>
    </Panel>
  );
}
