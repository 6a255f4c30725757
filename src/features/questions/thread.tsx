import DeleteOutline from '@mui/icons-material/DeleteOutline';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import { useDelete } from '@refinedev/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiError } from '@/client/api-error';
import { CommentList } from '@/components/comment-list';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { StatusChip, type Tone } from '@/components/status-chip';
import type { CardProps, RowProps } from '@/crud/extensions/extension';
import { Panel } from '@/crud/panel';
import { useViewer } from '@/hooks/business-context';
import { useApiQuery, type DataOf } from '@/hooks/use-api';
import { useFormat } from '@/hooks/use-format';
import { useMay } from '@/hooks/use-may';
import { may } from '@/providers/access-control-provider';
import type { Charge } from '@/resources/charges';
import { comments, type Comment } from '@/resources/comments';
import type { FuelLog } from '@/resources/fuel-logs';
import { AskDialog } from './ask-dialog';

type Subject = FuelLog | Charge;
type Thread = DataOf<'GET ./thread'>[number];

const ON_A_CARD = 3;
const CHIPS = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  mb: 1.25,
  // A chip holds names, which may not fit on one line.
  '& .MuiChip-root': { height: 'auto', minHeight: 24 },
  '& .MuiChip-label': { whiteSpace: 'normal' },
};

/** The cards of one page share a request. */
function useThread(row: Subject, ids = [row.id]): Thread | undefined {
  const { data } = useApiQuery(
    'GET ./thread',
    { query: 'billed' in row ? { chargeId: ids } : { logId: ids } },
    { enabled: useMay(comments, 'list'), live: [comments.name], cachedWith: comments.name },
  );
  return data?.find(({ id }) => id === row.id);
}

/** Who is waiting for whom. */
function Standing({ row, thread }: { row: Subject; thread: Thread }): ReactNode {
  const { t, i18n } = useTranslation();
  const { state, waitingFor } = thread;
  const question = thread.comments.findLast(({ kind }) => kind === 'question');
  if (!state || !question) return null;
  const isCharge = 'billed' in row;
  const isUndecided = isCharge ? row.state === 'unlogged' : row.status === 'flagged';
  const asker = question.labels[question.createdBy ?? ''];
  const names = new Intl.ListFormat(i18n.language).format(waitingFor.map(({ label }) => label));
  const chips: Record<typeof state, { tone: Tone; label: string }> = {
    waiting: { tone: 'warning', label: t('questions.waits', { asker, names }) },
    answered: {
      tone: 'success',
      label: isUndecided ? t('questions.answeredFor', { asker }) : t('questions.answered'),
    },
    unreachable: { tone: 'error', label: t('questions.unreachable') },
    closed: { tone: 'default', label: t('questions.closed') },
  };
  return (
    <Box sx={CHIPS}>
      <StatusChip {...chips[state]} />
      {state === 'answered' && names && (
        <StatusChip tone="warning" label={t('questions.alsoWaits', { names })} />
      )}
      {state === 'unreachable' && (
        <Typography variant="body2" color="text.secondary">
          {t(isCharge ? 'questions.unreachableCharge' : 'questions.unreachableLog')}
        </Typography>
      )}
    </Box>
  );
}

export function CardThread({ row, pageIds }: CardProps<Subject>): ReactNode {
  const { dateTime } = useFormat();
  const thread = useThread(row, pageIds);
  if (!thread) return null;
  return (
    <Box sx={{ mt: 1.5 }}>
      <Standing row={row} thread={thread} />
      <CommentList comments={thread.comments} formatTime={dateTime} most={ON_A_CARD} />
    </Box>
  );
}

function WithdrawButton({ comment }: { comment: Comment }): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const { mutate, mutation } = useDelete<Comment, ApiError>();
  const request = {
    resource: comments.name,
    id: comment.id,
    successNotification: false,
    errorNotification: false,
  } as const;
  return (
    <>
      <IconButton
        size="small"
        aria-label={t('questions.withdraw')}
        title={t('questions.withdraw')}
        onClick={() => setOpen(true)}
      >
        <DeleteOutline fontSize="small" />
      </IconButton>
      <ConfirmDialog
        danger
        open={isOpen}
        title={t('questions.withdrawTitle')}
        message={t('questions.withdrawHelp')}
        confirmLabel={t('questions.withdraw')}
        busy={mutation.isPending}
        error={mutation.error?.message}
        onConfirm={() => mutate(request, { onSuccess: () => setOpen(false) })}
        onClose={() => setOpen(false)}
      />
    </>
  );
}

/** On a log's or a charge's page, once it has a comment. The log's responsible person gets `OwnThread` instead. */
export function ThreadPanel({ resource, row }: RowProps<Subject>): ReactNode {
  const { t } = useTranslation();
  const { dateTime } = useFormat();
  const viewer = useViewer();
  const mayWrite = useMay(comments, 'create');
  const thread = useThread(row);
  const [isWriting, setWriting] = useState(false);
  if (!thread || (!('billed' in row) && mayWrite && row.responsibleId === viewer.userId)) return null;
  const write = (
    <Button size="small" onClick={() => setWriting(true)}>
      {t('questions.write')}
    </Button>
  );
  const mayWithdraw = (comment: Comment): boolean =>
    comment.createdBy === viewer.userId && may(viewer, comments, 'delete', comment);
  return (
    <Panel title={t('questions.title')} actions={mayWrite && write}>
      <Standing row={row} thread={thread} />
      <CommentList
        comments={thread.comments}
        formatTime={dateTime}
        actionFor={(comment) => mayWithdraw(comment) && <WithdrawButton comment={comment} />}
      />
      {isWriting && <AskDialog resource={resource} row={row} onClose={() => setWriting(false)} />}
    </Panel>
  );
}
