import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SettingsSection } from '@/components/settings-section';
import { ArchiveButton } from '@/crud/download/archive-button';
import { useBusiness } from '@/hooks/business-context';

export function ArchiveSection(): ReactElement {
  const { t } = useTranslation();
  return (
    <SettingsSection
      title={t('exporting.archive.title')}
      intro={t('exporting.archive.intro')}
      actions={<ArchiveButton businessId={useBusiness().id} />}
    />
  );
}
