import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Panel } from '@/crud/panel';
import { PLANS } from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { isAtLimit, StepRow } from './step-row';
import type { Step } from './use-first-steps';

interface FirstStepsProps {
  steps: Step[];
  /** Without it, the steps are all that the page has to show. */
  onHide?: () => void;
}

/** What is left to do in setting a business up. */
export function FirstSteps({ steps, onHide }: FirstStepsProps): ReactElement {
  const { t } = useTranslation();
  const { plan } = useBusiness();
  const viewer = useViewer();
  const left = steps.filter(({ isDone }) => !isDone);
  // Fleets are of no use to someone whose plan has room for nobody else.
  const isAlone = left.some((step) => step.name === 'team' && isAtLimit(step, plan));
  const next = left.find(({ name }) => !isAlone || (name !== 'team' && name !== 'fleets'));
  const canChangePlan = viewer.owner && hasModule(viewer, 'pricing') && PLANS[plan].limits.vehicles !== null;
  const actions = (
    <>
      {canChangePlan && !onHide && (
        <Button size="small" component={Link} to="/pricing">
          {t('business.plan.change')}
        </Button>
      )}
      {onHide && (
        <Button size="small" onClick={onHide}>
          {t('dashboard.start.hide')}
        </Button>
      )}
    </>
  );
  return (
    <Panel title={t('dashboard.start.title')} actions={actions}>
      {!onHide && (
        <Typography color="text.secondary" sx={{ mt: -1, mb: 2 }}>
          {t('dashboard.start.message')}
        </Typography>
      )}
      <Box component="ol" sx={{ m: 0, mb: -2, p: 0 }}>
        {(onHide ? left : steps).map((step) => (
          <StepRow key={step.name} step={step} number={steps.indexOf(step) + 1} isNext={step === next} />
        ))}
      </Box>
    </Panel>
  );
}
