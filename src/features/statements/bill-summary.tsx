import CheckCircle from '@mui/icons-material/CheckCircle';
import WarningAmberRounded from '@mui/icons-material/WarningAmberRounded';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Link from '@mui/material/Link';
import Paper from '@mui/material/Paper';
import { alpha, useTheme } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BillView } from '@/domain/matching/bill-views';
import { BILL_PARTS, type Reconciliation } from '@/domain/matching/reconciliation';
import { useViewer } from '@/hooks/business-context';
import { useApiQuery, type DataOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { scopeFor } from '@/schema/access';
import { charges } from '@/resources/charges';
import type { Bill } from './use-bill';

interface Part {
  name: BillView;
  total: number;
  /** Adjustments have none. */
  count?: number;
  /** A CSS background. What lowers the bill is striped. */
  fill: string;
}

interface PartsProps {
  parts: Part[];
  current: BillView;
  onChoose: (name: BillView) => void;
}

const TILES = {
  display: 'grid',
  gridTemplateColumns: { sm: 'repeat(auto-fit, minmax(128px, 1fr))' },
  gap: { sm: 0.5 },
  m: 0,
  mx: -1,
  mt: 1.25,
  p: 0,
  listStyle: 'none',
};
const TILE = {
  display: 'grid',
  gridTemplateColumns: { xs: '10px auto 1fr auto', sm: '10px 1fr' },
  alignItems: 'center',
  alignContent: { sm: 'start' },
  columnGap: 1,
  width: 1,
  height: 1,
  minHeight: 40,
  px: 1,
  py: 0.75,
  borderRadius: 1,
  typography: 'body2',
  textAlign: 'left',
  '&:hover': { bgcolor: 'action.hover' },
  '&[aria-pressed=true]': { bgcolor: 'action.selected' },
};

/** The parts that have anything in them, which add up to what is billed. */
function useParts(report: Reconciliation): Part[] {
  const { palette } = useTheme();
  const grey = (opacity: number): string => alpha(palette.text.secondary, opacity);
  const colours = {
    matched: palette.plan.green.main,
    differs: palette.plan.orange.main,
    unlogged: palette.mode === 'dark' ? palette.error.dark : palette.error.main,
    settled: palette.info.main,
    other: grey(0.85),
    refunds: palette.plan.teal.main,
    fees: grey(0.35),
    adjustments: grey(0.6),
  };
  return [
    ...BILL_PARTS.map((name) => ({ name, ...report[name] })).filter(({ count }) => count > 0),
    ...(report.adjustments === 0 ? [] : [{ name: 'adjustments' as const, total: report.adjustments }]),
  ].map((part) => {
    const colour = colours[part.name];
    const stripes = `repeating-linear-gradient(135deg, ${colour} 0 3px, transparent 3px 5px)`;
    return { ...part, fill: part.total < 0 ? stripes : colour };
  });
}

/** For the pointer. The list under it has the same buttons for the keyboard and screen readers. */
function Bar({ parts, current, onChoose }: PartsProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const whole = parts.reduce((sum, { total }) => sum + Math.abs(total), 0) || 1;
  const isOneChosen = parts.some(({ name }) => name === current);
  return (
    <Box
      aria-hidden
      sx={{ display: 'flex', gap: '2px', height: 22, mt: 2, borderRadius: 0.75, overflow: 'hidden' }}
    >
      {parts.map(({ name, total, fill }) => (
        <Box
          key={name}
          title={`${t(`statements.parts.${name}`)}: ${format.quantity(total, 'money')}`}
          onClick={() => onChoose(name)}
          style={{ flex: `${(Math.abs(total) / whole) * 1000} 0 10px`, background: fill }}
          sx={{
            cursor: 'pointer',
            opacity: isOneChosen && name !== current ? 0.3 : 1,
            transition: 'flex-grow 0.3s, opacity 0.15s',
            '&:hover': { opacity: 0.8 },
          }}
        />
      ))}
    </Box>
  );
}

function Tiles({ parts, current, onChoose }: PartsProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const second = { gridColumn: { sm: 2 } };
  return (
    <Box component="ul" aria-label={t('statements.summary.parts')} sx={TILES}>
      {parts.map(({ name, total, count, fill }) => (
        <li key={name}>
          <ButtonBase aria-pressed={name === current} onClick={() => onChoose(name)} sx={TILE}>
            <Box component="span" style={{ background: fill }} sx={{ height: 10, borderRadius: '3px' }} />
            <span>{t(`statements.parts.${name}`)}</span>
            <Box
              component="span"
              sx={{ ...second, order: { xs: 1, sm: 0 }, fontWeight: 650, fontSize: { sm: 16 } }}
            >
              {format.quantity(total, 'money')}
            </Box>
            <Box component="span" sx={{ ...second, color: 'text.secondary', fontSize: 12 }}>
              {count === undefined ? t('statements.summary.adjustments') : t('statements.charges', { count })}
            </Box>
          </ButtonBase>
        </li>
      ))}
    </Box>
  );
}

interface SummaryProps {
  bill: Bill;
  report: Reconciliation;
  doubt: DataOf<'GET ./statement/count'>;
}

/** The answer to "Can I pay this?". Whoever sees only some fleets is not told that the whole can be paid. */
function Answer({ bill: { selection, open }, doubt }: Omit<SummaryProps, 'report'>): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const isWhole = scopeFor(charges, useViewer().role, 'read')?.kind === 'business' && !selection.fleetId;
  const everywhere = useApiQuery('GET ./statement/count', {}, { live: [charges.name] });
  const elsewhere =
    selection.importId && !selection.fleetId ? (everywhere.data?.count ?? 0) - doubt.count : 0;
  const isClear = doubt.count === 0;
  const tone = isClear ? 'success' : 'warning';
  const Icon = isClear ? CheckCircle : WarningAmberRounded;
  return (
    <Box
      sx={{
        display: 'flex',
        flex: { xs: '1 1 100%', sm: '0 1 auto' },
        gap: 1.25,
        px: 2,
        py: 1.25,
        borderRadius: 1,
        bgcolor: ({ palette }) => alpha(palette[tone].main, 0.1),
      }}
    >
      <Icon color={tone} />
      <div>
        <Typography role="status" variant="h2" component="p" color={tone}>
          {isClear
            ? t(isWhole ? 'statements.summary.ready' : 'statements.summary.partlyReady')
            : t('statements.summary.notYet')}
        </Typography>
        <Typography variant="body2">
          {isClear
            ? t('statements.summary.readyWhy')
            : `${format.quantity(doubt.moneyAtStake, 'money')} ${t('statements.pair.inDoubt')} · ${t('menu.toSettle', { count: doubt.count })}`}
          {elsewhere > 0 && (
            <Link
              component="button"
              onClick={() => open()}
              sx={{ ml: 1, font: 'inherit', verticalAlign: 'baseline' }}
              underline="always"
            >
              {t('statements.elsewhere', { count: elsewhere })}
            </Link>
          )}
        </Typography>
      </div>
    </Box>
  );
}

