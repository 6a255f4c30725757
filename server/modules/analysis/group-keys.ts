import { sql, type Expression, type RawBuilder } from 'kysely';
import { isTimeKey, type TimeKey } from '@/domain/fuel/pivot';
import { WEEKDAYS } from '@/domain/fuel/working-hours';
import { fuelLogs } from '@/resources/fuel-logs';
import { isGroupKey } from '@/resources/group-keys';
import { resolveField, type ListField } from '@server/crud/list-fields';
import type { Reader } from '@server/crud/reader';
import { scopedRows, type RowQuery } from '@server/crud/rows';
import type { Grain } from '@server/modules/fuel-logs/roll-ups';
import { Refusal } from '@server/platform/refusal';

/** One of the things that an analysis groups by. */
export interface GroupKey {
  name: string;
  /** What it is told from: a grain of the roll-ups, or what every roll-up has. */
  source: Grain | 'fleetId' | 'month' | 'year';
  /** Its value in a query of logs. For a field of the vehicle, this is the vehicle's id. */
  value: Expression<unknown>;
  /** For a field of the vehicle: the `value` of each `id` in the actor's scope. */
  lookUp?: RowQuery;
  /** A time key has none. */
  path?: ListField;
}

function dayOfWeek({ services }: Reader): RawBuilder<number> {
  return services.database.kind === 'sqlite'
    ? sql`((strftime('%w', "localDate") + 6) % 7)`
    : sql`(extract(isodow from "localDate"::date)::integer - 1)`;
}

/** A log's weekday in its business's zone, as in `WEEKDAYS`. */
export function weekdayOfLog(reader: Reader): RawBuilder<string> {
  return sql`substr(${sql.lit(WEEKDAYS.join(''))}, 3 * ${dayOfWeek(reader)} + 1, 3)`;
}

function timeKey(reader: Reader, name: TimeKey): GroupKey {
  if (name === 'month' || name === 'year')
    return { name, source: name, value: sql`substr("localDate", 1, ${sql.lit(name === 'year' ? 4 : 7)})` };
  const week =
    reader.services.database.kind === 'sqlite'
      ? sql`date("localDate", '-6 days', 'weekday 1')`
      : sql`to_char("localDate"::date - ${dayOfWeek(reader)}, 'YYYY-MM-DD')`;
  return {
    name,
    source: 'localDate',
    value: { day: sql`"localDate"`, week, weekday: weekdayOfLog(reader) }[name],
  };
}

function groupKey(reader: Reader, name: string, field: string): GroupKey {
  if (isTimeKey(name)) return timeKey(reader, name);
  const unknown = new Refusal({ code: 'invalidGroup', field, params: { name } });
  let path: ListField;
  try {
    path = resolveField(reader, fuelLogs, name);
  } catch (error) {
    throw error instanceof Refusal && error.problem.code === 'unknownField' ? unknown : error;
  }
  if (!isGroupKey(name, path.field)) throw unknown;
  if (!path.through)
    return { name, path, source: name.split('.')[0] as GroupKey['source'], value: path.stored };
  const lookUp = scopedRows(reader, path.holder).select(['id', sql`${path.stored}`.as('value')]);
  return { name, path, lookUp, source: 'vehicleId', value: sql.ref('vehicleId') };
}

/** The keys that a request names, as repeated parameters or with a comma between them. */
export function resolveKeys(reader: Reader, groupBy: readonly string[], field = 'groupBy'): GroupKey[] {
  const names = groupBy.flatMap((some) => some.split(','));
  if (names.length > 2 || new Set(names).size < names.length)
    throw new Refusal({ code: 'oneOrTwoGroups', field });
  return names.map((name) => groupKey(reader, name, field));
}
