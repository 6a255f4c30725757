import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useContext, useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { BudgetProgress } from '@/components/budget-progress';
import { Explanation } from '@/components/explanation';
import { HomePanelsContext, Slot } from '@/crud/extensions/use-additions';
import { LoadFailure } from '@/crud/list/list-states';
import { Panel, PANEL_LINE } from '@/crud/panel';
import { newRoute } from '@/crud/routes';
import { sum } from '@/domain/fuel/statistics';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { budgets } from '@/resources/budgets';
import { routeOf } from '@/schema/resource';
import type { Answers, Doubt } from './use-answers';

const SHOWN = 3;

const ROW = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  '& > *': { flex: '1 1 480px', minWidth: 0 },
  '&:empty': { display: 'none' },
};

function BudgetPanel({ budgets: { title, propsOf }, lines }: Answers): ReactElement {
  const { t } = useTranslation();
  const all = (
    <Button size="small" component={Link} to={routeOf(budgets)} sx={{ my: -0.5 }}>
      {lines.length > SHOWN ? t('budgets.all', { total: lines.length }) : t('resources.budgets.many')}
    </Button>
  );
  return (
    <Panel title={title} actions={all}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: '20px 32px',
          '& > *': { flex: '1 1 280px' },
          '& > :first-of-type': { flexBasis: '100%' },
        }}
      >
        {lines.slice(0, SHOWN).map((line, index) => (
          <BudgetProgress key={line.id} {...propsOf(line)} large={index === 0} />
        ))}
      </Box>
    </Panel>
  );
}

function DoubtPanel({ doubts }: { doubts: Doubt[] }): ReactElement {
  const { t } = useTranslation();
  const format = useFormat();
  const title = t('budgets.doubt.title');
  return (
    <Panel title={title} actions={<Explanation name={title} text={t('budgets.doubt.how')} />}>
      <Typography variant="h4" component="p" sx={{ fontSize: '1.75rem', mb: 1.5 }}>
        {format.measure('cost', sum(doubts.map(({ money }) => money)))}
      </Typography>
      {doubts.length === 0 && <Typography color="text.secondary">{t('budgets.doubt.none')}</Typography>}
      {doubts.map(({ label, money, to }) => (
        <Box
          key={to}
          component={Link}
          to={to}
          sx={{ ...PANEL_LINE, gridTemplateColumns: '1fr auto', typography: 'body2' }}
        >
          {label}
          <Box component="span" sx={{ fontWeight: 600, color: 'text.primary' }}>
            {format.measure('cost', money)}
          </Box>
        </Box>
      ))}
    </Panel>
  );
}

/** Are we on budget, and how much money is in doubt? With no budget and no doubt, it takes no room. */
export function MoneyAnswers(answers: Answers): ReactElement {
  const { lines, doubts } = answers;
  const { error, retry } = answers.budgets;
  const hasBudget = lines.length > 0;
  return (
    <Box sx={{ ...ROW, '& > :first-of-type': { flex: '2 1 520px' }, '& > * + *': { flex: '1 1 260px' } }}>
      {error && <LoadFailure error={error} onRetry={retry} />}
      {hasBudget && <BudgetPanel {...answers} />}
      {doubts && (hasBudget || doubts.length > 0) && <DoubtPanel doubts={doubts} />}
    </Box>
  );
}

/** Each feature's panel. The heading shows only while one of them has something to say. */
export function NeedsYou({ fleetId }: { fleetId?: string }): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  return (
    <Box component="section" aria-labelledby={id} sx={{ '&:has(> div:empty)': { display: 'none' } }}>
      <Typography id={id} variant="h2" sx={{ mt: 1, mb: 1.5 }}>
        {t('budgets.needsYou')}
      </Typography>
      <Box sx={ROW}>
        <Slot parts={useContext(HomePanelsContext)} props={{ fleetId }} />
      </Box>
    </Box>
  );
}

/** All that a business with no budget sees of them. */
export function BudgetOffer({ budgets: { data }, month }: Answers): ReactNode {
  const { t } = useTranslation();
  return (
    useMay(budgets, 'create') &&
    data?.length === 0 && (
      <Button
        size="small"
        component={Link}
        to={newRoute(budgets, { startMonth: month })}
        sx={{ justifySelf: 'start', my: -1 }}
      >
        {t('budgets.offer')}
      </Button>
    )
  );
}
