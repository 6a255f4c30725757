import { sql } from 'kysely';
import { SUM_NAMES, type LogSums } from '@/domain/fuel/sums';
import { fuelLogs } from '@/resources/fuel-logs';
import { matchingRows } from '@server/crud/list';
import type { ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import type { RowQuery } from '@server/crud/rows';
import type { Grain } from '@server/modules/fuel-logs/roll-ups';
import { untyped } from '@server/platform/database/database';
import { aggregate } from './aggregates';
import { grainOfTotal, isRolledUp, partialSums } from './rolled-up';

type SumName = keyof LogSums;

export type SummedColumn = Exclude<Grain, 'state' | 'day'>;

/** Some logs in the actor's scope, to be summed. */
export interface Selection {
  reader: Reader;
  /** Those of the list of logs. */
  parameters: ListParameters;
  /** The query for them, where the parameters mean something else than they do in the list. */
  logs?: RowQuery;
}

export interface Group<Name extends SumName = SumName> {
  /** Empty for the logs that have no value. */
  key: string;
  sums: Pick<LogSums, Name>;
}

function fromLogs({ reader, parameters, logs }: Selection, names: readonly SumName[]): RowQuery {
  return (logs ?? matchingRows(reader, fuelLogs, parameters))
    .where('voided', '=', 0)
    .select(names.map((name) => aggregate(name).as(name)));
}

function fromRollUps({ reader, parameters }: Selection, grain: Grain, names: readonly SumName[]): RowQuery {
  const parts = partialSums(reader, parameters, grain, [...new Set(['logs', ...names] as const)]);
  return (untyped(reader.db).selectFrom(parts.as('parts')) as unknown as RowQuery).select(
    names.map((name) => sql`coalesce(sum(${sql.ref(name)}), 0)`.as(name)),
  );
}

/** Void logs aside. With `names`, only those sums. */
export async function sumLogs<Name extends SumName = SumName>(
  selection: Selection,
  names: readonly Name[] = SUM_NAMES as readonly Name[],
): Promise<Pick<LogSums, Name>> {
  const grain = grainOfTotal(selection.reader, selection.parameters);
  const query = grain ? fromRollUps(selection, grain, names) : fromLogs(selection, names);
  return (await query.executeTakeFirstOrThrow()) as Pick<LogSums, Name>;
}

/** The same for each value of a column, in no order. */
export async function sumLogsBy<Name extends SumName = SumName>(
  selection: Selection,
  column: SummedColumn,
  names: readonly Name[] = SUM_NAMES as readonly Name[],
): Promise<Group<Name>[]> {
  const query = isRolledUp(selection.reader, selection.parameters, column)
    ? fromRollUps(selection, column, names)
        .select('key')
        .groupBy('key')
        .having(sql`sum(logs)`, '>', 0)
    : fromLogs(selection, names).select(`${column} as key`).groupBy(column);
  const groups = await query.execute();
  return groups.map((group) => ({
    key: String(group.key ?? ''),
    sums: group as unknown as Pick<LogSums, Name>,
  }));
}
