import LockOutlined from '@mui/icons-material/LockOutlined';
import Box from '@mui/material/Box';
import MenuItem from '@mui/material/MenuItem';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { serverNow } from '@/client/server-clock';
import { MessageView } from '@/components/message-view';
import { PageHeader } from '@/components/page-header';
import { Spinner } from '@/components/spinner';
import { StatusChip } from '@/components/status-chip';
import { LoadFailure } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { Panel } from '@/crud/panel';
import { addMonths, localDate } from '@/domain/calendar';
import { hasCharges, monthKey } from '@/domain/closing';
import { useBusiness } from '@/hooks/business-context';
import { useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { MonthActions } from './month-actions';
import { BillPanel, SpendingPanel } from './month-figures';
import { useMonthName, type MonthProps } from './month-report';
import { LateArrivals, OpenItems } from './open-items';

/** From the last month that has ended back to the first given. */
function endedMonths(first: string, today: string): string[] {
  const months: string[] = [];
  for (let day = addMonths(today, -1); monthKey(day) >= first; day = addMonths(day, -1))
    months.push(monthKey(day));
  return months;
}

function EarlierClosings({ report }: MonthProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Panel title={t('closing.history')}>
      <Box
        component="ul"
        sx={{ display: 'grid', gap: 1.5, m: 0, p: 0, listStyle: 'none', typography: 'body2' }}
      >
        {report.earlier.map(({ closedAt, closedBy, totals, reopenedAt, reopenedBy, reason }) => (
          <Box component="li" key={closedAt + reopenedAt} sx={{ overflowWrap: 'anywhere' }}>
            {t('closing.reopenedBy', { name: reopenedBy, date: format.dateTime(reopenedAt), reason })}
            <Typography variant="body2" color="text.secondary">
              {t('closing.closedBy', { name: closedBy, date: format.dateTime(closedAt) })}
              {` · ${format.quantity(totals.total, 'money')}`}
            </Typography>
          </Box>
        ))}
      </Box>
    </Panel>
  );
}

function Standing({ report: { status, closedAt, closedBy } }: MonthProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, flex: '1 1 200px' }}>
      <StatusChip label={t(`closing.status.${status}`)} tone={status === 'closed' ? 'success' : 'default'} />
      {closedAt && (
        <Typography variant="body2" color="text.secondary">
          {t('closing.closedBy', { name: closedBy, date: format.date(closedAt) })}
        </Typography>
      )}
    </Box>
  );
}

function Months({ months, closed }: { months: [string, ...string[]]; closed: string[] }): ReactElement {
  const { t } = useTranslation();
  const nameOf = useMonthName();
  const [search, setSearch] = useSearchParams();
  const month = months.find((one) => one === search.get('month')) ?? months[0];
  const {
    data: report,
    error,
    retry,
  } = useApiQuery('GET ./period/:month', { params: { month } }, { live: [fuelLogs.name, charges.name] });

  return (
    <Stack spacing={2}>
      <Paper
        variant="outlined"
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, p: { xs: 1.5, sm: 2 } }}
      >
        <TextField
          select
          size="small"
          label={t('closing.month')}
          value={month}
          onChange={({ target }) => setSearch({ month: target.value })}
          slotProps={{ select: { renderValue: () => nameOf(month) } }}
          sx={{ width: { xs: 1, sm: 220 } }}
        >
          {months.map((one) => (
            <MenuItem key={one} value={one} sx={{ justifyContent: 'space-between', gap: 2 }}>
              {nameOf(one)}
              {closed.includes(one) && (
                <LockOutlined fontSize="small" color="action" titleAccess={t('closing.status.closed')} />
              )}
            </MenuItem>
          ))}
        </TextField>
        {report && <Standing report={report} />}
        {report && <MonthActions key={month} report={report} />}
      </Paper>
      {error && <LoadFailure error={error} onRetry={retry} />}
      {!report && !error && <Spinner />}
      {report && (
        <>
          <OpenItems report={report} />
          <LateArrivals report={report} />
          <SpendingPanel report={report} />
          {[report, report.afterClosing].some((part) => part && hasCharges(part.reconciliation)) && (
            <BillPanel report={report} />
          )}
          {report.earlier.length > 0 && <EarlierClosings report={report} />}
        </>
      )}
    </Stack>
  );
}

export function ClosingPage(): ReactElement {
  const { t } = useTranslation();
  const today = localDate(serverNow(), useBusiness().timeZone);
  const { answer, error, retry } = useApiQuery('GET ./period', {});
  const closed = answer?.data.map(({ month }) => month) ?? [];
  const [first] = [answer?.firstMonth ?? [], closed].flat().sort();
  const [last, ...earlier] = first ? endedMonths(first, today) : [];

  return (
    <>
      <PageHeader
        title={t('closing.title')}
        actions={
          <Typography
            variant="body2"
            color="text.secondary"
            sx={{ display: 'flex', alignItems: 'center', minHeight: 38 }}
          >
            {t('closing.subtitle')}
          </Typography>
        }
      />
      <ModuleTabs module={charges.page.module} />
      {error && <LoadFailure error={error} onRetry={retry} />}
      {!answer && !error && <Spinner />}
      {last && <Months months={[last, ...earlier]} closed={closed} />}
      {answer && !last && (
        <MessageView
          level="h2"
          icon={<LockOutlined fontSize="large" />}
          title={t('closing.empty.title')}
          message={t('closing.empty.message')}
        />
      )}
    </>
  );
}
