import { i18n } from '@/client/i18n';
import { sessionStore } from '@/client/session';
import { notify } from '@/client/toasts';
import { ApiError } from '@/client/api-error';
import { judge, STALL, type Delivery } from '@/features/capture/outbox/deliver';
import { ifFree } from '@/features/capture/outbox/locks';
import { loadDataProvider } from '@/providers/lazy-data-provider';
import { comments, type Comment } from '@/resources/comments';
import { forgetQuestion } from './kept-questions';
import { announceAnswers, withAnswers, type LocalAnswer } from './local-answers';

/* Storing and sending answers. It loads only when there is one. */

const NOTICE_DURATION = 6000;

/**
 * Stores an answer, and with `photo` replaces or removes its photo. Unless it is a draft, it is on disk before this
 * settles. A draft never overwrites an answer that has been saved to send.
 */
export async function keepAnswer(answer: LocalAnswer, photo?: Blob | null): Promise<void> {
  const stored = photo && { type: photo.type, bytes: await photo.arrayBuffer() };
  const isDraft = answer.state === 'draft';
  await withAnswers(async (database) => {
    const transaction = database.transaction(['answers', 'photos'], 'readwrite', {
      durability: isDraft ? 'default' : 'strict',
    });
    const [answers, photos] = [transaction.objectStore('answers'), transaction.objectStore('photos')];
    async function write(): Promise<void> {
      if (isDraft && ((await answers.get(answer.id)) ?? answer).state !== 'draft') return;
      await answers.put(answer);
      if (stored !== undefined) await (stored ? photos.put(stored, answer.id) : photos.delete(answer.id));
    }
    await Promise.all([write(), transaction.done]);
  });
  await announceAnswers();
}

export async function removeAnswer(id: string): Promise<void> {
  await withAnswers((database) => {
    const transaction = database.transaction(['answers', 'photos'], 'readwrite');
    return Promise.all([
      transaction.objectStore('answers').delete(id),
      transaction.objectStore('photos').delete(id),
      transaction.done,
    ]);
  });
  await announceAnswers();
}

export async function photoOf(id: string): Promise<File | null> {
  const stored = await withAnswers((database) => database.get('photos', id));
  return stored ? new File([stored.bytes], 'photo', { type: stored.type }) : null;
}

/** Sends an answer once. It counts as sent only when the server has answered with that very comment. */
export async function deliverAnswer(
  answer: LocalAnswer,
  photo: Blob | null,
  signal?: AbortSignal,
): Promise<Delivery> {
  const { id, about, subjectId, text, seenUntil } = answer;
  const upload = new AbortController();
  const abort = (): void => upload.abort();
  let watchdog: number | undefined;
  function onProgress(): void {
    window.clearTimeout(watchdog);
    watchdog = window.setTimeout(abort, STALL);
  }

  signal?.addEventListener('abort', abort);
  onProgress();
  try {
    const api = await loadDataProvider(answer.businessId);
    if (signal?.aborted || sessionStore.get()?.user.id !== answer.userId) return { outcome: 'unanswered' };
    // If the log has become someone else's meanwhile, a reviewer's answer must not turn into a question to that person.
    const variables = { id, [`${about}Id`]: subjectId, text, photo, seenUntil, asks: false };
    const { data } = await api.create<Comment>({
      resource: comments.name,
      variables,
      meta: { signal: upload.signal, onProgress },
    });
    if (data?.id !== id) return { outcome: 'unanswered' };
  } catch (error) {
    // An earlier send arrived, but its author may not read it any more.
    if (!(error instanceof ApiError && error.problem.code === 'alreadySaved')) return judge(error, 'none');
  } finally {
    window.clearTimeout(watchdog);
    signal?.removeEventListener('abort', abort);
  }
  forgetQuestion(answer, subjectId, seenUntil);
  notify('success', i18n.t('capture.outbox.answerSent'));
  return { outcome: 'sent' };
}

async function sendStored(id: string, signal: AbortSignal): Promise<Delivery | undefined> {
  // Another tab may have sent it since the outbox was listed.
  const answer = await withAnswers((database) => database.get('answers', id));
  if (answer?.state !== 'waiting') return undefined;
  const delivery = await deliverAnswer(answer, await photoOf(id), signal);
  if (delivery.outcome === 'sent') await removeAnswer(id);
  if (delivery.outcome === 'refused') {
    await keepAnswer({ ...answer, state: 'refused', problem: delivery.problem });
    notify('warning', i18n.t('capture.outbox.answerRefused', { vehicle: answer.vehicle }), NOTICE_DURATION);
  }
  return delivery;
}

/** Sends oldest first, until one gets no answer. */
export async function sendAnswers(answers: LocalAnswer[], signal: AbortSignal): Promise<void> {
  for (const { id } of answers) {
    const delivery = await ifFree(`send-${id}`, () => sendStored(id, signal));
    if (delivery?.outcome === 'unanswered') return;
  }
}
