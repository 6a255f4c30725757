import LinkIcon from '@mui/icons-material/Link';
import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { i18n } from '@/client/i18n';
import { useBusinessLink } from '@/hooks/business-context';
import { notify } from '@/client/toasts';

/** A page served without HTTPS has no clipboard, so there the link is shown under `prompt`, to be copied by hand. */
export async function copyLink(link: string, prompt: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notify('success', i18n.t('crud.list.linkCopied'));
  } catch {
    window.prompt(prompt, link);
  }
}

/** Copies the page's address with its business named, so that it opens the same rows for a colleague. */
export function CopyLinkButton(): ReactElement {
  const { t } = useTranslation();
  const businessLink = useBusinessLink();

  return (
    <Tooltip title={t('crud.list.copyLink')}>
      <IconButton onClick={() => void copyLink(businessLink(window.location.href), t('crud.list.copyLink'))}>
        <LinkIcon />
      </IconButton>
    </Tooltip>
  );
}
