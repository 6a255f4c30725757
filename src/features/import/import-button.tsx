import FileUploadOutlined from '@mui/icons-material/FileUploadOutlined';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { handedFiles } from '@/client/statements';
import type { ListProps } from '@/crud/extensions/extension';
import { ToolbarButton } from '@/crud/toolbar-button';
import { useMay } from '@/hooks/use-may';
import { usePastedRows } from './use-pasted-rows';

export function ImportButton({ resource }: ListProps): ReactElement | null {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const mayImport = useMay(resource, 'import');
  const route = `/import?resource=${resource.name}`;
  usePastedRows((file) => {
    if (!mayImport) return;
    handedFiles.set([file]);
    void navigate(route);
  });
  if (!mayImport) return null;
  return <ToolbarButton label={t('importing.title')} icon={<FileUploadOutlined />} to={route} />;
}
