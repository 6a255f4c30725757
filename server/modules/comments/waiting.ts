import { sql, type SqlBool } from 'kysely';
import { charges } from '@/resources/charges';
import { comments } from '@/resources/comments';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Reader } from '@server/crud/reader';
import { businessRows, isIn, where, type Condition, type RowQuery } from '@server/crud/rows';

/*
 * Whether a question waits is never stored. It follows from the thread and from its log or charge, so undoing a verdict
 * or a match brings the question back.
 */

declare module '@server/platform/database/tables' {
  interface PrivateColumns {
    comments: {
      /** In a question, its log's status when it was asked. */
      logStatus: string | null;
      /** An answer answers the questions that were asked up to this instant. */
      answersUntil: number | null;
    };
  }
}

/** The field of a comment that names what it is about. */
export type Subject = 'logId' | 'chargeId';

const DECIDED = ['accepted', 'void', 'loss'];

/**
 * The questions that still matter: the log has had no verdict since, or the charge is still unlogged and that vehicle's.
 * `narrowing` is a condition on the log or the charge.
 */
export function standingQuestions(reader: Reader, subject: Subject, narrowing?: Condition): RowQuery {
  const undecided =
    subject === 'logId'
      ? businessRows(reader, fuelLogs)
          .whereRef('fuelLogs.id', '=', 'comments.logId')
          .where(where.or([where('status', 'not in', DECIDED), where('status', '=', sql.ref('logStatus'))]))
      : businessRows(reader, charges)
          .whereRef('charges.id', '=', 'comments.chargeId')
          // Hidden from the planner, which would otherwise go through all the vehicle's unlogged charges.
          .where(
            sql<SqlBool>`coalesce(state = 'unlogged' and charges."vehicleId" = comments."vehicleId", false)`,
          );
  return businessRows(reader, comments)
    .where(where.and({ kind: 'question', archived: 0 }))
    .where(where.exists(undecided.where(narrowing ?? where.and([])).select('id')));
}

/** A condition on a question: it has an answer, from anyone or from one person. */
export function isAnswered(subject: Subject, userId?: string): Condition {
  return sql<SqlBool>`exists (select 1 from comments answers
    where answers."businessId" = comments."businessId" and ${sql.id('answers', subject)} = ${sql.id('comments', subject)}
      and answers."answersUntil" >= comments."createdAt"
      ${userId ? sql`and answers."answeredBy" = ${userId}` : sql``})`;
}

/** A condition on a log: a question about it waits for its answer, or all that were asked have one. */
export function hasQuestion(reader: Reader, state: 'waiting' | 'answered'): Condition {
  const asked = standingQuestions(reader, 'logId').select('logId');
  const isWaiting = isIn('id', asked.where(where.not(isAnswered('logId'))));
  return state === 'waiting' ? isWaiting : where.and([isIn('id', asked), where.not(isWaiting)]);
}