/** What stands beside the bill without being a part of it. */
function Notes({ bill, report: { uncharged, difference } }: Omit<SummaryProps, 'doubt'>): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const file = bill.past.data?.find(({ id }) => id === bill.selection.importId);
  const amount = format.quantity(uncharged.total, 'money');
  const row = {
    display: 'flex',
    flexWrap: 'wrap',
    gap: '4px 24px',
    typography: 'body2',
    color: 'text.secondary',
  };
  return (
    <Box
      sx={{ ...row, mt: 1.25, pt: 1.5, borderTop: 1, borderColor: 'divider', '&:empty': { display: 'none' } }}
    >
      {uncharged.count > 0 && (
        <Link
          component="button"
          onClick={() => bill.change({ part: 'uncharged' })}
          sx={{ font: 'inherit', fontWeight: 550, textAlign: 'left' }}
        >
          {t('statements.summary.uncharged', { count: uncharged.count, amount })}
        </Link>
      )}
      {difference !== 0 && (
        <span>
          {t(`statements.summary.${difference < 0 ? 'chargedMore' : 'chargedLess'}`, {
            amount: format.quantity(Math.abs(difference), 'money'),
          })}
        </span>
      )}
      {file && file.duplicates > 0 && (
        <span>{t('statements.summary.overlap', { count: file.duplicates })}</span>
      )}
      {file && file.skipped > 0 && <span>{t('statements.summary.rejected', { count: file.skipped })}</span>}
    </Box>
  );
}

/** The billed total, explained to the cent. */
export function BillSummary({ bill, report, doubt }: SummaryProps): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const parts = useParts(report);
  const count = parts.reduce((sum, part) => sum + (part.count ?? 0), 0);
  const props: PartsProps = {
    parts,
    current: bill.part,
    onChoose: (name) => bill.change({ part: name === bill.part ? 'open' : name }),
  };
  return (
    <Paper
      component="section"
      variant="outlined"
      aria-label={t('statements.bill')}
      sx={{ p: { xs: 2, sm: 2.5 }, pb: { sm: 2 } }}
    >
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1.5,
        }}
      >
        <div>
          <Typography variant="body2" color="text.secondary">
            {`${t('statements.summary.billed')} · ${t('statements.charges', { count })}`}
          </Typography>
          <Typography variant="h4" component="p" sx={{ fontSize: '2rem' }}>
            {format.quantity(report.billed, 'money')}
          </Typography>
        </div>
        <Answer bill={bill} doubt={doubt} />
      </Box>
      <Bar {...props} />
      <Tiles {...props} />
      <Notes bill={bill} report={report} />
    </Paper>
  );
}
