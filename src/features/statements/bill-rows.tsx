import ArrowBack from '@mui/icons-material/ArrowBack';
import PlaylistAdd from '@mui/icons-material/PlaylistAdd';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { notify } from '@/client/toasts';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { KeyLegend, QueuePages } from '@/crud/queue/queue-parts';
import { KEYED_CARD, useCardKeys, type Commands } from '@/crud/queue/use-card-keys';
import { rowRoute } from '@/crud/routes';
import type { Reconciliation } from '@/domain/matching/reconciliation';
import { useViewer } from '@/hooks/business-context';
import { useApiMutation, type AnswerOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { charges } from '@/resources/charges';
import { mayAsk } from '@/resources/comments';
import { fuelLogs } from '@/resources/fuel-logs';
import { ACTIONS, actionsOn } from './actions';
import { DecisionControls } from './decision-dialogs';
import { vehicleOf, whenOf, type Pair } from './pair';
import { PairView } from './pair-view';
import type { Bill, Selection } from './use-bill';
import { useDecisions } from './use-decisions';

const LONG_TOAST = 8000;
const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '4px 12px' };

function MakeAllLogs({
  selection,
  unlogged,
}: {
  selection: Selection;
  unlogged: Reconciliation['unlogged'];
}): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  // As it was when the dialog opened: the figures fall while the logs are made.
  const [asked, setAsked] = useState<typeof unlogged>();
  const { sendAsync, isBusy, error } = useApiMutation('POST ./charge/log', { invalidates: 'all' });

  async function make(): Promise<void> {
    const counts = await sendAsync({ body: selection }).catch(() => undefined);
    if (!counts) return;
    setAsked(undefined);
    const done = t('statements.makeAll.done', counts);
    if (counts.skipped === 0) notify('success', done);
    else notify('warning', `${done} ${t('statements.makeAll.skipped', counts)}`, LONG_TOAST);
  }

  return (
    <>
      <Button size="small" startIcon={<PlaylistAdd />} onClick={() => setAsked(unlogged)}>
        {t('statements.makeAll.action')}
      </Button>
      {asked && (
        <ConfirmDialog
          open
          title={t('statements.makeAll.title', { count: asked.count })}
          message={t('statements.makeAll.message', { amount: format.quantity(asked.total, 'money') })}
          confirmLabel={t('statements.makeAll.action')}
          busy={isBusy}
          error={error?.message}
          onConfirm={() => void make()}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

interface BillRowsProps {
  bill: Bill;
  report: Reconciliation;
  page: AnswerOf<'GET ./statement/rows'>;
}

/** The rows of the chosen part, worked through with the keys as the review queue is. */
export function BillRows({ bill, report, page: { data: pairs, total } }: BillRowsProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const viewer = useViewer();
  const navigate = useNavigate();
  const decisions = useDecisions();
  const { part, rows } = bill;

  function commandsFor(pair: Pair | undefined): Commands {
    const commands: Commands = { z: decisions.undo };
    if (!pair || rows.isStale) return commands;
    for (const name of actionsOn(pair, viewer))
      commands[ACTIONS[name].key] = () => decisions.start(name, pair);
    return { ...commands, enter: () => navigate(rowRoute(pair.charge ? charges : fuelLogs, pair.id)) };
  }
  const isAsking = decisions.asked !== undefined;
  const { area, current, setCurrent } = useCardKeys(pairs, {
    commandsFor,
    isAsking,
    revision: decisions.last,
    undone: decisions.undone,
  });

  const shortcuts = [
    { keys: ['↑', '↓'], label: t('review.keys.move') },
    ...(current ? actionsOn(current, viewer) : []).map((name) => ({
      keys: [ACTIONS[name].key.toUpperCase()],
      label: t(`statements.actions.${name}`),
    })),
    ...(current && mayAsk(viewer, current.log ?? current.charge)
      ? [{ keys: ['Q'], label: t('questions.ask') }]
      : []),
    ...(decisions.last ? [{ keys: ['Z'], label: t('review.actions.undo') }] : []),
    { keys: ['↵'], label: t('review.details') },
  ];
  const offersAll =
    report.unlogged.count > 1 && pairs.some((pair) => actionsOn(pair, viewer).includes('makeLog'));
  const nameOf = ({ charge, log }: Pair): string =>
    [charge ?? log ?? []]
      .flat()
      .flatMap((side) => [vehicleOf(side) ?? [], whenOf(side, format)].flat())
      .join(', ');

  return (
    <Box {...area} aria-busy={rows.isStale || decisions.isBusy} sx={{ outline: 0 }}>
      <Box sx={{ ...ROW, minHeight: 32, mb: 1 }}>
        <Typography variant="h2">
          {t(`statements.parts.${part}`)}
          {total > 0 && !rows.isStale && (
            <Box component="span" sx={{ ml: 1, color: 'text.secondary', fontWeight: 400 }}>
              {format.number(total)}
            </Box>
          )}
        </Typography>
        {part !== 'open' && (
          <Button size="small" startIcon={<ArrowBack />} onClick={() => bill.change({ part: 'open' })}>
            {t('statements.backToOpen')}
          </Button>
        )}
        {offersAll && <MakeAllLogs selection={bill.selection} unlogged={report.unlogged} />}
        <Box sx={{ ml: 'auto' }}>{current && <KeyLegend shortcuts={shortcuts} />}</Box>
      </Box>
      {pairs.length === 0 && (
        <Paper variant="outlined" sx={{ px: 2, py: 4, textAlign: 'center', color: 'text.secondary' }}>
          {t(part === 'open' ? 'statements.nothingOpen' : 'statements.nothingHere')}
        </Paper>
      )}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          gap: 1.25,
          opacity: rows.isStale ? 0.6 : 1,
        }}
      >
        {pairs.map((pair) => (
          <Paper
            key={pair.id}
            component="article"
            variant="outlined"
            aria-label={nameOf(pair)}
            tabIndex={pair === current ? 0 : -1}
            onFocus={() => setCurrent(pair)}
            sx={{ ...KEYED_CARD, p: 2, pb: 1.5 }}
          >
            <PairView pair={pair} among={pairs} decisions={decisions} />
          </Paper>
        ))}
      </Box>
      <QueuePages page={bill.page} pages={bill.pages} onChange={(page) => bill.change({ page })} />
      <DecisionControls decisions={decisions} />
    </Box>
  );
}
