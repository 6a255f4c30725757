import Alert from '@mui/material/Alert';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { useWording } from '@/crud/use-wording';
import { LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { fuelLogs } from '@/resources/fuel-logs';

const FIELD = 'overrideReason';

interface OverrideDialogProps {
  /** All that the reason will lift, so that none is waved through unseen. */
  problems: Problem[];
  onConfirm: (reason: string) => void;
  onClose: () => void;
}

export function OverrideDialog({ problems, onConfirm, onClose }: OverrideDialogProps): ReactNode {
  const { t } = useTranslation();
  const wording = useWording(fuelLogs);
  const [reason, setReason] = useState('');
  const [fault, setFault] = useState<Problem>();

  function confirm(): void {
    if (reason.trim()) onConfirm(reason);
    else setFault({ code: 'required', field: FIELD });
  }

  return (
    <ConfirmDialog
      open
      title={t('capture.override.action')}
      message={t('capture.override.message')}
      confirmLabel={t('common.actions.save')}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Alert severity="warning">
        {problems.map((problem) => (
          <div key={problem.field}>{wording.problem(problem)}</div>
        ))}
      </Alert>
      <TextField
        autoFocus
        multiline
        minRows={2}
        slotProps={{ htmlInput: { maxLength: LIMITS.noteLength } }}
        label={wording.field(FIELD)}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
        error={fault !== undefined}
        helperText={fault && wording.problem(fault)}
      />
    </ConfirmDialog>
  );
}
