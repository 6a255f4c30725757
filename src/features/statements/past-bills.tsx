import Undo from '@mui/icons-material/Undo';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '@/components/status-chip';
import { Panel } from '@/crud/panel';
import { UndoImportDialog } from '@/crud/actions/undo-import-dialog';
import { periodName } from '@/domain/period-name';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { charges } from '@/resources/charges';
import type { Bill, PastBill } from './use-bill';

const LINE = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr) auto', md: 'minmax(0, 1fr) 130px 190px auto' },
  alignItems: 'center',
  gap: '6px 16px',
  py: 1.25,
  borderTop: 1,
  borderColor: 'divider',
  typography: 'body2',
};

/** On a narrow screen the state and the button have a line to themselves, and two if their words are long. */
const STATE = {
  display: { xs: 'flex', md: 'contents' },
  gridColumn: '1 / -1',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 'inherit',
};

/** The days that a bill's charges span, where it has any. */
export function daysOf({ startDate, endDate }: PastBill, language: string): string | undefined {
  return startDate && endDate ? periodName({ startDate, endDate }, language) : undefined;
}

export function PastBills({
  bill: { past, selection, open, showMore },
}: {
  bill: Bill;
}): ReactElement | null {
  const { t, i18n } = useTranslation();
  const format = useFormat();
  const mayUndo = useMay(charges, 'import');
  const [undoing, setUndoing] = useState<PastBill>();
  const { data: bills = [], total = 0 } = past.answer ?? {};
  if (bills.length === 0) return null;

  function show(id: string | undefined): void {
    open(id);
    window.scrollTo({ top: 0 });
  }

  function leave({ id }: PastBill): void {
    setUndoing(undefined);
    if (id === selection.importId) show(bills.find((other) => other.id !== id)?.id);
  }

  return (
    <Panel title={t('statements.past.title')}>
      <Box component="ul" sx={{ m: 0, mb: -1, p: 0, listStyle: 'none' }}>
        {bills.map((one) => (
          <Box component="li" key={one.id} sx={LINE}>
            <Box sx={{ overflowWrap: 'anywhere' }}>
              <Link
                component="button"
                onClick={() => show(one.id)}
                sx={{ font: 'inherit', fontWeight: 600, textAlign: 'left' }}
              >
                {one.fileName}
              </Link>
              <Box sx={{ color: 'text.secondary' }}>
                {[
                  daysOf(one, i18n.language),
                  t('statements.charges', { count: one.count }),
                  t('statements.past.added', { date: format.date(one.createdAt), name: one.createdByName }),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Box>
            </Box>
            <Box sx={{ fontWeight: 650, textAlign: 'right' }}>{format.quantity(one.billed, 'money')}</Box>
            <Box sx={STATE}>
              <span>
                {one.open > 0 ? (
                  <StatusChip tone="warning" label={t('menu.toSettle', { count: one.open })} />
                ) : (
                  <StatusChip tone="success" label={t('statements.past.clear')} />
                )}
              </span>
              {mayUndo && (
                <Button
                  size="small"
                  color="inherit"
                  startIcon={<Undo />}
                  aria-label={`${t('importing.past.undo')}: ${one.fileName}`}
                  onClick={() => setUndoing(one)}
                >
                  {t('importing.past.undo')}
                </Button>
              )}
            </Box>
          </Box>
        ))}
      </Box>
      {total > bills.length && (
        <Button onClick={showMore} sx={{ mt: 1.5 }}>
          {t('importing.past.more')}
        </Button>
      )}
      {undoing && (
        <UndoImportDialog
          past={undoing}
          message={t('statements.past.undoMessage')}
          onClose={() => setUndoing(undefined)}
          onUndone={() => leave(undoing)}
        />
      )}
    </Panel>
  );
}
