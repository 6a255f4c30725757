import { sql, type AliasedRawBuilder } from 'kysely';
import { SUM_NAMES, type LogSums } from '@/domain/fuel/sums';
import { fuelLogs } from '@/resources/fuel-logs';
import { matchingRows } from '@server/crud/list';
import type { ListParameters } from '@server/crud/list-parameters';
import type { Reader } from '@server/crud/reader';
import type { RowQuery } from '@server/crud/rows';
import type { Grain } from '@server/modules/fuel-logs/roll-ups';
import { untyped } from '@server/platform/database/database';
import { aggregates } from './aggregates';
import { isRolledUp, partialSums } from './rolled-up';

type SumName = keyof LogSums;

export type SummedColumn = Exclude<Grain, 'state'>;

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

/** From the roll-ups where they can answer, or else from the logs. `state` stands for no grouping. */
function summed(selection: Selection, grain: Grain, names: readonly SumName[]): RowQuery {
  const { reader, parameters } = selection;
  const isGrouped = grain !== 'state';
  if (!isRolledUp(reader, parameters, grain)) {
    return (selection.logs ?? matchingRows(reader, fuelLogs, parameters))
      .where('voided', '=', 0)
      .select(aggregates(names))
      .$if(isGrouped, (logs) => logs.select(sql`coalesce(${sql.ref(grain)}, '')`.as('key')).groupBy(grain));
  }
  const total = (name: SumName): AliasedRawBuilder<unknown, string> =>
    sql`coalesce(sum(${sql.ref(name)}), 0)`.as(name);
  const parts = partialSums(reader, parameters, grain, [...new Set(['logs', ...names] as const)]);
  return (untyped(reader.db).selectFrom(parts.as('parts')) as unknown as RowQuery)
    .select(names.map(total))
    .$if(isGrouped, (rows) =>
      rows
        .select('key')
        .groupBy('key')
        .having(sql`sum(logs)`, '>', 0),
    );
}

/** Void logs aside. With `names`, only those sums. */
export async function sumLogs<Name extends SumName = SumName>(
  selection: Selection,
  names: readonly Name[] = SUM_NAMES as readonly Name[],
): Promise<Pick<LogSums, Name>> {
  return (await summed(selection, 'state', names).executeTakeFirstOrThrow()) as Pick<LogSums, Name>;
}

/** The same for each value of a column, in no order. */
export async function sumLogsBy<Name extends SumName = SumName>(
  selection: Selection,
  column: SummedColumn,
  names: readonly Name[] = SUM_NAMES as readonly Name[],
): Promise<Group<Name>[]> {
  const groups = await summed(selection, column, names).execute();
  return groups.map((group) => ({ key: String(group.key), sums: group as Pick<LogSums, Name> }));
}
