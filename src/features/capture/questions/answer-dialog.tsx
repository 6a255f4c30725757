import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { v4 as newId } from 'uuid';
import { serverNow } from '@/client/server-clock';
import { notify } from '@/client/toasts';
import { ActionButton } from '@/components/action-button';
import { CommentList } from '@/components/comment-list';
import { Modal } from '@/components/modal';
import { useWording } from '@/crud/use-wording';
import { LIMITS } from '@/domain/limits';
import type { Problem } from '@/domain/problem';
import { sendNow } from '@/features/capture/outbox/sender';
import { PhotoTile } from '@/features/capture/photos/photo-tile';
import { preparePhoto } from '@/features/capture/photos/prepare-photo';
import { useAccount, useBusiness } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { comments } from '@/resources/comments';
import { askedAt, type Question } from './kept-questions';
import { useLocalAnswers, type LocalAnswer } from './local-answers';
import { deliverAnswer, keepAnswer, photoOf, removeAnswer } from './send-answers';

const NOTICE_DURATION = 6000;

export type Asked = Pick<Question, 'about' | 'id' | 'vehicle' | 'comments'>;

interface AnswerForm {
  text: string;
  photo: File | null;
  isPreparing: boolean;
  isSending: boolean;
  problem?: Problem;
  setText: (text: string) => void;
  setPhoto: (file: File | null) => Promise<void>;
  /** Says whether the answer is safe: in the outbox, or on the server. */
  send: () => Promise<boolean>;
}

/** Keeps every change on the device, since a phone short of memory reloads the page when its camera closes. */
function useAnswerForm(question: Asked): AnswerForm {
  const { t } = useTranslation();
  const userId = useAccount().id;
  const businessId = useBusiness().id;
  const { about, id: subjectId, vehicle } = question;
  const draft = useLocalAnswers(businessId).find(
    (kept) => kept.state === 'draft' && kept.subjectId === subjectId,
  );
  const [start] = useState(() => draft ?? { id: newId(), text: '', hasPhoto: false });
  const [text, setText] = useState(start.text);
  const [photo, setPhoto] = useState<File | null>(null);
  const [isPreparing, setPreparing] = useState(start.hasPhoto);
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const latest = useRef(start);
  const writes = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    if (start.hasPhoto)
      void photoOf(start.id)
        .then(setPhoto, () => undefined)
        .finally(() => setPreparing(false));
  }, [start]);

  function answerIn(state: LocalAnswer['state']): LocalAnswer {
    const subject = { userId, businessId, about, subjectId, vehicle, seenUntil: askedAt(question) };
    return { ...latest.current, ...subject, state, savedAt: serverNow() };
  }

  function keepDraft(changes: Partial<typeof start>, file?: File | null): void {
    latest.current = { ...latest.current, ...changes };
    const typed = answerIn('draft');
    const write = (): Promise<void> =>
      typed.text || typed.hasPhoto ? keepAnswer(typed, file) : removeAnswer(typed.id);
    writes.current = writes.current.then(write).catch(() => undefined);
    setProblem(undefined);
  }

  async function store(): Promise<Problem | undefined> {
    if (!text.trim()) return { code: 'required', field: 'text' };
    const answer = answerIn('waiting');
    await writes.current;
    try {
      await keepAnswer(answer, photo);
    } catch {
      // A device that cannot store it can still send it.
      const delivery = await deliverAnswer(answer, photo);
      if (delivery.outcome === 'sent') return void removeAnswer(answer.id).catch(() => undefined);
      return ('problem' in delivery && delivery.problem) || { code: 'noResponse' };
    }
    if (!navigator.onLine) notify('info', t('questions.onDevice'), NOTICE_DURATION);
    return void sendNow();
  }

  return {
    text,
    photo,
    isPreparing,
    isSending,
    problem,
    setText(typed) {
      setText(typed);
      keepDraft({ text: typed });
    },
    async setPhoto(file) {
      setPreparing(true);
      const prepared = file && (await preparePhoto(file));
      setPreparing(false);
      if (prepared?.problem) return setProblem({ ...prepared.problem, field: 'photo' });
      setPhoto(prepared?.value ?? null);
      keepDraft({ hasPhoto: prepared !== null }, prepared?.value ?? null);
    },
    async send() {
      setSending(true);
      const refusal = await store();
      setProblem(refusal);
      setSending(false);
      return !refusal;
    },
  };
}

export function AnswerDialog({ question, onClose }: { question: Asked; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { dateTime } = useFormat();
  const wording = useWording(comments);
  const form = useAnswerForm(question);
  const { problem } = form;
  const faultOf = (field: string): { error: boolean; helperText?: string } =>
    problem?.field === field ? { error: true, helperText: wording.problem(problem) } : { error: false };
  const textFault = faultOf('text');

  return (
    <Modal
      open
      maxWidth="xs"
      title={`${t('questions.answer')} · ${question.vehicle}`}
      busy={form.isSending}
      onClose={onClose}
      onSubmit={() => !form.isPreparing && void form.send().then((isSafe) => isSafe && onClose())}
      actions={
        <ActionButton
          action="confirm"
          type="submit"
          size="large"
          fullWidth
          busy={form.isSending}
          disabled={form.isPreparing}
        >
          {t('questions.send')}
        </ActionButton>
      }
    >
      <Stack spacing={2}>
        <CommentList comments={question.comments} formatTime={dateTime} most={2} />
        <TextField
          autoFocus
          multiline
          required
          minRows={3}
          label={t('questions.yourAnswer')}
          value={form.text}
          onChange={({ target }) => form.setText(target.value)}
          slotProps={{ htmlInput: { maxLength: LIMITS.noteLength } }}
          {...textFault}
        />
        <PhotoTile
          value={form.photo}
          busy={form.isPreparing}
          presentation={{ label: wording.field('photo'), ...faultOf('photo') }}
          onPick={(file) => void form.setPhoto(file)}
          onRemove={() => void form.setPhoto(null)}
        />
        {problem && !['text', 'photo'].includes(problem.field ?? '') && (
          <Alert severity="error">{wording.problem(problem)}</Alert>
        )}
      </Stack>
    </Modal>
  );
}
