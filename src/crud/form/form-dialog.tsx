import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { Modal } from '@/components/modal';
import { FormAlerts } from './form-alerts';
import { FormFields } from './form-fields';
import { useResourceForm, type ResourceFormOptions } from './use-resource-form';

interface FormDialogProps extends Omit<ResourceFormOptions, 'onSaved'> {
  title: string;
  onClose: () => void;
}

/** A form of a few fields, over the page. */
export function FormDialog({ title, onClose, ...options }: FormDialogProps): ReactElement {
  const { t } = useTranslation();
  const form = useResourceForm({ ...options, onSaved: onClose });
  const [isAsking, setAsking] = useState(false);
  const close = (): void => (form.isDirty ? setAsking(true) : onClose());

  return (
    <Modal
      open
      title={title}
      busy={form.isSaving}
      onClose={close}
      onSubmit={form.submit}
      actions={
        <>
          <ActionButton action="cancel" onClick={close} disabled={form.isSaving} />
          <ActionButton action="save" type="submit" busy={form.isSaving} />
        </>
      }
    >
      <FormAlerts form={form} />
      <FormFields form={form} />
      <ConfirmDialog
        open={isAsking}
        danger
        title={t('common.unsaved.title')}
        message={t('common.unsaved.message')}
        confirmLabel={t('common.unsaved.leave')}
        cancelLabel={t('common.unsaved.stay')}
        onConfirm={onClose}
        onClose={() => setAsking(false)}
      />
    </Modal>
  );
}
