import * as z from 'zod';
import { groupBy } from '@/domain/group-by';
import { ROLES } from '@/domain/roles';
import { comments, type Comment } from '@/resources/comments';
import { fuelLogs } from '@/resources/fuel-logs';
import { users } from '@/resources/users';
import { findMembersInScope } from '@server/crud/audience';
import { basicRowValidator, rowValidator } from '@server/crud/contracts';
import { findLabels, hydrate } from '@server/crud/hydrate';
import type { Reader } from '@server/crud/reader';
import { businessRows, isIn, scopedRows } from '@server/crud/rows';
import { standingQuestions, type Subject } from './waiting';

export const commentsValidator = z.array(rowValidator(comments) as z.ZodType as z.ZodType<Comment>);

export const standingShape = {
  state: z
    .enum(['waiting', 'answered', 'unreachable', 'closed'])
    .nullable()
    .describe(
      'Of its questions. `unreachable`: nobody can answer. `closed`: decided with no answer. Null with none.',
    ),
  waitingFor: z.array(basicRowValidator).describe('Who has the last question on their first screen.'),
};

export const threadValidator = z.object({
  id: z.string().describe('That of the log or the charge.'),
  comments: commentsValidator,
  ...standingShape,
});

export type Thread = z.infer<typeof threadValidator>;

/** The comments on these logs or charges that the actor may read, oldest first. */
export async function loadComments(reader: Reader, subject: Subject, ids: string[]): Promise<Comment[]> {
  const stored = await scopedRows(reader, comments)
    .selectAll()
    .where(isIn(subject, ids))
    .where('archived', '=', 0)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  return (await hydrate(reader, comments, stored)) as unknown as Comment[];
}

/** By question, the members who can answer it: the log's responsible person, or the operators of the charge's vehicle. */
export async function findAddressees(
  reader: Reader,
  questions: readonly Pick<Comment, 'id' | 'logId'>[],
): Promise<Map<string, string[]>> {
  const ids = questions.map(({ id }) => id);
  const readers = await findMembersInScope(reader, comments, ids);
  const logIds = questions.flatMap(({ logId }) => logId ?? []);
  const logs = businessRows(reader, fuelLogs).select(['id', 'responsibleId']).where(isIn('id', logIds));
  const responsible = new Map((await logs.execute()).map(({ id, responsibleId }) => [id, responsibleId]));
  return new Map(
    questions.map(({ id, logId }) => {
      const asked = readers.filter(
        ({ userId, role, held }) =>
          held.has(id) &&
          (logId ? userId === responsible.get(logId) && role !== ROLES.accountant : role === ROLES.operator),
      );
      return [id, asked.map(({ userId }) => userId)];
    }),
  );
}

/** The threads of those logs or charges that have any comment in the actor's scope. */
export async function loadThreads(reader: Reader, subject: Subject, ids: string[]): Promise<Thread[]> {
  const all = await loadComments(reader, subject, ids);
  if (all.length === 0) return [];
  const threads = groupBy(all, (comment) => comment[subject] ?? '');
  // An answer to the last question answers those before it too, so the last says how the thread stands.
  const questions = [...threads.values()].flatMap(
    (thread) => thread.findLast(({ kind }) => kind === 'question') ?? [],
  );
  const questionIds = questions.map(({ id }) => id);
  const standing = await standingQuestions(reader, subject)
    .select('id')
    .where(isIn('id', questionIds))
    .execute();
  const answers = await businessRows(reader, comments)
    .select([subject, 'answeredBy', 'answersUntil'])
    .where(isIn(subject, ids))
    .where('answersUntil', 'is not', null)
    .execute();
  const addressees = await findAddressees(reader, questions);
  const names = await findLabels(reader, users, [...addressees.values()].flat());
  // The operators of one vehicle learn nothing of each other's answers.
  const { role, userId } = reader.actor;
  const isKnown = (id: unknown): boolean => subject === 'logId' || role !== ROLES.operator || id === userId;

  return [...threads].map(([id, thread]): Thread => {
    const question = questions.find((asked) => asked[subject] === id);
    if (!question) return { id, comments: thread, state: null, waitingFor: [] };
    const answerers = answers
      .filter(
        (answer) => answer[subject] === id && Number(answer.answersUntil) >= Date.parse(question.createdAt),
      )
      .map(({ answeredBy }) => answeredBy)
      .filter(isKnown);
    const stands = standing.some((open) => open.id === question.id);
    // Each operator of a charge's vehicle answers for themselves. A log has one answer, whoever gave it.
    const waitingFor = (stands ? (addressees.get(question.id) ?? []) : [])
      .filter(
        (asked) =>
          isKnown(asked) && (subject === 'logId' ? answerers.length === 0 : !answerers.includes(asked)),
      )
      .map((asked) => ({ id: asked, label: names.get(asked) ?? '' }));
    const unanswered = !stands ? 'closed' : waitingFor.length > 0 ? 'waiting' : 'unreachable';
    return { id, comments: thread, state: answerers.length > 0 ? 'answered' : unanswered, waitingFor };
  });
}
