import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { errorMessage } from '@/client/api-error';
import { notify } from '@/client/toasts';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { useWording } from '@/crud/use-wording';
import { sendNow } from '@/features/capture/outbox/sender';
import { comments } from '@/resources/comments';
import type { LocalAnswer } from './local-answers';
import { keepAnswer, removeAnswer } from './send-answers';

const complain = (error: unknown): void => notify('error', errorMessage(error));

/** An answer in the outbox. Only a refused one can be discarded: one that waits may have arrived already. */
export function UnsentAnswer({ answer }: { answer: LocalAnswer }): ReactElement {
  const { t } = useTranslation();
  const wording = useWording(comments);
  const [isDiscarding, setDiscarding] = useState(false);
  const { id, vehicle, text, hasPhoto, problem, state } = answer;
  const isRefused = state === 'refused';
  const why = problem && problem.code !== 'notFound' ? wording.problem(problem) : t('questions.gone');
  const retry = (): void =>
    void keepAnswer({ ...answer, state: 'waiting', problem: undefined }).then(sendNow, complain);

  return (
    <Box sx={{ mt: 1.25, pl: 1.5, borderLeft: 3, borderColor: isRefused ? 'error.main' : 'divider' }}>
      <Typography variant="caption" component="p" color="text.secondary">
        <b>{t('questions.yourAnswer')}</b> ·{' '}
        {[vehicle, hasPhoto && t('questions.withPhoto')].filter(Boolean).join(' · ')}
      </Typography>
      <Typography variant="body2" sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {text}
      </Typography>
      <Typography variant="caption" component="p" color={isRefused ? 'error' : 'text.secondary'}>
        {isRefused ? why : t('questions.willSend')}
      </Typography>
      {isRefused && (
        <Box sx={{ ml: -1 }}>
          <Button onClick={retry}>{t('common.retry')}</Button>
          <Button color="error" onClick={() => setDiscarding(true)}>
            {t('questions.discard')}
          </Button>
        </Box>
      )}
      <ConfirmDialog
        danger
        open={isDiscarding}
        title={t('questions.discardTitle')}
        confirmLabel={t('questions.discard')}
        onConfirm={() => void removeAnswer(id).catch(complain)}
        onClose={() => setDiscarding(false)}
      />
    </Box>
  );
}
