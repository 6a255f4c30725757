import HelpOutline from '@mui/icons-material/HelpOutline';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import TextField from '@mui/material/TextField';
import { useCreate } from '@refinedev/core';
import { useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { v4 as newId } from 'uuid';
import { errorMessage, type ApiError } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { ConfirmDialog } from '@/components/confirm-dialog';
import type { RowDialogProps, RowProps } from '@/crud/extensions/extension';
import { ImageInput } from '@/crud/inputs/image-input';
import { useWording } from '@/crud/use-wording';
import { LIMITS } from '@/domain/limits';
import { useViewer } from '@/hooks/business-context';
import { useApiCall } from '@/hooks/use-api';
import type { Charge } from '@/resources/charges';
import { comments, mayAsk, type Comment } from '@/resources/comments';
import type { FuelLog } from '@/resources/fuel-logs';

const LONG_TOAST = 8000;

/** Asks a question, or adds a note. Enter sends it. */
export function AskDialog({ row, onClose }: RowDialogProps<FuelLog | Charge>): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(comments);
  const call = useApiCall();
  const { mutateAsync } = useCreate<Comment, ApiError>({
    resource: comments.name,
    successNotification: false,
    errorNotification: false,
  });
  const canAsk = mayAsk(useViewer(), row);
  const input = useRef<HTMLInputElement>(null);
  // Sending the same again, after no answer, stores it once. Changing it makes it another comment.
  const [draft, setDraft] = useState({ id: newId(), text: '', asks: canAsk, photo: null as unknown });
  const [state, setState] = useState<{ busy?: boolean; isMissing?: boolean; error?: string }>({});
  const change = (changes: Partial<typeof draft>): void => setDraft({ ...draft, ...changes, id: newId() });
  const isCharge = 'billed' in row;
  const subject = isCharge ? 'chargeId' : 'logId';

  async function send(): Promise<void> {
    await mutateAsync({ values: { ...draft, [subject]: row.id } });
    const threads = await call('GET ./thread', { query: { [subject]: [row.id] } }).catch(() => undefined);
    if (!draft.asks) notify('success', t('questions.noted'));
    else if (threads?.data[0]?.state === 'unreachable')
      notify('warning', t('questions.sentToNobody'), LONG_TOAST);
    else notify('success', t('questions.sent'));
  }

  function confirm(): void {
    if (state.busy) return;
    if (!draft.text.trim()) {
      input.current?.focus();
      return setState({ isMissing: true });
    }
    setState({ busy: true });
    send().then(onClose, (error: unknown) => setState({ error: errorMessage(error) }));
  }

  function confirmOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    confirm();
  }

  const whom = isCharge
    ? t('questions.askOperators', { vehicle: row.labels[row.vehicleId ?? ''] })
    : t('questions.askPerson', { name: row.labels[row.responsibleId ?? ''] });
  const isMissing = state.isMissing && !draft.text.trim();
  return (
    <ConfirmDialog
      open
      title={draft.asks ? whom : t('questions.addNote')}
      message={t(`questions.${isCharge ? 'charge' : 'log'}${draft.asks ? 'Help' : 'NoteHelp'}`)}
      confirmLabel={t('questions.send')}
      busy={state.busy}
      error={state.error}
      onConfirm={confirm}
      onClose={onClose}
    >
      <TextField
        autoFocus
        multiline
        required
        minRows={2}
        label={t('resources.comments.fields.text')}
        value={draft.text}
        error={isMissing}
        helperText={isMissing && t('errors.required', { field: t('resources.comments.fields.text') })}
        inputRef={input}
        onChange={({ target }) => change({ text: target.value })}
        onKeyDown={confirmOnEnter}
        slotProps={{ htmlInput: { maxLength: LIMITS.noteLength } }}
      />
      <ImageInput
        resource={comments}
        name="photo"
        field={comments.fields.photo}
        value={draft.photo}
        values={draft}
        onChange={(photo) => change({ photo })}
        presentation={{ label: wording.field('photo') }}
      />
      {canAsk && (
        <FormControlLabel
          label={t('resources.comments.fields.asks')}
          control={
            <Checkbox checked={draft.asks} onChange={(_event, asks) => change({ asks })} sx={{ ml: -1.25 }} />
          }
        />
      )}
    </ConfirmDialog>
  );
}

/** Among the buttons of a queue's card. */
export function AskButton(props: RowProps<FuelLog | Charge>): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {mayAsk(useViewer(), props.row) && (
        <Button
          size="small"
          color="inherit"
          aria-keyshortcuts="Q"
          startIcon={<HelpOutline />}
          onClick={() => setOpen(true)}
          sx={{ px: 1 }}
        >
          {t('questions.ask')}
        </Button>
      )}
      {isOpen && <AskDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
