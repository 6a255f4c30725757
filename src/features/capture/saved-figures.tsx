import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { serverNow } from '@/client/server-clock';
import { localDate } from '@/domain/calendar';
import { useBusiness } from '@/hooks/business-context';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { useLogWords } from './form/use-log-words';

const UNDER_A_RATE = { typography: 'body2', color: 'text.secondary' };

/** What the server made of a log: its economy or fuel per hour, where it can have one, and what was entered. */
export function SavedFigures({ log, meterUnit }: { log: FuelLog; meterUnit?: string | null }): ReactNode {
  const { t } = useTranslation();
  const { say, format, option } = useLogWords({ ...log, meterUnit });
  const write = (name: 'economy' | 'volumePerHour' | 'fuelAmount' | 'totalExpense'): string =>
    format.quantity(log[name], fuelLogs.fields[name].dimension);
  const isFill = log.kind === 'fill';
  const isAdBlue = log.fuelType === 'adblue';
  const isToday = log.localDate === localDate(serverNow(), useBusiness().timeZone);
  const rate = log.meter === 'hours' ? 'volumePerHour' : 'economy';
  const hasRate = log.meter !== 'none' && !isAdBlue;
  const facts = [
    log.labels[log.vehicleId],
    log.mileage !== null && format.reading(log.mileage),
    log.fuelType && (isAdBlue || log.twoFuels) && option('fuelType', log.fuelType),
    isFill && write('fuelAmount'),
    isFill && write('totalExpense'),
    !isToday && format.dateTime(log.occurredAt),
  ];
  const title = say(`capture.saved.${isFill ? 'economy' : 'estimate'}`);
  const missing = log.mileage === null ? 'noReading' : isFill ? 'noEconomy' : 'noEstimate';
  return (
    <Paper variant="outlined" sx={{ p: 2.5, textAlign: 'center' }}>
      {hasRate && (
        <>
          <Typography color="text.secondary">{title}</Typography>
          {log[rate] === null ? (
            <Typography sx={{ my: 1, fontWeight: 600 }}>{say(`capture.saved.${missing}`)}</Typography>
          ) : (
            <Typography sx={{ fontSize: '2.5rem', fontWeight: 700, letterSpacing: '-0.02em' }}>
              {write(rate)}
            </Typography>
          )}
        </>
      )}
      {log.twoFuels && log[rate] !== null && (
        <Typography variant="body2" sx={{ mb: 1 }}>
          {t('capture.saved.twoFuels')}
        </Typography>
      )}
      <Typography sx={hasRate ? UNDER_A_RATE : { fontWeight: 600 }}>
        {facts.filter(Boolean).join(' · ')}
      </Typography>
    </Paper>
  );
}
