import FileUploadOutlined from '@mui/icons-material/FileUploadOutlined';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListProps } from '@/crud/extensions/extension';
import { ToolbarButton } from '@/crud/toolbar-button';
import { useViewer } from '@/hooks/business-context';
import { canImport } from '@/schema/sheet-rights';

export function ImportButton({ resource }: ListProps): ReactElement | null {
  const { t } = useTranslation();
  if (!canImport(resource, useViewer())) return null;
  return (
    <ToolbarButton
      label={t('importing.title')}
      icon={<FileUploadOutlined />}
      to={`/import?resource=${resource.name}`}
    />
  );
}
