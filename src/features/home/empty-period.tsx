import EventBusyOutlined from '@mui/icons-material/EventBusyOutlined';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageView } from '@/components/message-view';
import { AddButton } from '@/crud/list/list-states';
import type { DateRange } from '@/crud/list/period-filter';
import { localDate, monthOf } from '@/domain/calendar';
import type { Dashboard } from '@/domain/fuel/dashboard';
import { ROLES } from '@/domain/roles';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { serverNow } from '@/client/server-clock';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs } from '@/resources/fuel-logs';
import { useCalendarNames } from './use-calendar-names';

interface EmptyPeriodProps {
  dashboard: Dashboard;
  onChange: (range: DateRange) => void;
}

/** Stands in for figures that would all be zero, and leads to the latest month that has some. */
export function EmptyPeriod({
  dashboard: { lastLogDate, period, totals },
  onChange,
}: EmptyPeriodProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const names = useCalendarNames();
  const month = lastLogDate === null ? undefined : monthOf(lastLogDate);
  // A past period's count says nothing of the vehicles that there are today.
  const isPast = period.endDate < localDate(serverNow(), useBusiness().timeZone);
  const isUnassigned = useViewer().role === ROLES.supervisor && !isPast && totals.vehicles === 0;
  const never = t(isUnassigned ? 'dashboard.start.unassigned' : 'dashboard.empty.never');
  return (
    <Paper variant="outlined">
      <MessageView
        level="h2"
        icon={<EventBusyOutlined fontSize="large" />}
        title={t('dashboard.empty.title')}
        message={month ? t('dashboard.empty.latest', { date: format.date(lastLogDate) }) : never}
      >
        {month ? (
          <Button variant="outlined" onClick={() => onChange({ from: month.startDate, to: month.endDate })}>
            {t('dashboard.empty.show', { period: names.period(month) })}
          </Button>
        ) : (
          totals.vehicles > 0 && <AddButton resource={fuelLogs} />
        )}
      </MessageView>
    </Paper>
  );
}
