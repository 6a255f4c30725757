import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { NotFound } from '@/components/not-found';
import { PageHeader } from '@/components/page-header';
import { FieldsPanel } from '@/crud/detail/fields-panel';
import { HistoryPanel } from '@/crud/detail/history-panel';
import { Slot } from '@/crud/extensions/slot';
import { useAdditions } from '@/crud/extensions/use-additions';
import { useBusiness, useViewer } from '@/hooks/business-context';
import { useMay } from '@/hooks/use-may';
import { businesses } from '@/resources/businesses';
import { ArchiveSection } from './archive-section';
import { ConfigurationForm } from './configuration-form';
import { DangerZone } from './danger-zone';
import { PlanSection } from './plan-section';

export function ConfigurationPage(): ReactNode {
  const { t } = useTranslation();
  const business = useBusiness();
  const viewer = useViewer();
  const { panels } = useAdditions(businesses);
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
