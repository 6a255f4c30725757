import Close from '@mui/icons-material/Close';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Selection } from '@/crud/list/use-selection';
import { useOpenDialog } from './dialog-host';
import type { BulkAction } from './use-bulk-actions';

const BAR_STYLE = {
  position: 'sticky',
  bottom: 16,
  zIndex: 60,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  width: 'fit-content',
  mx: 'auto',
  mt: 2,
  p: 1,
  pr: 1.5,
  border: 1,
  borderColor: 'primary.main',
};

/** Floats under the rows, so that selecting one does not move the others. */
export function BulkBar({
  actions,
  selection,
}: {
  actions: BulkAction[];
  selection: Selection;
}): ReactElement | null {
  const { t } = useTranslation();
  const openDialog = useOpenDialog();
  const [first, ...others] = selection.rows;
  const clear = (): void => selection.select([]);
  if (!first) return null;

  return (
    <Paper role="toolbar" aria-label={t('crud.bulk.label')} elevation={8} sx={BAR_STYLE}>
      <IconButton size="small" aria-label={t('crud.bulk.clear')} onClick={clear}>
        <Close fontSize="small" />
      </IconButton>
      <Typography role="status" variant="subtitle2" component="p" sx={{ mr: 1 }}>
        {t('crud.bulk.selected', { count: selection.rows.length })}
      </Typography>
      {actions.map(({ label, danger, ...action }) => (
        <Button
          key={label}
          size="small"
          variant="outlined"
          color={danger ? 'error' : 'primary'}
          onClick={() =>
            'run' in action
              ? action.run(selection.rows)
              : openDialog((onClose) => action.dialog({ rows: [first, ...others], onClose, onDone: clear }))
          }
        >
          {label}
        </Button>
      ))}
    </Paper>
  );
}
