import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { newRoute } from '@/crud/routes';
import { localDate } from '@/domain/calendar';
import type { ScheduledChange } from '@/domain/maintenance/next-oil-change';
import { useBusiness } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { oilChanges } from '@/resources/oil-changes';

type LastChange = Pick<
  ScheduledChange,
  'vehicleId' | 'vehicleLabel' | 'oilType' | 'intervalDistance' | 'intervalMonths'
>;

/** Opens the form for today, with the oil and the intervals of the last change, so that the reminders go on. */
export function RecordChangeButton({ change }: { change: LastChange }): ReactElement {
  const { t } = useTranslation();
  const { vehicleId, oilType, intervalDistance, intervalMonths } = change;
  const changedOn = localDate(serverNow(), useBusiness().timeZone);
  const known = Object.entries({ vehicleId, changedOn, oilType, intervalDistance, intervalMonths })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, String(value)] as const);
  return (
    <Button
      size="small"
      component={Link}
      to={newRoute(oilChanges, Object.fromEntries(known))}
      aria-label={t('maintenance.oil.recordFor', { vehicle: change.vehicleLabel })}
    >
      {t('maintenance.oil.record')}
    </Button>
  );
}
