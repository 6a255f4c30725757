import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BudgetLine } from '@/domain/budget';
import { OptionalLink } from './optional-link';
import { StatusChip } from './status-chip';

const TONES = { within: 'success', heading: 'warning', over: 'error' } as const;

interface BudgetProgressProps {
  line: BudgetLine;
  money: (amount: number) => string;
  /** The route of the logs behind what was spent. */
  to?: string;
  large?: boolean;
}

/** A month's spending against its budget. The pale part of the bar is the forecast, and the mark is the budget. */
export function BudgetProgress({ line, money, to, large }: BudgetProgressProps): ReactElement {
  const { t } = useTranslation();
  const { amount, spent, forecast, fleetId, vehicleId, label } = line;
  const state = spent > amount ? 'over' : forecast > amount ? 'heading' : 'within';
  const width = (value: number): string => `${(100 * value) / Math.max(amount, forecast)}%`;
  const fill = { position: 'absolute', insetBlock: 0, borderRadius: 1, bgcolor: `${TONES[state]}.main` };
  const figures = { forecast: money(forecast), difference: money(Math.abs(forecast - amount)) };
  const outlook =
    forecast === spent
      ? t(state === 'over' ? 'budgets.over' : 'budgets.under', figures)
      : t(state === 'within' ? 'budgets.forecastUnder' : 'budgets.forecastOver', figures);

  return (
    <Box sx={{ display: 'grid', gap: 0.75, minWidth: 0, alignContent: 'start' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="body2" sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
          {fleetId || vehicleId ? label : t('budgets.wholeBusiness')}
        </Typography>
        <StatusChip label={t(`budgets.states.${state}`)} tone={TONES[state]} />
      </Box>
      <Typography component="div" variant="body2" color="text.secondary">
        <Typography
          component="span"
          variant="h4"
          color="text.primary"
          sx={{ fontSize: large ? '1.75rem' : '1rem' }}
        >
          <OptionalLink to={to}>{money(spent)}</OptionalLink>
        </Typography>{' '}
        {t('budgets.of', { amount: money(amount) })}
      </Typography>
      <Box
        aria-hidden
        sx={{ position: 'relative', height: large ? 10 : 6, borderRadius: 1, bgcolor: 'divider' }}
      >
        <Box sx={{ ...fill, opacity: 0.3 }} style={{ width: width(forecast) }} />
        <Box sx={fill} style={{ width: width(spent) }} />
        {forecast > amount && (
          <Box
            sx={{ position: 'absolute', insetBlock: -3, width: 2, bgcolor: 'text.primary' }}
            style={{ left: width(amount) }}
          />
        )}
      </Box>
      <Typography variant="body2" color="text.secondary" sx={{ fontSize: 13 }}>
        {outlook}
      </Typography>
    </Box>
  );
}
