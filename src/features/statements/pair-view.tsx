import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { ZoomablePhoto } from '@/components/zoomable-photo';
import { Slot, SteadySlot, useAdditions } from '@/crud/extensions/use-additions';
import { useWording } from '@/crud/use-wording';
import { useViewer } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { charges, type Charge } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { ACTIONS, actionsOn } from './actions';
import { Comparison } from './comparison';
import { vehicleOf, type Pair } from './pair';
import type { Decisions } from './use-decisions';

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center' };
const FIRST = { variant: 'outlined', sx: { mr: 0.5 } } as const;
const QUIET = { color: 'inherit', sx: { px: 1 } } as const;
const LAYOUT = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr) auto', sm: 'minmax(0, 1fr) 112px' },
  gridTemplateAreas: {
    xs: '"head money" "why photo" "facts facts" "actions actions"',
    sm: '"head money" "facts photo" "actions photo"',
  },
  gap: '8px 16px',
};

/** What is wrong with a pair in one sentence, or what was said or decided about it. */
function useSentence({ charge }: Pair): string {
  const { t } = useTranslation();
  const format = useFormat();
  const wording = useWording(charges);
  if (!charge) return t('statements.why.uncharged');
  const { state, difference, vehicleId, plateNumber, decision, decisionReason, description } = charge;
  if (state === 'differs') {
    const amount = format.quantity(Math.abs(difference ?? 0), 'money');
    if (!difference) return t('statements.why.amount');
    return t(difference > 0 ? 'statements.why.more' : 'statements.why.less', { amount });
  }
  if (state === 'unlogged')
    return t(`statements.why.${vehicleId ? 'unlogged' : plateNumber ? 'unknownPlate' : 'noVehicle'}`);
  if (decision === 'accepted')
    return [wording.option('decision', decision), decisionReason].filter(Boolean).join(': ');
  return decisionReason ?? (state === 'matched' ? '' : (description ?? ''));
}

function Chips({ charge }: { charge: Charge | null }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(charges);
  const tones = useAdditions(charges).tones.state;
  if (!charge) return <StatusChip tone="warning" label={t('statements.pair.noCharge')} />;
  const { kind, state, outsideHours } = charge;
  const isFuel = kind === 'fuel';
  const label = isFuel ? wording.option('state', state) : wording.option('kind', kind);
  return (
    <>
      <StatusChip tone={isFuel ? tones?.[state] : undefined} label={label} />
      {outsideHours && <StatusChip tone="warning" label={t('resources.charges.fields.outsideHours')} />}
    </>
  );
}

/** The money in doubt, or else what is billed. */
function Money({ pair: { charge, log } }: { pair: Pair }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const isInDoubt = !charge || charge.state === 'differs' || charge.state === 'unlogged';
  const amount = charge ? (isInDoubt ? charge.moneyAtStake : charge.billed) : log?.totalExpense;
  return (
    <Box sx={{ gridArea: 'money', justifySelf: 'end', textAlign: 'right', whiteSpace: 'nowrap' }}>
      <Typography variant="h2" component="div" sx={{ lineHeight: 1.1 }}>
        {format.quantity(amount, 'money')}
      </Typography>
      <Typography variant="caption" component="div" color="text.secondary" sx={{ lineHeight: 1.2 }}>
        {t(`statements.pair.${charge ? (isInDoubt ? 'inDoubt' : 'billed') : 'logged'}`)}
      </Typography>
    </Box>
  );
}

function Actions({ pair, decisions, children }: PairViewProps & { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const names = actionsOn(pair, useViewer());
  const style = {
    ...ROW,
    gridArea: 'actions',
    alignSelf: 'end',
    gap: 0.5,
    '& > *': { minHeight: { xs: 40, md: 32 } },
  };
  return (
    <Box sx={style}>
      {names.map((name, index) => {
        const { Icon } = ACTIONS[name];
        return (
          <Button
            key={name}
            size="small"
            {...(index === 0 ? FIRST : QUIET)}
            startIcon={<Icon />}
            onClick={() => decisions.start(name, pair)}
          >
            {t(`statements.actions.${name}`)}
          </Button>
        );
      })}
      {children}
    </Box>
  );
}

interface PairViewProps {
  pair: Pair;
  /** In a list, all its pairs. */
  among?: Pair[];
  decisions: Decisions;
}

/** All that it takes to settle a charge without opening it or its log. */
export function PairView({ pair, among, decisions }: PairViewProps): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const { charge, log } = pair;
  const side = charge ?? log;
  const sentence = useSentence(pair);
  const closedLabel = wording.field('inClosedMonth');
  // What is said about a purchase is said about its log, once it has one.
  const resource = log ? fuelLogs : charges;
  const { cardNotes, cardActions } = useAdditions(resource);
  const row = log ?? charge;
  const pageIds = among
    ?.flatMap((other) => (log ? other.log : !other.log && other.charge) || [])
    .map(({ id }) => id);
  const card = row && pageIds && { resource, row: { ...row }, pageIds };
  const why = { overflowWrap: 'anywhere', '&:empty': { display: 'none' } };
  return (
    <Box sx={LAYOUT}>
      <Box sx={{ ...ROW, gridArea: 'head', gap: '4px 8px' }}>
        <Plate>{(side && vehicleOf(side)) ?? t('statements.pair.noVehicle')}</Plate>
        <Chips charge={charge} />
        {/* It says why the log cannot be corrected or voided from here. */}
        {log?.inClosedMonth && <StatusChip label={closedLabel} />}
        <Typography variant="body2" sx={{ ...why, ml: 0.5, display: { xs: 'none', sm: 'block' } }}>
          {sentence}
        </Typography>
      </Box>
      <Money pair={pair} />
      <Typography
        variant="body2"
        sx={{
          ...why,
          gridArea: 'why',
          gridColumnEnd: log?.billImage ? 'why' : '-1',
          display: { sm: 'none' },
        }}
      >
        {sentence}
      </Typography>
      <Box sx={{ gridArea: 'facts' }}>
        <Comparison pair={pair} />
        {card && <Slot parts={cardNotes} props={card} />}
      </Box>
      {log?.billImage && (
        <Box sx={{ gridArea: 'photo', justifySelf: 'end', width: { xs: 72, sm: 112 }, mt: 0.5 }}>
          <ZoomablePhoto src={log.billImage} name={wording.field('billImage')} />
        </Box>
      )}
      <Actions pair={pair} decisions={decisions}>
        {card && <SteadySlot parts={cardActions} props={card} />}
      </Actions>
    </Box>
  );
}
