import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Step from '@mui/material/Step';
import StepLabel from '@mui/material/StepLabel';
import Stepper from '@mui/material/Stepper';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { PageHeader } from '@/components/page-header';
import { FormAlerts } from '@/crud/form/form-alerts';
import { FormFields } from '@/crud/form/form-fields';
import { ACCOUNT_TYPES } from '@/domain/roles';
import { useAccount } from '@/hooks/business-context';
import { STEPS } from './steps';
import { useWizard } from './use-wizard';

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
