import { sql } from 'kysely';
import { LOG_KINDS, LOG_STATUSES } from '@/domain/fuel/log';
import type { LogSums } from '@/domain/fuel/sums';
import { spanName, splitPeriod, type Span } from '@/domain/split-period';
import type { Period } from '@/domain/calendar';
import { fuelLogs } from '@/resources/fuel-logs';
import { scopeFor } from '@/schema/access';
import { matchingRows } from '@server/crud/list';
import { requireOrderedPeriod } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import { businessTable, isIn, scopeCondition, type RowQuery } from '@server/crud/rows';
import { GRAINS, stateKey, type Grain } from '@server/modules/fuel-logs/roll-ups';
import { aggregates } from './aggregates';

const ALL_TIME: Period = { startDate: '1000-01-01', endDate: '9999-12-31' };

/** The parameters of a list that pick no logs, and those that every roll-up can pick by. */
const KNOWN = ['page', 'pageSize', 'sort', 'withTotals', 'startDate', 'endDate', 'fleetId'];

function listOf(value: unknown): unknown[] | undefined {
  return value === undefined ? undefined : [value].flat();
}

/** Whether the roll-ups of a grain tell apart all that the actor's scope and the parameters do. */
export function isRolledUp({ actor }: Reader, parameters: ListParameters, grain: Grain): boolean {
  const scope = scopeFor(fuelLogs, actor.role, 'read');
  const known = grain === 'state' ? [...KNOWN, 'kind', 'status'] : KNOWN;
  return (
    (scope?.kind === 'business' || scope?.field === 'fleetId') &&
    !listOf(parameters.status)?.includes('void') &&
    Object.entries(parameters).every(([name, value]) => value === undefined || known.includes(name))
  );
}

function statesOf({ kind, status }: ListParameters): string[] {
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
  const fleetIds = listOf(parameters.fleetId)?.map((id) => id ?? '');
  return businessTable(reader, 'rollUps')
    .where('grain', '=', grain)
    .where('span', '=', span)
    .where('period', '>=', spanName(period.startDate, span))
    .where('period', '<=', spanName(period.endDate, span))
    .where(scopeCondition(reader, fuelLogs, scopeFor(fuelLogs, reader.actor.role, 'read')))
    .$if(fleetIds !== undefined, (rows) => rows.where(isIn('fleetId', fleetIds ?? [])))
    .$if(grain === 'state', (rows) => rows.where(isIn('key', statesOf(parameters))));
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
  return splitPeriod({ startDate, endDate }, GRAINS[grain])
    .map(({ span, ...period }): RowQuery => {
      if (span !== 'day') return rollUps(reader, parameters, grain, span, period).select(['key', ...names]);
      const logs = matchingRows(reader, fuelLogs, { ...parameters, ...period });
      const keyed =
        grain === 'state'
          ? logs.select(sql`''`.as('key'))
          : logs.select(sql`coalesce(${sql.ref(grain)}, '')`.as('key')).groupBy(grain);
      return keyed.select(aggregates(names));
    })
    .reduce((all, part) => all.unionAll(part));
}
