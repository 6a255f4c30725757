import { sql } from 'kysely';
import * as z from 'zod';
import { addDays, addMonths, monthOf, type Period } from '@/domain/calendar';
import { logMeasuresOf } from '@/domain/fuel/measures';
import { rank } from '@/domain/fuel/rankings';
import { sum } from '@/domain/fuel/statistics';
import {
  conductOf,
  FLAGGED_STATUSES,
  RECENT_DAYS,
  trendOf,
  type PersonSummary,
  type VehicleSummary,
} from '@/domain/fuel/summaries';
import { ROLES } from '@/domain/roles';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { oilChanges } from '@/resources/oil-changes';
import { reminders } from '@/resources/reminders';
import { tires } from '@/resources/tires';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import { longReader } from '@server/crud/long-reader';
import type { ServerModule } from '@server/crud/module';
import { authoriseRow } from '@server/crud/read';
import { readerFor, todayOf, type Reader } from '@server/crud/reader';
import { scopedRows, where } from '@server/crud/rows';
import { logMeasuresValidator } from '@server/modules/dashboard/contracts';
import { sumLogs, sumLogsBy } from '@server/modules/dashboard/log-sums';
import { asMonths, purchasesByDay } from '@server/modules/dashboard/purchases';
import type { Actor } from '@server/platform/actor';
import { memberRoute, param } from '@server/platform/http/route';

/* The figures at the top of a vehicle's page and of a person's. All are of the logs in the caller's scope. */

/** What a vehicle costs beside its fuel, and the date on which each cost counts. */
const UPKEEP: [Resource, date: string][] = [
  [tires, 'fittedOn'],
  [oilChanges, 'changedOn'],
  [reminders, 'doneOn'],
];

function daysUpTo(endDate: string): Period {
  return { startDate: addDays(endDate, 1 - RECENT_DAYS), endDate };
}

/** A part of the costs would pass for the whole, so a caller who cannot read them all gets none. */
async function upkeepOf(reader: Reader, vehicleId: string, { startDate }: Period): Promise<number | null> {
  if (!UPKEEP.every(([resource]) => can(resource, reader.actor, 'read'))) return null;
  const totals = UPKEEP.map(([resource, date]) =>
    scopedRows(reader, resource)
      .select(sql<number>`coalesce(sum(cost), 0)`.as('cost'))
      .where(where.and({ vehicleId, archived: 0 }))
      .where(date, '>=', startDate)
      .executeTakeFirstOrThrow(),
  );
  return fromThousandths(sum((await Promise.all(totals)).map(({ cost }) => Number(cost))));
}

async function summariseVehicle(reader: Reader, vehicleId: string): Promise<VehicleSummary> {
  const today = todayOf(reader);
  const year = { startDate: monthOf(addMonths(today, -11)).startDate, endDate: today };
  const recent = daysUpTo(today);
  const before = daysUpTo(addDays(recent.startDate, -1));
  const logsIn = (period: Period): Parameters<typeof sumLogs>[0] => ({
    reader,
    parameters: { ...period, vehicleId },
  });
  const [days, upkeep, recentSums, earlierSums] = await Promise.all([
    purchasesByDay(logsIn(year)),
    upkeepOf(reader, vehicleId, year),
    sumLogs(logsIn(recent)),
    sumLogs(logsIn(before)),
  ]);
  return {
    year: { ...year, cost: fromThousandths(sum(days.map(({ sums }) => sums.cost))), upkeep },
    monthly: asMonths(days).map(({ month, cost }) => ({ month, cost })),
    recent: { ...recent, ...logMeasuresOf(recentSums) },
    before: { ...before, ...logMeasuresOf(earlierSums) },
    trend: trendOf(recentSums, earlierSums, logMeasuresOf(recentSums)),
  };
}

async function summarisePerson(reader: Reader, userId: string): Promise<PersonSummary> {
  const period = daysUpTo(todayOf(reader));
  const [all, questioned] = await Promise.all([
    sumLogsBy({ reader, parameters: { ...period } }, 'responsibleId'),
    sumLogsBy({ reader, parameters: { ...period, status: [...FLAGGED_STATUSES] } }, 'responsibleId', [
      'logs',
    ]),
  ]);
  const people = all.filter(({ key }) => key !== '').map(({ key, sums }) => ({ id: key, label: '', sums }));
  const flagged = new Map(questioned.map(({ key, sums }) => [key, sums.logs]));
  const ranked = rank(people, 'efficiency', 'highest');
  return {
    period,
    own: conductOf(
      people.filter(({ id }) => id === userId),
      flagged,
    ),
    others: conductOf(
      people.filter(({ id }) => id !== userId),
      flagged,
    ),
    place: ranked.findIndex(({ id }) => id === userId) + 1 || null,
    efficiencies: ranked.map(({ value }) => value),
  };
}

const period = z.object({ startDate: z.string(), endDate: z.string() });
const conduct = logMeasuresValidator.extend({ people: z.int(), flaggedLogs: z.int() });

/** An operator reads only their own logs, which say little of a vehicle. */
function readsLogsAnd(resource: Resource): (actor: Actor) => boolean {
  return (actor) =>
    actor.role !== ROLES.operator && can(fuelLogs, actor, 'read') && can(resource, actor, 'read');
}

const vehicleRoute = memberRoute({
  method: 'GET',
  path: '/vehicle/:id/summary',
  summary: 'Read what a vehicle has cost in twelve months, and its last 90 days beside the 90 before',
  permits: readsLogsAnd(vehicles),
  response: z.object({
    year: period.extend({
      cost: z.number(),
      upkeep: z.number().nullable().describe('Tires, oil changes and reminders that were done.'),
    }),
    monthly: z.array(z.object({ month: z.string(), cost: z.number() })),
    recent: period.extend(logMeasuresValidator.shape),
    before: period.extend(logMeasuresValidator.shape),
    trend: z
      .object({
        measure: z.enum(['economy', 'energyEconomy', 'massEconomy', 'volumePerHour']),
        direction: z.enum(['better', 'steady', 'worse']),
        change: z.number().describe('The share by which it needs more fuel for the same work.'),
      })
      .nullable(),
  }),
  async handle(call) {
    const reader = readerFor(call);
    const { id } = await authoriseRow(reader, vehicles, 'read', param(call, 'id'));
    return { data: await summariseVehicle(reader, id) };
  },
});

const personRoute = memberRoute({
  method: 'GET',
  path: '/user/:id/summary',
  summary: 'Read how a member has driven and logged in 90 days, beside all the others together',
  permits: readsLogsAnd(users),
  response: z.object({
    period,
    own: conduct,
    others: conduct,
    place: z.int().nullable().describe('By efficiency, from 1.'),
    efficiencies: z.array(z.number()).describe('That of everyone who has a place, the highest first.'),
  }),
  async handle(call) {
    const reader = readerFor(call);
    const { id } = await authoriseRow(reader, users, 'read', param(call, 'id'));
    return { data: await summarisePerson(await longReader(reader, fuelLogs), id) };
  },
});

export const serverModule = { routes: [vehicleRoute, personRoute] } satisfies ServerModule;
