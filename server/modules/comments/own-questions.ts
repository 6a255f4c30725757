import * as z from 'zod';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { ROLES } from '@/domain/roles';
import { charges, type Charge } from '@/resources/charges';
import { comments } from '@/resources/comments';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import type { Resource } from '@/schema/resource';
import { hydrate } from '@server/crud/hydrate';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { businessRows, isIn, scopedRows, where, type RowQuery } from '@server/crud/rows';
import { isCardsCharge } from '@server/modules/matching/charge-table';
import { memberRoute } from '@server/platform/http/route';
import { commentsValidator, loadComments } from './threads';
import { isAnswered, standingQuestions, type Subject } from './waiting';

/** Questions about this many logs are shown, and about as many charges. The rest show as these are answered. */
const MOST_SHOWN = 25;

/** All that an operator learns of a charge: what it takes to recognise the purchase, and to log it. */
const questionValidator = z.object({
  about: z.enum(['log', 'charge']),
  id: z.string().describe('That of the log or the charge.'),
  vehicleId: z.string(),
  vehicle: z.string(),
  occurredAt: z.string(),
  dateOnly: z.boolean(),
  station: z.string().nullable(),
  fuelType: z.enum(FUEL_TYPES).nullable(),
  fuelAmount: z.number().nullable(),
  total: z.number().nullable(),
  byCard: z.boolean(),
  comments: commentsValidator,
});

type Question = z.infer<typeof questionValidator>;

function aboutLog(log: FuelLog): Omit<Question, 'comments'> {
  const { id, vehicleId, occurredAt, station, fuelType, fuelAmount, totalExpense: total } = log;
  const vehicle = log.labels[vehicleId] ?? '';
  const bought = { station, fuelType, fuelAmount, total, byCard: log.paymentType === 'card' };
  return { about: 'log', id, vehicleId, vehicle, occurredAt, dateOnly: false, ...bought };
}

function aboutCharge(charge: Charge): Omit<Question, 'comments'> {
  const { id, occurredAt, dateOnly, fuelType, fuelAmount, total, labels } = charge;
  const vehicleId = charge.vehicleId ?? '';
  const station = labels[charge.stationId ?? ''] ?? null;
  const bought = { station, fuelType, fuelAmount, total, byCard: isCardsCharge(charge) };
  return {
    about: 'charge',
    id,
    vehicleId,
    vehicle: labels[vehicleId] ?? '',
    occurredAt,
    dateOnly,
    ...bought,
  };
}

async function describe<Row>(
  reader: Reader,
  subject: Subject,
  questions: RowQuery,
  resource: Resource,
  factsOf: (row: Row) => Omit<Question, 'comments'>,
): Promise<Question[]> {
  const asked = await questions
    .select(subject)
    .groupBy(subject)
    .orderBy(({ fn }) => fn.min('createdAt'))
    .limit(MOST_SHOWN)
    .execute();
  const ids = asked.map((question) => question[subject] as string);
  if (ids.length === 0) return [];
  const stored = await businessRows(reader, resource).selectAll().where(isIn('id', ids)).execute();
  const threads = await loadComments(reader, subject, ids);
  return ((await hydrate(reader, resource, stored)) as Row[])
    .map(factsOf)
    .map((facts) => ({ ...facts, comments: threads.filter((comment) => comment[subject] === facts.id) }))
    .filter((question) => question.comments.length > 0);
}

async function findOwnQuestions(reader: Reader): Promise<Question[]> {
  const { userId, role } = reader.actor;
  const onLogs = standingQuestions(reader, 'logId', where('responsibleId', '=', userId)).where(
    where.not(isAnswered('logId')),
  );
  const onCharges = standingQuestions(reader, 'chargeId')
    .where(isIn('vehicleId', scopedRows(reader, vehicles).select('id')))
    .where(where.not(isAnswered('chargeId', userId)));
  const questions = [
    ...(await describe(reader, 'logId', onLogs, fuelLogs, aboutLog)),
    ...(role === ROLES.operator ? await describe(reader, 'chargeId', onCharges, charges, aboutCharge) : []),
  ];
  return questions.sort((one, other) => one.occurredAt.localeCompare(other.occurredAt));
}

export const ownQuestionsRoute = memberRoute({
  method: 'GET',
  path: '/question',
  summary: 'List the logs and charges about which the caller has been asked, and has not answered',
  ...actionOn(comments, 'create'),
  response: z.array(questionValidator),
  handle: async (call) => ({ data: await findOwnQuestions(readerFor(call)) }),
});
