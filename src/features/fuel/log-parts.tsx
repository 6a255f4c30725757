import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowProps } from '@/crud/extensions/extension';
import { useWording } from '@/crud/use-wording';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { useLogContext } from './use-log-context';
import { kindOf } from './use-log-summary';

export function KindCell({ row }: RowProps<FuelLog>): ReactNode {
  return kindOf(row, useWording(fuelLogs, row));
}

/** The reading as its photo shows it, where the panel counts in another unit than the business. */
export function PanelNote({ row }: RowProps<FuelLog>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat().of(useLogContext(row).data?.vehicle);
  if (format.panelUnit === format.unit('distance') || row.mileage === null) return null;
  return <Alert severity="info">{t('review.onPanel', { reading: format.reading(row.mileage) })}</Alert>;
}
