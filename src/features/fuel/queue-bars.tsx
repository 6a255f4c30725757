import Close from '@mui/icons-material/Close';
import Undo from '@mui/icons-material/Undo';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import IconButton from '@mui/material/IconButton';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { FuelLog } from '@/resources/fuel-logs';
import { SHORTCUTS } from './use-queue-keys';
import type { Review } from './use-review';

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' };
const LEGEND = {
  ...ROW,
  display: { xs: 'none', md: 'flex' },
  columnGap: 2,
  m: 0,
  p: 0,
  listStyle: 'none',
  color: 'text.secondary',
  fontSize: 12,
  '& kbd': {
    display: 'inline-block',
    minWidth: 20,
    mr: 0.5,
    border: 1,
    borderColor: 'divider',
    borderRadius: 0.5,
    bgcolor: 'background.paper',
    fontFamily: 'inherit',
    fontWeight: 600,
    textAlign: 'center',
  },
};
const FLOATING = {
  ...ROW,
  position: 'sticky',
  bottom: 16,
  zIndex: 60,
  justifyContent: 'center',
  gap: 1,
  width: 'fit-content',
  mx: 'auto',
  mt: 2,
  p: 1,
  border: 1,
  borderColor: 'primary.main',
};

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
    <Box sx={{ ...ROW, justifyContent: 'space-between', mb: 0.5 }}>
      <FormControlLabel
        control={all}
        label={t('review.selectAll')}
        slotProps={{ typography: { variant: 'body2' } }}
        sx={{ ml: 1 }}
      />
      <Box component="ul" aria-label={t('review.keys.title')} sx={LEGEND}>
        {SHORTCUTS.map(({ keys, label }) => (
          <li key={label}>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
            {t(label)}
          </li>
        ))}
      </Box>
    </Box>
  );
}

/** Floats under the cards: the verdicts for a selection, or else the way back from the last one. */
export function VerdictBar({ review }: { review: Review }): ReactElement | null {
  const { t } = useTranslation();
  const { selected, last, isBusy } = review;
  if (selected.length > 0) {
    return (
      <Paper role="toolbar" aria-label={t('crud.bulk.label')} elevation={8} sx={FLOATING}>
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
        <Button size="small" variant="outlined" color="error" onClick={() => review.askWhy('void', selected)}>
          {t('review.actions.void')}
        </Button>
      </Paper>
    );
  }
  if (!last) return null;
  return (
    <Paper elevation={8} sx={FLOATING}>
      <Typography role="status" variant="subtitle2" component="p" sx={{ mx: 1 }}>
        {t(`review.done.${last.status}`, { count: last.logs.length })}
      </Typography>
      <Button size="small" startIcon={<Undo />} onClick={review.undo}>
        {t('review.actions.undo')}
      </Button>
    </Paper>
  );
}
