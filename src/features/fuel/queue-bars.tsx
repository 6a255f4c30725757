import Close from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FloatingBar, KeyLegend, UndoBar } from '@/crud/queue/queue-parts';
import type { FuelLog } from '@/resources/fuel-logs';
import { SHORTCUTS } from './use-queue-keys';
import { canBeLost, type Review } from './use-review';

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' };

/** Above the cards: the box that selects them all, and the keys. */
export function QueueHead({ logs, review }: { logs: FuelLog[]; review: Review }): ReactElement {
  const { t } = useTranslation();
  const count = review.selected.length;
  const all = (
    <Checkbox
      size="small"
      checked={count === logs.length}
      onChange={(_event, checked) => review.select(checked ? logs : [])}
    />
  );
  return (
    <Box sx={{ ...ROW, justifyContent: 'space-between', mb: 1 }}>
      <FormControlLabel
        control={all}
        label={t('review.selectAll')}
        slotProps={{ typography: { variant: 'body2' } }}
        sx={{ ml: 1 }}
      />
      <KeyLegend shortcuts={SHORTCUTS.map(({ keys, label }) => ({ keys, label: t(label) }))} />
    </Box>
  );
}

/** Floats under the cards: the verdicts for a selection, or else the way back from the last one. */
export function VerdictBar({ review }: { review: Review }): ReactElement | null {
  const { t } = useTranslation();
  const { selected, last, isBusy } = review;
  if (selected.length > 0) {
    return (
      <FloatingBar role="toolbar" aria-label={t('crud.bulk.label')}>
        <IconButton size="small" aria-label={t('crud.bulk.clear')} onClick={() => review.select([])}>
          <Close fontSize="small" />
        </IconButton>
        <Typography role="status" variant="subtitle2" component="p" sx={{ mr: 1 }}>
          {t('crud.bulk.selected', { count: selected.length })}
        </Typography>
        <Button size="small" variant="contained" loading={isBusy} onClick={() => review.accept(selected)}>
          {t('review.actions.accept')}
        </Button>
        <Button size="small" variant="outlined" onClick={() => review.askWhy('accepted', selected)}>
          {t('review.actions.acceptWithReason')}
        </Button>
        {canBeLost(selected) && (
          <Button
            size="small"
            variant="outlined"
            color="error"
            onClick={() => review.askWhy('loss', selected)}
          >
            {t('review.actions.loss')}
          </Button>
        )}
        <Button size="small" variant="outlined" color="error" onClick={() => review.askWhy('void', selected)}>
          {t('review.actions.void')}
        </Button>
      </FloatingBar>
    );
  }
  if (!last) return null;
  return <UndoBar text={t(`review.done.${last.status}`, { count: last.logs.length })} onUndo={review.undo} />;
}
