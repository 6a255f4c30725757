import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ActionButton } from '@/components/action-button';
import { Modal } from '@/components/modal';
import { useHasUnsavedChanges } from '@/components/unsaved-changes-guard';
import { linkInBusiness, useOptionalBusiness } from '@/hooks/business-context';
import { useStore } from '@/client/store';
import { upgradePrompt } from '@/client/toasts';
import { useTranslate } from '@/hooks/use-translate';
import { problemMessage } from '@/schema/wording';

const close = (): void => upgradePrompt.set(undefined);

export function UpgradeDialog(): ReactNode {
  const { t } = useTranslation();
  const translate = useTranslate();
  const refusal = useStore(upgradePrompt);
  const business = useOptionalBusiness();
  const isOwner = business?.owner ?? false;
  const keepsForm = useHasUnsavedChanges();
  if (!refusal) return null;
  return (
    <Modal
      open
      compact
      maxWidth="xs"
      title={t('shell.upgrade.title')}
      onClose={close}
      actions={
        <>
          <ActionButton action="cancel" onClick={close}>
            {t('common.close')}
          </ActionButton>
          {business?.owner && (
            <Button
              variant="contained"
              component={Link}
              to={linkInBusiness('/pricing', business.id)}
              target={keepsForm ? '_blank' : undefined}
              onClick={close}
            >
              {t('shell.upgrade.seePlans')}
            </Button>
          )}
        </>
      }
    >
      <Typography gutterBottom>{problemMessage(translate, refusal)}</Typography>
      <Typography color="text.secondary">
        {t(isOwner ? 'shell.upgrade.owner' : 'shell.upgrade.member')}{' '}
        {isOwner && keepsForm && t('shell.upgrade.newTab')}
      </Typography>
    </Modal>
  );
}
