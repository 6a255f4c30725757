import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBeforeUnload, useBlocker, type BlockerFunction } from 'react-router';
import { ConfirmDialog } from './confirm-dialog';
import { hasUnsavedChanges, useHasUnsavedChanges } from './unsaved-changes-guard';

const leavesUnsavedForm: BlockerFunction = ({ currentLocation, nextLocation }) =>
  hasUnsavedChanges() && currentLocation.pathname !== nextLocation.pathname;

function askBeforeUnload(event: BeforeUnloadEvent): void {
  if (hasUnsavedChanges()) event.preventDefault();
}

/** Shows the confirmation for every `UnsavedChangesGuard`. Mount it once. */
export function UnsavedChangesPrompt(): ReactNode {
  const { t } = useTranslation();
  const unsaved = useHasUnsavedChanges();
  const blocker = useBlocker(leavesUnsavedForm);
  useBeforeUnload(askBeforeUnload);
  useEffect(() => {
    if (!unsaved) blocker.proceed?.();
  }, [blocker, unsaved]);

  // Unmounted, not closed: MUI leaves the page hidden from screen readers if a dialog closes before it has faded in.
  if (!unsaved || blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      open
      title={t('common.unsaved.title')}
      message={t('common.unsaved.message')}
      confirmLabel={t('common.unsaved.leave')}
      cancelLabel={t('common.unsaved.stay')}
      danger
      onConfirm={() => blocker.proceed?.()}
      onClose={() => blocker.reset?.()}
    />
  );
}
