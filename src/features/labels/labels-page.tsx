import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '@/components/page-header';
import { ModuleTabs } from '@/crud/list/module-tabs';
import { vehicles } from '@/resources/vehicles';
import { GeneratorPanel } from './generator-panel';
import { IssuedPanel } from './issued-panel';
import { LoopbackWarning } from './loopback-warning';
import { useLabelSearch } from './use-label-search';

export function LabelsPage(): ReactElement {
  const { t } = useTranslation();
  const search = useLabelSearch();
  return (
    <>
      <PageHeader title={t('labels.title')} />
      <ModuleTabs module={vehicles.page.module} />
      <LoopbackWarning origin={search.list.answer?.origin} />
      <Stack spacing={2}>
        <GeneratorPanel />
        <IssuedPanel search={search} />
      </Stack>
    </>
  );
}
