import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '@/components/action-button';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { RECEIPT_FIGURES, type ReceiptFigure } from '@/domain/fuel/receipt';
import { LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { LogInputs } from './log-inputs';
import { unlikelyTotal, workedOutFigure } from './log-values';
import { ReceiptDialog } from './receipt-dialog';
import type { LogForm } from './use-log-form';
import type { LogWords } from './use-log-words';

const FIELD = 'overrideReason';

interface OverrideDialogProps {
  /** Every failed check that the reason will override, so that none is overridden without being shown. */
  problems: Problem[];
  wording: LogWords;
  onConfirm: (reason: string) => void;
  onClose: () => void;
}

function OverrideDialog({ problems, wording, onConfirm, onClose }: OverrideDialogProps): ReactNode {
  const { t } = useTranslation();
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

interface LogFormViewProps {
  form: LogForm;
  onSave: (overrideReason?: string) => void;
  /** While it is being sent. */
  upload?: { progress: number; message: string; stopLabel: string; stop: () => void };
}

const FIELDS = { display: 'grid', gridTemplateColumns: '100%', gap: 2, minWidth: 0, m: 0, p: 0, border: 0 };
const UNDER_THE_THUMB = {
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  display: 'grid',
  gap: 1,
  mt: 2,
  mx: -2,
  px: 2,
  py: 1.5,
  bgcolor: 'background.default',
  borderTop: 1,
  borderColor: 'divider',
};

export function LogFormView({ form, onSave, upload }: LogFormViewProps): ReactNode {
  const { t } = useTranslation();
  const wording = form.words;
  const [isOverriding, setOverriding] = useState(false);
  const element = useRef<HTMLFormElement>(null);
  const [isAsking, setAsking] = useState(false);
  /** The figures that the user has said are as on the receipt. */
  const [vouchedFor, setVouchedFor] = useState<string>();
  const receipt = RECEIPT_FIGURES.map((name) => form.values[name]).join();
  const isTyped = workedOutFigure(form.entered) === undefined;
  const isInDoubt =
    isTyped && receipt !== vouchedFor && unlikelyTotal(form.values, form.stored) !== undefined;
  const [problem] = form.problems;
  const hasOwnField = form.fields.some(([name]) => name === problem?.field && !form.idle.includes(name));

  function settle(wrong?: ReceiptFigure): void {
    // Rendered at once, so that the submit below reads the new values.
    flushSync(() => {
      setAsking(false);
      if (wrong) form.set(wrong, undefined);
      else setVouchedFor(receipt);
    });
    element.current?.requestSubmit();
  }

  return (
    <form
      ref={element}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (upload || form.preparing.length > 0) return;
        if (isInDoubt) setAsking(true);
        else onSave();
      }}
    >
      <Box component="fieldset" disabled={upload !== undefined} inert={upload !== undefined} sx={FIELDS}>
        <LogInputs form={form} isSending={upload !== undefined} />
      </Box>
      <Box sx={UNDER_THE_THUMB}>
        {problem && !hasOwnField && <Alert severity="error">{wording.problem(problem)}</Alert>}
        {upload ? (
          <>
            <Box role="status" sx={{ fontWeight: 600 }}>
              {upload.message}
            </Box>
            <Box
              component="progress"
              value={upload.progress}
              aria-label={upload.message}
              sx={({ palette }) => ({ width: '100%', accentColor: palette.primary.main })}
            />
            <Button variant="outlined" onClick={upload.stop}>
              {upload.stopLabel}
            </Button>
          </>
        ) : (
          <Box sx={{ display: 'flex', gap: 1, '& > button': { flex: '1 1 0', px: 1, lineHeight: 1.2 } }}>
            {form.problems.some(form.canOverride) && (
              <Button variant="outlined" color="warning" onClick={() => setOverriding(true)}>
                {t('capture.override.action')}
              </Button>
            )}
            <ActionButton action="save" type="submit" size="large" busy={form.preparing.length > 0} />
          </Box>
        )}
      </Box>
      {isAsking && <ReceiptDialog form={form} onAnswer={settle} onClose={() => setAsking(false)} />}
      {isOverriding && (
        <OverrideDialog
          problems={form.problems}
          wording={wording}
          onClose={() => setOverriding(false)}
          onConfirm={(reason) => {
            setOverriding(false);
            onSave(reason);
          }}
        />
      )}
    </form>
  );
}
