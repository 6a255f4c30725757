import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CellProps, RowProps } from '@/crud/extensions/extension';
import { useWording } from '@/crud/use-wording';
import { KindValue } from '@/crud/values/kind-value';
import { useFormat } from '@/hooks/use-format';
import { useTranslate } from '@/hooks/use-translate';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { flagText } from './flag-sentence';
import { useLogContext } from './use-log-context';
import { kindOf, useLogSummary } from './use-log-summary';

const SECOND_LINE = {
  display: 'block',
  color: 'text.secondary',
  fontSize: 12,
  lineHeight: 1.25,
  whiteSpace: 'normal',
};

export function KindCell({ row }: RowProps<FuelLog>): ReactNode {
  return kindOf(row, useWording(fuelLogs, row));
}

/** In a list, it says of what: a fill's product, or that the log is a consumption, which has levels and no amount. */
export function AmountCell({ resource, row, brief }: CellProps<FuelLog>): ReactNode {
  const { option } = useWording(fuelLogs, row);
  const { fuel } = useLogSummary(row);
  if (!brief)
    return <KindValue {...{ resource, row }} name="fuelAmount" value={row.fuelAmount} labels={row.labels} />;
  const what =
    row.kind === 'fill' ? row.fuelType && option('fuelType', row.fuelType) : option('kind', row.kind);
  return (
    <>
      {fuel}{' '}
      <Box component="span" sx={SECOND_LINE}>
        {what}
      </Box>
    </>
  );
}

/** In a list, a log that is in question names its flags, and pointing at one gives its figures. */
export function StatusCell({ resource, row, brief }: CellProps<FuelLog>): ReactNode {
  const { t } = useTranslation();
  const translate = useTranslate(row);
  const format = useFormat().of(row);
  const wording = useWording(fuelLogs, row);
  const chip = <KindValue resource={resource} name="status" value={row.status} labels={row.labels} />;
  if (!brief || (row.status !== 'flagged' && row.status !== 'loss')) return chip;
  const line = { ...SECOND_LINE, mt: 0.25 };
  const nameOf = (code: string): string => wording.option('flags', code);
  return (
    <>
      {chip}
      {row.flagDetails.map((flag) => (
        <Box key={flag.code} component="span" title={flagText(row, flag, translate, format)} sx={line}>
          {nameOf(flag.code)}
        </Box>
      ))}
      {row.status === 'flagged' && row.flagDetails.length === 0 && (
        <Box component="span" title={t('review.held.text')} sx={line}>
          {t('review.held.title')}
        </Box>
      )}
    </>
  );
}

/** The reading as its photo shows it, where the panel counts in another unit than the business. */
export function PanelNote({ row }: RowProps<FuelLog>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat().of(useLogContext(row).data?.vehicle);
  if (format.panelUnit === format.unit('distance') || row.mileage === null) return null;
  return <Alert severity="info">{t('review.onPanel', { reading: format.reading(row.mileage) })}</Alert>;
}
