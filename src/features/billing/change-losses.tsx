import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '@/domain/billing/contracts';
import { planHas, PLANS } from '@/domain/plans';
import { useBusiness } from '@/hooks/business-context';

/** What would be over the new plan's limits, and what it lacks. */
export function ChangeLosses({ preview: { plan, overLimit } }: { preview: Preview }): ReactNode {
  const { t } = useTranslation();
  const excesses = overLimit.map(({ entity, used, limit }) =>
    t('billing.change.over', { entity: t(`resources.${entity}.many`), used, limit }),
  );
  const losses = PLANS[useBusiness().plan].features
    .filter((feature) => !planHas(plan, feature))
    .map((feature) => t('billing.change.loses', { feature: t(`billing.features.${feature}`) }));
  if (excesses.length + losses.length === 0) return null;
  return (
    <Alert severity="warning">
      <Box component="ul" sx={{ m: 0, pl: 2 }}>
        {[...excesses, ...losses].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </Box>
      {excesses.length > 0 && <Box sx={{ mt: 1 }}>{t('billing.faq.over.answer')}</Box>}
    </Alert>
  );
}
