import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useList } from '@refinedev/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { inBackground, refreshBusiness } from '@/client/session-sync';
import { ActionButton } from '@/components/action-button';
import { NotFound } from '@/components/not-found';
import { PageHeader } from '@/components/page-header';
import { PlanChip } from '@/components/plan-chip';
import { SettingsSection } from '@/components/settings-section';
import { Fact, FACTS_STYLE, FieldsPanel } from '@/crud/detail/fields-panel';
import { HistoryPanel } from '@/crud/detail/history-panel';
import { ArchiveButton } from '@/crud/download/archive-button';
import { Slot, useAdditions } from '@/crud/extensions/use-additions';
import { FormAlerts } from '@/crud/form/form-alerts';
import { FormFields } from '@/crud/form/form-fields';
import { useResourceForm } from '@/crud/form/use-resource-form';
import { Panel } from '@/crud/panel';
import { LIMITED_ENTITIES, PLANS } from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { businesses } from '@/resources/businesses';
import { vehicles } from '@/resources/vehicles';
import { DangerZone } from './danger-zone';
import { ReviewRules } from './review-rules';
import { STEPS } from './steps';

function useHasElectric(field: 'fuelType' | 'secondFuelType'): boolean {
  const { result } = useList({
    resource: vehicles.name,
    filters: [{ field, operator: 'eq', value: 'electric' }],
    pagination: { pageSize: 1 },
    meta: { query: { justBasicInfo: true } },
  });
  return Boolean(result.total);
}

function ConfigurationForm(): ReactNode {
  const { t } = useTranslation();
  const business = useBusiness();
  const usesElectricity = [useHasElectric('fuelType'), useHasElectric('secondFuelType')].includes(true);
  const shownAs =
    usesElectricity || business.co2PerKwh !== null ? ['economyUnit', 'co2PerKwh'] : ['economyUnit'];
  const form = useResourceForm({
    resource: businesses,
    row: business,
    onSaved: () => inBackground(refreshBusiness),
  });
  return (
    <form noValidate onSubmit={form.submit}>
      <FormAlerts form={form} />
      <Stack spacing={2}>
        {STEPS.map(({ key, fields }) => (
          <Panel key={key} title={t(`business.steps.${key}.title`)}>
            <FormFields form={form} names={key === 'settings' ? [...fields, ...shownAs] : fields} />
          </Panel>
        ))}
        <ReviewRules form={form} />
      </Stack>
      <Box
        sx={{
          position: form.isDirty ? 'sticky' : 'static',
          bottom: 0,
          zIndex: 2,
          py: 1.5,
          textAlign: 'right',
          bgcolor: 'background.default',
        }}
      >
        <ActionButton action="save" type="submit" busy={form.isSaving} />
      </Box>
    </form>
  );
}

function PlanSection(): ReactNode {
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

function ArchiveSection(): ReactElement {
  const { t } = useTranslation();
  return (
    <SettingsSection
      title={t('exporting.archive.title')}
      intro={t('exporting.archive.intro')}
      actions={<ArchiveButton businessId={useBusiness().id} />}
    />
  );
}

export function ConfigurationPage(): ReactNode {
  const { t } = useTranslation();
  const business = useBusiness();
  const viewer = useViewer();
  const panels = useAdditions(businesses).panels.toSorted((one, other) => one.order - other.order);
  const row = { ...business };
  const mayEdit = useMay(businesses, 'edit', row);
  const maySeeHistory = useMay(businesses, 'history', row);
  const mayDelete = useMay(businesses, 'delete', row);
  if (useParams().id !== business.id) return <NotFound />;

  return (
    <Box sx={{ maxWidth: 960, mx: 'auto' }}>
      <PageHeader title={business.name} subtitle={t('business.configuration')} />
      <Stack spacing={2}>
        {mayEdit ? (
          <>
            <PlanSection />
            <ConfigurationForm />
            <Slot parts={panels.map(({ Panel }) => Panel)} props={{ resource: businesses, row }} />
          </>
        ) : (
          <FieldsPanel resource={businesses} row={row} />
        )}
        {maySeeHistory && <HistoryPanel resource={businesses} row={row} />}
        {viewer.owner && <ArchiveSection />}
        {mayDelete && <DangerZone />}
      </Stack>
    </Box>
  );
}
