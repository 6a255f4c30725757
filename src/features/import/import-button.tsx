import FileUploadOutlined from '@mui/icons-material/FileUploadOutlined';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListProps } from '@/crud/extensions/extension';
import { ToolbarButton } from '@/crud/toolbar-button';
import { useMay } from '@/hooks/use-may';

export function ImportButton({ resource }: ListProps): ReactElement | null {
  const { t } = useTranslation();
  if (!useMay(resource, 'import')) return null;
  return (
    <ToolbarButton
      label={t('importing.title')}
      icon={<FileUploadOutlined />}
      to={`/import?resource=${resource.name}`}
    />
  );
}
