import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useCreate } from '@refinedev/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '@/client/api-error';
import { inBackground, refreshBusiness } from '@/client/session-sync';
import { notify } from '@/client/toasts';
import { ActionButton } from '@/components/action-button';
import { Modal } from '@/components/modal';
import { useWording } from '@/crud/use-wording';
import type { Problem } from '@/domain/problem';
import { useBusiness } from '@/hooks/business-context';
import { customFields } from '@/resources/custom-fields';
import { OptionsInput } from './inputs';

const KEY = 'costCentre';
const RESOURCES = ['vehicles', 'fuel-logs'];

/** An earlier attempt may have made one of the two fields, or made it and lost the answer. */
function passIfMade(error: unknown): void {
  if (!(error instanceof ApiError && error.problem.code === 'duplicate' && error.problem.field === 'key'))
    throw error;
}

function CostCentreDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(customFields);
  const { mutateAsync: create } = useCreate();
  const [options, setOptions] = useState<unknown>([]);
  const [problem, setProblem] = useState<Problem>();
  const [isSaving, setSaving] = useState(false);
  const label = t('customFields.costCentre.options');

  async function save(): Promise<void> {
    setSaving(true);
    try {
      for (const resource of RESOURCES) {
        await create({
          resource: customFields.name,
          values: { resource, key: KEY, label: t('customFields.costCentre.label'), kind: 'choice', options },
          successNotification: false,
          errorNotification: false,
        }).catch(passIfMade);
      }
      inBackground(refreshBusiness);
      notify('success', t('customFields.costCentre.added'));
      onClose();
    } catch (error) {
      setProblem(error instanceof ApiError ? error.problem : { code: 'unexpected' });
      setSaving(false);
    }
  }

  return (
    <Modal
      open
      maxWidth="xs"
      title={t('customFields.costCentre.add')}
      busy={isSaving}
      onClose={onClose}
      onSubmit={() => void save()}
      actions={
        <>
          <ActionButton action="cancel" onClick={onClose} disabled={isSaving} />
          <ActionButton action="save" type="submit" busy={isSaving} />
        </>
      }
    >
      <Stack spacing={2.5}>
        <Typography>{t('customFields.costCentre.explanation')}</Typography>
        <OptionsInput
          value={options}
          onChange={(next) => {
            setOptions(next);
            setProblem(undefined);
          }}
          presentation={{
            label,
            required: true,
            autoFocus: true,
            error: problem !== undefined,
            helperText: problem && wording.problem({ ...problem, params: { ...problem.params, label } }),
          }}
        />
      </Stack>
    </Modal>
  );
}

/** Offers the field that most businesses want first, while there is no other. `frame` goes around its button. */
export function CostCentreOffer({
  frame = (button) => button,
}: {
  frame?: (button: ReactElement) => ReactNode;
}): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const inUse = useBusiness().customFields?.filter(({ archived }) => !archived) ?? [];
  const button = (
    <Button variant="contained" onClick={() => setOpen(true)} sx={{ flexShrink: 0 }}>
      {t('customFields.costCentre.add')}
    </Button>
  );
  return (
    <>
      {inUse.length === 0 && frame(button)}
      {isOpen && <CostCentreDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function CostCentreNotice(): ReactElement {
  const { t } = useTranslation();
  return (
    <CostCentreOffer
      frame={(button) => (
        <Alert severity="info" icon={false} sx={{ mb: 2, '& .MuiAlert-message': { flex: 1 } }}>
          <Stack
            direction={{ sm: 'row' }}
            sx={{ gap: 1.5, alignItems: 'center', justifyContent: 'space-between' }}
          >
            <span>{t('customFields.costCentre.offer')}</span>
            {button}
          </Stack>
        </Alert>
      )}
    />
  );
}
