import CheckCircleOutline from '@mui/icons-material/CheckCircleOutline';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_VALUE } from '@/schema/format';
import { DataTable, type TableColumn } from '@/components/data-table';
import { OptionalLink } from '@/components/optional-link';
import { Plate } from '@/components/plate';
import { Panel } from '@/crud/panel';
import { canOpenPages } from '@/crud/rights';
import { rowRoute } from '@/crud/routes';
import { useIsPhone } from '@/crud/use-is-phone';
import { daysOfMonth } from '@/domain/closing';
import { useViewer } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { routeOf, type Resource } from '@/schema/resource';
import type { MonthProps, MonthReport } from './month-report';

const ITEMS = ['flagged', 'differs', 'unlogged'] as const;

const TILES = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(3, minmax(0, 1fr))' },
  gap: 2,
  m: 0,
};

/** What somebody should look at before the month is closed. Each count opens its rows. */
export function OpenItems({ report: { month, open } }: MonthProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const viewer = useViewer();
  const { startDate, endDate } = daysOfMonth(month);
  const waiting = ITEMS.filter((name) => open[name].count > 0);
  function linkTo(part: (typeof ITEMS)[number]): string | undefined {
    if (part !== 'flagged') return `/statements?${new URLSearchParams({ startDate, endDate, part })}`;
    const filter = new URLSearchParams({ from: startDate, to: endDate, status: part });
    return canOpenPages(fuelLogs, viewer) ? `${routeOf(fuelLogs)}?${filter}` : undefined;
  }
  return (
    <Panel title={t('closing.open.title')}>
      {waiting.length === 0 ? (
        <Typography color="text.secondary" sx={{ display: 'flex', gap: 1 }}>
          <CheckCircleOutline color="success" />
          {t('closing.open.none')}
        </Typography>
      ) : (
        <Box component="dl" sx={TILES}>
          {waiting.map((name) => (
            <Box key={name} sx={{ pl: 1.5, borderLeft: 3, borderColor: 'warning.main' }}>
              <Typography component="dt" variant="body2" color="text.secondary">
                {t(`closing.open.${name}`)}
              </Typography>
              <Typography component="dd" variant="h5">
                <OptionalLink to={linkTo(name)}>
                  {`${format.number(open[name].count)} · ${format.quantity(open[name].total, 'money')}`}
                </OptionalLink>
              </Typography>
            </Box>
          ))}
        </Box>
      )}
    </Panel>
  );
}

type LateRows = NonNullable<MonthReport['afterClosing']>['logs'];

interface LateTableProps {
  name: 'logs' | 'charges';
  resource: Resource;
  rows: LateRows;
}

function LateTable({ name, resource, rows: { count, total, latest } }: LateTableProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const isPhone = useIsPhone();
  const canOpen = canOpenPages(resource, useViewer());
  if (count === 0) return null;
  const title = t(`closing.late.${name}`, { count, total: format.quantity(total, 'money') });
  type Column = TableColumn<LateRows['latest'][number]>;
  const arrived: Column = { label: t('closing.late.arrived'), render: (row) => format.date(row.arrivedAt) };
  const columns: Column[] = [
    {
      label: t('closing.late.date'),
      isRowHeader: true,
      render: ({ id, date }) => (
        <OptionalLink to={canOpen ? rowRoute(resource, id) : undefined}>{format.date(date)}</OptionalLink>
      ),
    },
    {
      label: t('fields.vehicleId'),
      render: ({ vehicle }) => (vehicle ? <Plate>{vehicle}</Plate> : NO_VALUE),
    },
    ...(isPhone ? [] : [arrived]),
    { label: t('closing.total'), isFigure: true, render: (row) => format.quantity(row.total, 'money') },
  ];
  return (
    <Box sx={{ flex: '1 1 380px', minWidth: 0 }}>
      <Typography variant="subtitle2" component="h3">
        {title}
      </Typography>
      <DataTable label={title} columns={columns} rows={latest} rowKey={({ id }) => id} />
      {count > latest.length && (
        <Typography variant="caption" color="text.secondary">
          {t('closing.late.latest', { count: latest.length })}
        </Typography>
      )}
    </Box>
  );
}

export function LateArrivals({ report: { afterClosing: late } }: MonthProps): ReactNode {
  const { t } = useTranslation();
  if (!late || late.logs.count + late.charges.count === 0) return null;
  return (
    <Panel title={t('closing.late.title')}>
      <Typography variant="body2" color="text.secondary" sx={{ mt: -1, mb: 2 }}>
        {t('closing.late.note')}
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: '16px 32px' }}>
        <LateTable name="logs" resource={fuelLogs} rows={late.logs} />
        <LateTable name="charges" resource={charges} rows={late.charges} />
      </Box>
    </Panel>
  );
}
