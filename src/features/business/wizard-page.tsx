import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Step from '@mui/material/Step';
import StepLabel from '@mui/material/StepLabel';
import Stepper from '@mui/material/Stepper';
import Typography from '@mui/material/Typography';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router';
import { notify } from '@/client/toasts';
import { ActionButton } from '@/components/action-button';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { PageHeader } from '@/components/page-header';
import { FormAlerts } from '@/crud/form/form-alerts';
import { FormFields } from '@/crud/form/form-fields';
import { useResourceForm, type ResourceFormState } from '@/crud/form/use-resource-form';
import { isTimeZone } from '@/domain/calendar';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { linkInBusiness, useAccount } from '@/hooks/business-context';
import { businesses } from '@/resources/businesses';
import { STEPS } from './steps';

interface Wizard {
  form: ResourceFormState;
  index: number;
  step: (typeof STEPS)[number];
  isLast: boolean;
  back: () => void;
  /** Checks this step, then goes to the next or creates the business. */
  advance: (event: FormEvent) => void;
}

function browserTimeZone(): string {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return isTimeZone(timeZone) ? timeZone : businesses.fields.timeZone.default;
}

function useWizard(): Wizard {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [index, setIndex] = useState(0);
  const form = useResourceForm({
    resource: businesses,
    initial: { timeZone: browserTimeZone() },
    onSaved: ({ id }) => void navigate(linkInBusiness('/', id), { replace: true }),
  });
  const { problem } = form;

  // The server can refuse a field of an earlier step.
  const refusedAt = STEPS.findIndex(({ fields }) => fields.some((name) => name === problem?.field));
  if (refusedAt >= 0 && refusedAt !== index) setIndex(refusedAt);
  useEffect(() => {
    if (problem && !problem.field) notify('error', t('business.wizard.failed'));
  }, [problem, t]);

  const step = STEPS[index] ?? STEPS[0];
  const isLast = index === STEPS.length - 1;
  return {
    form,
    index,
    step,
    isLast,
    back: () => {
      form.setProblem(undefined);
      setIndex(index - 1);
    },
    advance: (event) => {
      event.preventDefault();
      if (isLast) form.submit();
      else if (form.validate(step.fields)) setIndex(index + 1);
    },
  };
}

export function WizardPage(): ReactNode {
  const { t } = useTranslation();
  const { form, index, step, isLast, back, advance } = useWizard();
  const [cancelling, setCancelling] = useState<'asking' | 'confirmed'>();
  if (useAccount().type === ACCOUNT_TYPES.managed) return <Navigate to="/" replace />;
  if (cancelling === 'confirmed') return <Navigate to="/business" replace />;

  return (
    <Box sx={{ maxWidth: 720, mx: 'auto' }}>
      <PageHeader title={t('resources.businesses.add')} />
      <Paper component="form" variant="outlined" noValidate onSubmit={advance} sx={{ p: { xs: 2, sm: 4 } }}>
        <Stepper activeStep={index} alternativeLabel>
          {STEPS.map(({ key }) => (
            <Step key={key} aria-current={key === step.key ? 'step' : undefined}>
              <StepLabel>{t(`business.steps.${key}.title`)}</StepLabel>
            </Step>
          ))}
        </Stepper>
        <Typography color="text.secondary" aria-live="polite" sx={{ my: 3 }}>
          {t(`business.steps.${step.key}.intro`)}
        </Typography>
        <FormAlerts form={form} />
        <FormFields form={form} names={step.fields} />
        <Box sx={{ display: 'flex', flexWrap: 'wrap-reverse', justifyContent: 'flex-end', gap: 1, mt: 4 }}>
          <ActionButton
            action="cancel"
            disabled={form.isSaving}
            onClick={() => setCancelling('asking')}
            sx={{ mr: 'auto' }}
          />
          <Box sx={{ display: 'flex', gap: 1 }}>
            {index > 0 && <ActionButton action="back" disabled={form.isSaving} onClick={back} />}
            <ActionButton action={isLast ? 'done' : 'next'} type="submit" busy={form.isSaving}>
              {isLast ? t('business.wizard.finish') : undefined}
            </ActionButton>
          </Box>
        </Box>
      </Paper>
      <ConfirmDialog
        open={cancelling === 'asking'}
        danger
        title={t('business.wizard.cancelTitle')}
        message={t('business.wizard.cancelMessage')}
        confirmLabel={t('business.wizard.cancelConfirm')}
        cancelLabel={t('common.unsaved.stay')}
        onConfirm={() => setCancelling('confirmed')}
        onClose={() => setCancelling(undefined)}
      />
    </Box>
  );
}
