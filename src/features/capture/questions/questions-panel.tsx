import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { CommentList } from '@/components/comment-list';
import { Plate } from '@/components/plate';
import { StatusChip } from '@/components/status-chip';
import { rowRoute } from '@/crud/routes';
import { captureRoute } from '@/features/capture/capture-route';
import { isUnsent, useLocalLogs } from '@/features/capture/outbox/local-logs';
import { useBusiness } from '@/hooks/business-context';
import { useFormat } from '@/hooks/use-format';
import { fuelLogs } from '@/resources/fuel-logs';
import { AnswerDialog } from './answer-dialog';
import { askedAt, useQuestions, type Question } from './kept-questions';
import { useUnsentAnswers } from './local-answers';
import { UnsentAnswer } from './unsent-answer';

/** More would push the scanner off a phone's screen. */
const SHOWN_AT_FIRST = 1;
const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };
const CARD = { display: 'grid', gap: 1.25, mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' };

function QuestionCard({ question, onAnswer }: { question: Question; onAnswer: () => void }): ReactElement {
  const { t } = useTranslation();
  const { id, about, vehicleId, vehicle, occurredAt, dateOnly, station, fuelAmount, total } = question;
  const format = useFormat().of(question);
  const when = dateOnly ? format.date(occurredAt) : format.dateTime(occurredAt);
  const facts = [
    when,
    station,
    fuelAmount && format.quantity(fuelAmount, 'volume'),
    total !== null && format.quantity(total, 'money'),
  ];
  const isCharge = about === 'charge';
  return (
    <Box component="article" aria-label={`${vehicle}, ${when}`} sx={CARD}>
      <div>
        <Box sx={{ ...ROW, mb: 0.5 }}>
          <Plate>{vehicle}</Plate>
          {isCharge && <StatusChip tone="warning" label={t('questions.unlogged')} />}
        </Box>
        <Typography variant="body2" color="text.secondary">
          {facts.filter(Boolean).join(' · ')}
        </Typography>
      </div>
      <CommentList comments={question.comments} formatTime={format.dateTime} most={2} />
      <Box sx={{ ...ROW, '& > *': { flex: { xs: '1 1 auto', sm: '0 1 auto' }, minHeight: 44 } }}>
        <Button variant="contained" onClick={onAnswer}>
          {t('questions.answer')}
        </Button>
        <Button
          variant="outlined"
          component={Link}
          to={isCharge ? captureRoute({ vehicleId, charge: id }) : rowRoute(fuelLogs, id)}
        >
          {t(isCharge ? 'questions.logIt' : 'questions.viewLog')}
        </Button>
      </Box>
    </Box>
  );
}

export function QuestionsPanel(): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const businessId = useBusiness().id;
  const answers = useUnsentAnswers(businessId);
  const logs = useLocalLogs(businessId)?.filter(isUnsent) ?? [];
  const [isWhole, setWhole] = useState(false);
  // Held here, so that what is being typed stays if the question closes meanwhile.
  const [answering, setAnswering] = useState<Question>();
  // An answer or a log that is on its way has dealt with its question.
  const open = useQuestions().filter(
    (question) =>
      !answers.some(
        ({ state, subjectId, seenUntil }) =>
          state === 'waiting' && subjectId === question.id && seenUntil === askedAt(question),
      ) && !logs.some(({ chargeId }) => chargeId === question.id),
  );
  const shown = isWhole ? open : open.slice(0, SHOWN_AT_FIRST);

  return (
    <>
      {open.length + answers.length > 0 && (
        <Paper
          component="section"
          variant="outlined"
          aria-labelledby={titleId}
          sx={{ p: 2, mb: 2, borderColor: 'warning.main' }}
        >
          <Box sx={{ ...ROW, justifyContent: 'space-between' }}>
            <Typography id={titleId} variant="h3" component="h2">
              {open.length > 0 ? t('questions.forYou', { total: open.length }) : t('questions.unsent')}
            </Typography>
            {shown.length < open.length && (
              <Button onClick={() => setWhole(true)} sx={{ my: -1, mr: -1 }}>
                {t('questions.showAll')}
              </Button>
            )}
          </Box>
          {shown.map((question) => (
            <QuestionCard key={question.id} question={question} onAnswer={() => setAnswering(question)} />
          ))}
          {answers.map((answer) => (
            <UnsentAnswer key={answer.id} answer={answer} />
          ))}
        </Paper>
      )}
      {answering && <AnswerDialog question={answering} onClose={() => setAnswering(undefined)} />}
    </>
  );
}
