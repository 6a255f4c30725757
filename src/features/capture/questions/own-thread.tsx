import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CommentList } from '@/components/comment-list';
import type { RowProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { useViewer } from '@/hooks/business-context';
import { useApiQuery } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { comments } from '@/resources/comments';
import type { FuelLog } from '@/resources/fuel-logs';
import { AnswerDialog } from './answer-dialog';
import { useUnsentAnswers } from './local-answers';
import { UnsentAnswer } from './unsent-answer';

/** A log's thread for the person who answers for it, whose answers go through the outbox. */
export function OwnThread({ row: log }: RowProps<FuelLog>): ReactNode {
  const { t } = useTranslation();
  const { dateTime } = useFormat();
  const { userId } = useViewer();
  const enabled = useMay(comments, 'create') && log.responsibleId === userId;
  const unsent = useUnsentAnswers().filter(({ subjectId }) => subjectId === log.id);
  const { data } = useApiQuery(
    'GET ./thread',
    { query: { logId: [log.id] } },
    { enabled, live: [comments.name], cachedWith: comments.name },
  );
  const [isAnswering, setAnswering] = useState(false);
  const thread = data?.find(({ id }) => id === log.id);
  if (!enabled || !thread) return null;

  const isAsked = thread.state === 'waiting' && unsent.length === 0;
  const question = {
    about: 'log',
    id: log.id,
    vehicle: log.labels[log.vehicleId] ?? '',
    comments: thread.comments,
  } as const;
  return (
    <Panel title={t('questions.title')}>
      <CommentList comments={thread.comments} formatTime={dateTime} />
      {unsent.map((answer) => (
        <UnsentAnswer key={answer.id} answer={answer} />
      ))}
      <Button variant={isAsked ? 'contained' : 'outlined'} onClick={() => setAnswering(true)} sx={{ mt: 2 }}>
        {t(isAsked ? 'questions.answer' : 'questions.addToAnswer')}
      </Button>
      {isAnswering && <AnswerDialog question={question} onClose={() => setAnswering(false)} />}
    </Panel>
  );
}
