import BlockOutlined from '@mui/icons-material/BlockOutlined';
import Check from '@mui/icons-material/Check';
import EditOutlined from '@mui/icons-material/EditOutlined';
import RateReviewOutlined from '@mui/icons-material/RateReviewOutlined';
import WaterDropOutlined from '@mui/icons-material/WaterDropOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink, useLocation } from 'react-router';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { ZoomablePhoto } from '@/components/zoomable-photo';
import { Slot, SteadySlot, useAdditions } from '@/crud/extensions/use-additions';
import { KEYED_CARD } from '@/crud/queue/use-card-keys';
import { rowRoute } from '@/crud/routes';
import { useWording } from '@/crud/use-wording';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { FlagList, MeterChangeButton } from './flag-list';
import { marksOn } from './photo-marks';
import { correctionRoute } from './routes';
import { useLogSummary } from './use-log-summary';
import type { Review } from './use-review';
import { useStake } from './use-stake';

const PHOTOS = ['panelImage', 'billImage', 'dispenserImage'] as const;

const CARD = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '300px minmax(0, 1fr) auto' },
  columnGap: 3,
  rowGap: 1.5,
  p: 2,
  ...KEYED_CARD,
};
const SIDE = { display: 'flex', alignItems: 'flex-start', gridRow: { md: 'span 2' } };
const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

interface QueueCardProps {
  log: FuelLog;
  /** Those of all the cards on the page. */
  pageIds: string[];
  review: Review;
  /** The log on which a meter change would explain this one's mileage. */
  meterChangeOn: string | undefined;
  isCurrent: boolean;
  onFocus: () => void;
}

function Actions({
  log,
  review,
  meterChangeOn,
}: Pick<QueueCardProps, 'log' | 'review' | 'meterChangeOn'>): ReactElement {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const { cardActions } = useAdditions(fuelLogs);
  const quiet = { size: 'small', color: 'inherit', sx: { px: 1 } } as const;
  return (
    <Box sx={{ ...ROW, gap: 0.5, gridColumn: { md: '2 / -1' }, '& > *': { minHeight: { xs: 40, md: 32 } } }}>
      <Button
        size="small"
        variant="outlined"
        startIcon={<Check />}
        onClick={() => review.accept([log])}
        sx={{ mr: 0.5 }}
      >
        {t('review.actions.accept')}
      </Button>
      <Button {...quiet} startIcon={<RateReviewOutlined />} onClick={() => review.askWhy('accepted', [log])}>
        {t('review.actions.acceptWithReason')}
      </Button>
      <Button
        {...quiet}
        startIcon={<EditOutlined />}
        component={RouterLink}
        to={correctionRoute(log.id, pathname + search)}
      >
        {t('review.actions.correct')}
      </Button>
      <Button {...quiet} startIcon={<WaterDropOutlined />} onClick={() => review.askWhy('loss', [log])}>
        {t('review.actions.loss')}
      </Button>
      <Button {...quiet} startIcon={<BlockOutlined />} onClick={() => review.askWhy('void', [log])}>
        {t('review.actions.void')}
      </Button>
      <SteadySlot parts={cardActions} props={{ resource: fuelLogs, row: { ...log } }} />
      {meterChangeOn && <MeterChangeButton {...quiet} log={log} targetId={meterChangeOn} />}
    </Box>
  );
}

/** All that it takes to judge a log without opening it. */
export function QueueCard({
  log,
  pageIds,
  review,
  meterChangeOn,
  isCurrent,
  onFocus,
}: QueueCardProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const atStake = useStake()(log);
  const wording = useWording(fuelLogs, log);
  const { cardNotes } = useAdditions(fuelLogs);
  const plate = log.labels[log.vehicleId];
  const { when, what, reading, fuel } = useLogSummary(log);
  const name = `${plate}, ${when}`;

  const facts = [reading, fuel, log.totalExpense !== null && format.quantity(log.totalExpense, 'money')];

  return (
    <Paper
      component="article"
      variant="outlined"
      aria-label={name}
      tabIndex={isCurrent ? 0 : -1}
      onFocus={onFocus}
      sx={CARD}
    >
      <Box sx={{ ...SIDE, gap: 0.5 }}>
        <Checkbox
          size="small"
          checked={review.selected.includes(log)}
          onChange={() => review.toggle(log)}
          slotProps={{ input: { 'aria-label': t('crud.list.select', { name }) } }}
          sx={{ mt: -0.875, ml: -1.125 }}
        />
        <Box sx={{ display: 'grid', gap: 0.25, minWidth: 0, typography: 'body2' }}>
          <Box sx={{ ...ROW, mb: 0.5, typography: 'body1' }}>
            <Plate>{plate}</Plate>
            {atStake && <StatusChip tone="warning" label={atStake} />}
          </Box>
          <Link component={RouterLink} to={rowRoute(fuelLogs, log.id)} sx={{ justifySelf: 'start' }}>
            {when}
          </Link>
          <Typography variant="body2" color="text.secondary">
            {what}
          </Typography>
          {facts.filter(Boolean).join(' · ')}
        </Box>
      </Box>
      <div>
        <FlagList log={log} />
        {log.notes && (
          <Typography
            variant="body2"
            color="text.secondary"
            sx={{ mt: 1, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
          >
            {`${t('resources.fuel-logs.fields.notes')}: ${log.notes}`}
          </Typography>
        )}
        <Slot parts={cardNotes} props={{ resource: fuelLogs, row: { ...log }, pageIds }} />
      </div>
      <Box sx={{ ...SIDE, gridRow: 'auto', gap: 1, '&:empty': { display: 'none' } }}>
        {PHOTOS.map(
          (field) =>
            log[field] && (
              <ZoomablePhoto
                key={field}
                src={log[field]}
                name={wording.field(field)}
                marks={marksOn(log, field)}
                width={96}
              />
            ),
        )}
      </Box>
      <Actions log={log} review={review} meterChangeOn={meterChangeOn} />
    </Paper>
  );
}
