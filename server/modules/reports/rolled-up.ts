import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import { LOG_KINDS, LOG_STATUSES } from '@/domain/fuel/log';
import type { LogSums } from '@/domain/fuel/sums';
import { spanName, splitPeriod, type Span } from '@/domain/split-period';
import type { Period } from '@/domain/calendar';
import { fuelLogs } from '@/resources/fuel-logs';
import { scopeFor } from '@/schema/access';
import type { Scope } from '@/schema/scope';
import { matchingRows } from '@server/crud/list';
import { requireOrderedPeriod } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import { todayOf, type Reader } from '@server/crud/reader';
import { businessTable, isIn, scopeCondition, type RowQuery } from '@server/crud/rows';
import { GRAINS, stateKey, type Grain } from '@server/modules/fuel-logs/roll-ups';
import { aggregate } from './aggregates';

const ALL_TIME: Period = { startDate: '1000-01-01', endDate: '9999-12-31' };

/** The parameters of a list that pick no logs, and those that every roll-up can pick by. */
const KNOWN = ['page', 'pageSize', 'sort', 'withTotals', 'startDate', 'endDate', 'fleetId'];

function listOf(value: unknown): unknown[] | undefined {
  return value === undefined ? undefined : [value].flat();
}

/** The further parameters that a grain's key can pick by. */
const KEYED: Partial<Record<Grain, string[]>> = {
  state: ['kind', 'status'],
  vehicleId: ['vehicleId'],
  responsibleId: ['responsibleId'],
};

/** As a driver's logs are, under their own id. */
function isKeyedByActor(scope: Scope | undefined, grain: Grain): boolean {
  return scope?.kind === 'mine' && scope.field === grain;
}

/** Whether the roll-ups of a grain tell apart all that the actor's scope and the parameters do. */
export function isRolledUp({ actor }: Reader, parameters: ListParameters, grain: Grain): boolean {
  const scope = scopeFor(fuelLogs, actor.role, 'read');
  const known = [...KNOWN, ...(KEYED[grain] ?? [])];
  return (
    (scope?.kind === 'business' || scope?.field === 'fleetId' || isKeyedByActor(scope, grain)) &&
    !listOf(parameters.status)?.includes('void') &&
    Object.entries(parameters).every(([name, value]) => value === undefined || known.includes(name))
  );
}

/** A grain whose roll-ups add up to the total of these logs, if there is one. */
export function grainOfTotal(reader: Reader, parameters: ListParameters): Grain | undefined {
  return (Object.keys(KEYED) as Grain[]).find((grain) => isRolledUp(reader, parameters, grain));
}

function keysOf(value: unknown): unknown[] | undefined {
  return listOf(value)?.map((id) => id ?? '');
}

function statesOf({ kind, status }: ListParameters): string[] | undefined {
  if (kind === undefined && status === undefined) return undefined;
  const kinds = LOG_KINDS.filter((one) => listOf(kind)?.includes(one) ?? true);
  const statuses = LOG_STATUSES.filter((one) => listOf(status)?.includes(one) ?? true);
  return kinds.flatMap((kind) => statuses.map((status) => stateKey({ kind, status })));
}

function rollUps(
  reader: Reader,
  parameters: ListParameters,
  grain: Grain,
  span: Span,
  period: Period,
): RowQuery {
  const fleetIds = keysOf(parameters.fleetId);
  const keys = grain === 'state' ? statesOf(parameters) : keysOf(parameters[grain]);
  const scope = scopeFor(fuelLogs, reader.actor.role, 'read');
  const isEveryFleet = scope?.kind === 'business' && !fleetIds;
  return businessTable(reader, 'rollUps')
    .where('grain', '=', grain === 'localDate' && isEveryFleet ? 'day' : grain)
    .where('span', '=', span)
    .where('period', '>=', spanName(period.startDate, span))
    .where('period', '<=', spanName(period.endDate, span))
    .where(
      isKeyedByActor(scope, grain)
        ? isIn('key', [reader.actor.userId])
        : scopeCondition(reader, fuelLogs, scope),
    )
    .$if(fleetIds !== undefined, (rows) => rows.where(isIn('fleetId', fleetIds ?? [])))
    .$if(keys !== undefined, (rows) => rows.where(isIn('key', keys ?? [])));
}

/**
 * Rows of `key` and of sums that add up to those of the logs: from the roll-ups for whole years and months, and from
 * the logs themselves for the days left over at either end. It is one statement, so it sees one moment.
 */
export function partialSums(
  reader: Reader,
  parameters: ListParameters,
  grain: Grain,
  names: readonly (keyof LogSums)[],
): RowQuery {
  const { startDate = ALL_TIME.startDate, endDate = ALL_TIME.endDate } = parameters;
  requireOrderedPeriod({ startDate, endDate });
  return splitPeriod({ startDate, endDate }, GRAINS[grain], todayOf(reader))
    .map(({ span, sign, ...period }): RowQuery => {
      const signed = (
        sumOf: (name: keyof LogSums) => RawBuilder<unknown>,
      ): AliasedRawBuilder<unknown, string>[] =>
        names.map((name) => (sign < 0 ? sql`-${sumOf(name)}` : sumOf(name)).as(name));
      if (span !== 'day')
        return rollUps(reader, parameters, grain, span, period).select('key').select(signed(sql.ref));
      const logs = matchingRows(reader, fuelLogs, { ...parameters, ...period });
      const keyed =
        grain === 'state'
          ? logs.select(sql`''`.as('key'))
          : logs.select(sql`coalesce(${sql.ref(grain)}, '')`.as('key')).groupBy(grain);
      return keyed.select(signed(aggregate));
    })
    .reduce((all, part) => all.unionAll(part));
}
