import LinkIcon from '@mui/icons-material/Link';
import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useBusinessLink } from '@/hooks/business-context';
import { notify } from '@/client/toasts';

/** Copies the page's address with its business named, so that it opens the same rows for a colleague. */
export function CopyLinkButton(): ReactElement {
  const { t } = useTranslation();
  const businessLink = useBusinessLink();

  async function copy(): Promise<void> {
    const link = businessLink(window.location.href);
    try {
      await navigator.clipboard.writeText(link);
      notify('success', t('crud.list.linkCopied'));
    } catch {
      // A page served without HTTPS has no clipboard.
      window.prompt(t('crud.list.copyLink'), link);
    }
  }

  return (
    <Tooltip title={t('crud.list.copyLink')}>
      <IconButton onClick={() => void copy()}>
        <LinkIcon />
      </IconButton>
    </Tooltip>
  );
}
