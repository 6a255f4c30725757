import TaskAlt from '@mui/icons-material/TaskAlt';
import Box from '@mui/material/Box';
import Pagination from '@mui/material/Pagination';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MessageView } from '@/components/message-view';
import { PageHeader } from '@/components/page-header';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { useAsWayBack } from '@/crud/list/use-way-back';
import { useMeasures } from '@/providers/use-measures';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { QueueHead, VerdictBar } from './queue-bars';
import { QueueCard } from './queue-card';
import { QueueFilters } from './queue-filters';
import { useQueue, type Queue } from './use-queue';
import { useQueueKeys } from './use-queue-keys';
import { useReview } from './use-review';
import { VerdictDialog } from './verdict-dialog';

function NothingWaiting({ query }: Pick<Queue, 'query'>): ReactElement {
  const { t } = useTranslation();
  const isFiltered = Boolean(query.fleetId ?? query.vehicleId ?? query.flag);
  return (
    <Paper variant="outlined">
      <MessageView
        level="h2"
        icon={<TaskAlt fontSize="large" />}
        title={t(isFiltered ? 'review.empty.filtered' : 'review.empty.title')}
        message={t('review.empty.message')}
      />
    </Paper>
  );
}

function Pages({ query, change, pages }: Queue): ReactElement | null {
  const { t } = useTranslation();
  if (pages < 2) return null;
  return (
    <Pagination
      count={pages}
      page={query.page ?? 1}
      siblingCount={0}
      aria-label={t('review.pages')}
      getItemAriaLabel={(type, page) =>
        type === 'previous' || type === 'next' ? t(`crud.list.pages.${type}`) : t('review.page', { page })
      }
      onChange={(_event, page) => {
        change({ page });
        window.scrollTo({ top: 0 });
      }}
      sx={{ display: 'flex', justifyContent: 'center', mt: 2 }}
    />
  );
}

function Cards({ queue, logs }: { queue: Queue; logs: FuelLog[] }): ReactElement {
  const review = useReview(logs);
  const { area, current, setCurrent } = useQueueKeys(logs, review);
  return (
    <Box {...area} aria-busy={queue.isStale || review.isBusy} sx={{ outline: 0 }}>
      {logs.length === 0 ? <NothingWaiting query={queue.query} /> : <QueueHead logs={logs} review={review} />}
      <Box sx={{ display: 'grid', gap: 1.25, opacity: queue.isStale ? 0.6 : 1 }}>
        {logs.map((log) => (
          <QueueCard
            key={log.id}
            log={log}
            review={review}
            isCurrent={log === current}
            onFocus={() => setCurrent(log)}
          />
        ))}
      </Box>
      <Pages {...queue} />
      <VerdictBar review={review} />
      {review.voiding.length > 0 && (
        <VerdictDialog
          status="void"
          count={review.voiding.length}
          onConfirm={review.confirmVoid}
          onClose={() => review.askToVoid([])}
        />
      )}
    </Box>
  );
}

export function ReviewPage(): ReactElement {
  const { t } = useTranslation();
  const { text } = useMeasures();
  const queue = useQueue();
  useAsWayBack(fuelLogs);
  const { body, error } = queue;
  const size = body?.total
    ? [
        t('review.waiting', { count: body.total }),
        body.fuelAtStake > 0 && t('review.atStake', { amount: text('fuelBought', body.fuelAtStake) }),
      ]
    : [];
  return (
    <>
      <PageHeader
        title={t('review.title')}
        actions={
          <Typography
            color="text.secondary"
            sx={{ display: 'flex', alignItems: 'center', minHeight: { sm: 38 } }}
          >
            {size.filter(Boolean).join(' · ')}
          </Typography>
        }
      />
      <ModuleTabs module={fuelLogs.page.module} />
      <QueueFilters query={queue.query} change={queue.change} />
      {error && <LoadFailure error={error} onRetry={queue.retry} />}
      {body ? <Cards queue={queue} logs={body.data} /> : !error && <LoadingRows />}
    </>
  );
}
