import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { PlanChip } from '@/components/plan-chip';
import { Fact, FACTS_STYLE } from '@/crud/detail/fields-panel';
import { Panel } from '@/crud/panel';
import { LIMITED_ENTITIES, PLANS } from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import { useBusiness } from '@/hooks/business-context';

export function PlanSection(): ReactNode {
  const { t } = useTranslation();
  const business = useBusiness();
  const { limits } = PLANS[business.plan];
  const change = hasModule(business, 'pricing') && (
    <Button variant="outlined" size="small" component={Link} to="/pricing">
      {t('business.plan.change')}
    </Button>
  );
  return (
    <Panel title={t('business.plan.title')} actions={change}>
      <Box component="dl" sx={FACTS_STYLE}>
        <Fact label={t('fields.plan')}>
          <PlanChip plan={business.plan} />
        </Fact>
        {LIMITED_ENTITIES.map((entity) => (
          <Fact key={entity} label={t(`resources.${entity}.many`)}>
            {limits[entity] === null
              ? t('business.plan.unlimited')
              : t('business.plan.upTo', { limit: limits[entity] })}
          </Fact>
        ))}
      </Box>
    </Panel>
  );
}
