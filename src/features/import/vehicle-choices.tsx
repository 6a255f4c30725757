import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RowPicker } from '@/crud/inputs/row-picker';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { Section } from './section';
import type { StepProps } from './use-import-wizard';

const NAMED_VEHICLES = 8;

export function VehicleChoices({ wizard, report: { newVehicles } }: StepProps): ReactElement {
  const { t } = useTranslation();
  const { vehicleId, createVehicles = false } = wizard.options;
  const canCreate = wizard.resource.name === fuelLogs.name && !vehicleId && newVehicles.length > 0;
  const names =
    newVehicles.slice(0, NAMED_VEHICLES).join(', ') + (newVehicles.length > NAMED_VEHICLES ? '…' : '');

  return (
    <Section title={t('resources.vehicles.many')} intro={t('importing.vehicles.intro')}>
      {canCreate && (
        <div>
          <FormControlLabel
            label={t('importing.vehicles.create', { count: newVehicles.length })}
            control={
              <Checkbox
                checked={createVehicles}
                onChange={(_event, checked) => wizard.change({ createVehicles: checked })}
              />
            }
          />
          <Typography variant="body2" color="text.secondary" sx={{ pl: 4, overflowWrap: 'anywhere' }}>
            {t('importing.vehicles.created', { count: newVehicles.length, names })}
          </Typography>
        </div>
      )}
      <Box sx={{ maxWidth: { sm: 360 } }}>
        <RowPicker
          dense
          target={vehicles.name}
          ids={vehicleId ? [vehicleId] : []}
          onChange={([id]) => wizard.change({ vehicleId: id, createVehicles: undefined })}
          presentation={{ label: t('importing.vehicles.single') }}
        />
      </Box>
    </Section>
  );
}
