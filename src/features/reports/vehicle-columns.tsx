import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useTranslation } from 'react-i18next';
import type { TableColumn } from '@/components/data-table';
import type { ReportedVehicle } from '@/domain/fuel/report';
import { NO_VALUE } from '@/client/format';
import { shownValue, useMeasures, type MeasureName } from '@/hooks/use-measures';

const MEASURES: MeasureName[] = ['cost', 'fuelBought', 'distance', 'costPerDistance', 'economy'];

/** Like vehicles differ by a few percent from roads and loads alone, so only more than this is coloured. */
const NOTICEABLE = 5;

export interface VehicleColumn extends TableColumn<ReportedVehicle> {
/** What it is sorted by. */
value: (vehicle: ReportedVehicle) => number | null;
}

function colorOf(difference: number): string | undefined {
  if (Math.abs(difference) < NOTICEABLE) return undefined;
  return difference > 0 ? 'success.main' : 'error.main';
}

export function useVehicleColumns(): VehicleColumn[] {
  const { t, i18n } = useTranslation();
  const { label, text } = useMeasures();
  const percent = new Intl.NumberFormat(i18n.language, {
    style: 'percent',
    minimumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  return [
    ...MEASURES.map((name): VehicleColumn => ({
      name,
      label: label(name),
      value: (vehicle) => shownValue(vehicle, name),
      render: (vehicle) => text(name, shownValue(vehicle, name)),
    })),
    {
      name: 'peers',
      label: t('reports.peers.economy'),
      value: ({ peers }) => peers?.economy ?? null,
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
      value: ({ peers }) => peers?.difference ?? null,
      render: ({ peers }) =>
        typeof peers?.difference === 'number' ? (
          <Box component="span" sx={{ fontWeight: 600, color: colorOf(peers.difference) }}>
            {percent.format(peers.difference / 100)}
          </Box>
        ) : (
          NO_VALUE
        ),
    },
  ];
}
