import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { effectivePlan, hasRoomFor, LIMITED_ENTITIES, planHas, PLANS } from '@/domain/plans';
import { usePlanChange, type PlanChoice, type Pricing } from './use-pricing';

interface ChangeDialogProps {
  pricing: Pricing;
  choice: PlanChoice;
  onChanged: () => void;
  onClose: () => void;
}

export function ChangeDialog({ pricing, choice, onChanged, onClose }: ChangeDialogProps): ReactElement {
  const { t } = useTranslation();
  const { change, isBusy, error } = usePlanChange(onChanged);
  const { plan } = choice;
  const { usage, subscription } = pricing;
  const excesses = LIMITED_ENTITIES.filter((entity) => !hasRoomFor(plan, entity, usage[entity], 0)).map(
    (entity) =>
      t('billing.change.over', {
        entity: t(`resources.${entity}.many`),
        used: usage[entity],
        limit: PLANS[plan].limits[entity],
      }),
  );
  const losses = PLANS[effectivePlan(subscription)].features
    .filter((feature) => !planHas(plan, feature))
    .map((feature) => t('billing.change.loses', { feature: t(`billing.features.${feature}`) }));
  const consequences = [...excesses, ...losses];

  return (
    <ConfirmDialog
      open
      title={t(plan === 'free' ? 'billing.change.cancelTitle' : 'billing.change.title', {
        plan: t(`options.plan.${plan}`),
      })}
      message={t('billing.change.message')}
      confirmLabel={t('billing.change.confirm')}
      cancelLabel={t('billing.change.keep')}
      onConfirm={() => change(choice)}
      onClose={onClose}
      busy={isBusy}
      error={error?.message}
    >
      {consequences.length > 0 && (
        <Alert severity="warning">
          <Box component="ul" sx={{ m: 0, pl: 2 }}>
            {consequences.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </Box>
          {excesses.length > 0 && <Box sx={{ mt: 1 }}>{t('billing.faq.over.answer')}</Box>}
        </Alert>
      )}
    </ConfirmDialog>
  );
}
