import TaskAlt from '@mui/icons-material/TaskAlt';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import MenuItem from '@mui/material/MenuItem';
import Paper from '@mui/material/Paper';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { Suspense, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { MessageView } from '@/components/message-view';
import { PageHeader } from '@/components/page-header';
import { RowPicker } from '@/crud/inputs/row-picker';
import { LoadFailure, LoadingRows } from '@/crud/list/list-states';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { useAsWayBack } from '@/crud/list/use-way-back';
import { UnreadParameters } from '@/crud/list/unapplied-notice';
import { QueuePages } from '@/crud/queue/queue-parts';
import { useWording } from '@/crud/use-wording';
import { FLAG_CODES } from '@/domain/fuel/log';
import type { LeftOut } from '@/domain/fuel/review';
import { useBusiness } from '@/hooks/business-context';
import { fuelLogs } from '@/resources/fuel-logs';
import { QueueHead, VerdictBar } from './queue-bars';
import { QueueCard } from './queue-card';
import { QUESTION_STATES, useQueue, type Queue, type QueuePage } from './use-queue';
import { useQueueKeys } from './use-queue-keys';
import { useReview } from './use-review';
import { useStake } from './use-stake';
import { VerdictDialog } from './verdict-dialog';

const PICKED = ['fleetId', 'vehicleId'] as const;
const BAR = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1.25,
  mb: 1.5,
  '&& > *': { flex: '1 1 140px', minWidth: 0, maxWidth: { sm: 230 } },
};

function QueueFilters({ query, change, answer }: Queue): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const { hasFleets } = useBusiness();
  return (
    <Box role="search" sx={BAR}>
      {PICKED.filter((name) => hasFleets || name !== 'fleetId').map((name) => (
        <RowPicker
          key={name}
          dense
          withArchived
          target={fuelLogs.fields[name].target}
          ids={query[name] ? [query[name]] : []}
          onChange={([id]) => change({ [name]: id })}
          presentation={{ label: wording.field(name) }}
        />
      ))}
      <TextField
        select
        size="small"
        label={t('review.flag')}
        value={query.flag ?? ''}
        onChange={({ target }) => change({ flag: FLAG_CODES.find((code) => code === target.value) })}
      >
        <MenuItem value="">{t('review.anyFlag')}</MenuItem>
        {FLAG_CODES.map((code) => (
          <MenuItem key={code} value={code}>
            {t(`resources.fuel-logs.options.flags.${code}`)}
          </MenuItem>
        ))}
      </TextField>
      {(query.question ?? QUESTION_STATES.some((state) => answer?.questions[state])) && (
        <TextField
          select
          size="small"
          label={t('questions.title')}
          value={query.question ?? ''}
          onChange={({ target }) =>
            change({ question: QUESTION_STATES.find((state) => state === target.value) })
          }
        >
          <MenuItem value="">{t('review.anyFlag')}</MenuItem>
          {QUESTION_STATES.map((state) => (
            <MenuItem key={state} value={state}>
              {t(`questions.${state}`)} {answer && `(${answer.questions[state]})`}
            </MenuItem>
          ))}
        </TextField>
      )}
      {(query.olderImports ?? Boolean(answer?.leftOut.olderImports)) && (
        <FormControlLabel
          label={t('review.olderImports')}
          slotProps={{ typography: { variant: 'body2' } }}
          control={
            <Checkbox
              size="small"
              checked={query.olderImports ?? false}
              onChange={(_event, checked) => change({ olderImports: checked || undefined })}
            />
          }
          sx={{ m: 0, '&&&': { flex: '0 1 auto', maxWidth: 'none' } }}
        />
      )}
    </Box>
  );
}

function NothingWaiting({
  queue: { query, change },
  leftOut,
}: {
  queue: Queue;
  leftOut: LeftOut;
}): ReactElement {
  const { t } = useTranslation();
  const isFiltered = Boolean(query.fleetId ?? query.vehicleId ?? query.flag ?? query.question);
  const remaining = (['olderImports', 'own'] as const)
    .filter((name) => leftOut[name] > 0)
    .map((name) => t(`review.empty.${name}`, { count: leftOut[name] }))
    .join(' ');
  return (
    <Paper variant="outlined">
      <MessageView
        level="h2"
        icon={<TaskAlt fontSize="large" />}
        title={t(`review.empty.${remaining ? 'notYours' : isFiltered ? 'filtered' : 'title'}`)}
        message={remaining || t('review.empty.message')}
      >
        {leftOut.olderImports > 0 && (
          <ActionButton action="next" onClick={() => change({ olderImports: true })}>
            {t('review.empty.show')}
          </ActionButton>
        )}
      </MessageView>
    </Paper>
  );
}

function Cards({ queue, page }: { queue: Queue; page: QueuePage }): ReactElement {
  const logs = page.data;
  const review = useReview(logs);
  const { asked } = review;
  const { area, current, setCurrent } = useQueueKeys(page, review);
  return (
    <Box {...area} aria-busy={queue.isStale || review.isBusy} sx={{ outline: 0 }}>
      {logs.length === 0 ? (
        <NothingWaiting queue={queue} leftOut={page.leftOut} />
      ) : (
        <QueueHead logs={logs} review={review} />
      )}
      <Box sx={{ display: 'grid', gap: 1.25, opacity: queue.isStale ? 0.6 : 1 }}>
        {logs.map((log) => (
          <QueueCard
            key={log.id}
            log={log}
            pageIds={logs.map(({ id }) => id)}
            review={review}
            meterChangeOn={page.meterChanges[log.id]}
            isCurrent={log === current}
            onFocus={() => setCurrent(log)}
          />
        ))}
      </Box>
      <QueuePages
        page={queue.query.page}
        pages={queue.pages}
        onChange={(next) => queue.change({ page: next })}
      />
      <VerdictBar review={review} />
      {asked && <VerdictDialog {...asked} onConfirm={review.give} onClose={review.stopAsking} />}
    </Box>
  );
}

export function ReviewPage(): ReactElement {
  const { t } = useTranslation();
  const stakeOf = useStake();
  const queue = useQueue();
  useAsWayBack(fuelLogs);
  const { answer, error } = queue;
  const size = answer?.total ? [t('menu.waiting', { count: answer.total }), stakeOf(answer)] : [];
  return (
    <>
      <PageHeader
        title={t('review.title')}
        actions={
          <Typography
            variant="body2"
            color="text.secondary"
            sx={{ display: 'flex', alignItems: 'center', minHeight: 38 }}
          >
            {size.filter(Boolean).join(' · ')}
          </Typography>
        }
      />
      <ModuleTabs module={fuelLogs.page.module} />
      <QueueFilters {...queue} />
      <UnreadParameters read={queue.query} />
      {error && <LoadFailure error={error} onRetry={queue.retry} />}
      <Suspense fallback={<LoadingRows />}>
        {answer ? <Cards queue={queue} page={answer} /> : !error && <LoadingRows />}
      </Suspense>
    </>
  );
}
