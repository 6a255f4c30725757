import Undo from '@mui/icons-material/Undo';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Pagination from '@mui/material/Pagination';
import Paper, { type PaperProps } from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/* What goes around cards that are worked through one after another. */

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' };
const LEGEND = {
  ...ROW,
  display: { xs: 'none', md: 'flex' },
  columnGap: 1.5,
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

export interface Shortcut {
  keys: readonly string[];
  label: string;
}

/** A phone has no keys, and does not show it. */
export function KeyLegend({ shortcuts }: { shortcuts: readonly Shortcut[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <Box component="ul" aria-label={t('review.keys.title')} sx={LEGEND}>
      {shortcuts.map(({ keys, label }) => (
        <li key={label}>
          {keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {label}
        </li>
      ))}
    </Box>
  );
}

/** Stays in sight, under the cards. */
export function FloatingBar(props: PaperProps): ReactElement {
  return <Paper elevation={8} sx={FLOATING} {...props} />;
}

/** Says what was decided last, with the way back. */
export function UndoBar({ text, onUndo }: { text: string; onUndo: () => void }): ReactElement {
  const { t } = useTranslation();
  return (
    <FloatingBar>
      <Typography role="status" variant="subtitle2" component="p" sx={{ mx: 1 }}>
        {text}
      </Typography>
      <Button size="small" startIcon={<Undo />} onClick={onUndo}>
        {t('review.actions.undo')}
      </Button>
    </FloatingBar>
  );
}

interface QueuePagesProps {
  page?: number;
  pages: number;
  onChange: (page: number) => void;
}

export function QueuePages({ page = 1, pages, onChange }: QueuePagesProps): ReactElement | null {
  const { t } = useTranslation();
  if (pages < 2) return null;
  return (
    <Pagination
      count={pages}
      page={page}
      siblingCount={0}
      aria-label={t('review.pages')}
      getItemAriaLabel={(type, number) =>
        type === 'previous' || type === 'next'
          ? t(`crud.list.pages.${type}`)
          : t('review.page', { page: number })
      }
      onChange={(_event, number) => {
        onChange(number);
        window.scrollTo({ top: 0 });
      }}
      sx={{ display: 'flex', justifyContent: 'center', mt: 2 }}
    />
  );
}
