import FolderZipOutlined from '@mui/icons-material/FolderZipOutlined';
import Button, { type ButtonProps } from '@mui/material/Button';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadDialog } from './download-dialog';
import { useDownload } from './use-download';

/** Downloads a whole business, for its owner. It need not be the selected one. */
export function ArchiveButton({
  businessId,
  size,
}: {
  businessId: string;
  size?: ButtonProps['size'];
}): ReactElement {
  const { t } = useTranslation();
  const download = useDownload();
  return (
    <>
      <Button
        variant="outlined"
        size={size}
        startIcon={<FolderZipOutlined />}
        onClick={() => download.start('GET ./archive', { businessId })}
      >
        {t('exporting.archive.action')}
      </Button>
      <DownloadDialog download={download} />
    </>
  );
}
