import { sql, type SqlBool } from 'kysely';
import type { Contender } from '@/domain/fuel/rankings';
import { tires } from '@/resources/tires';
import type { Resource } from '@/schema/resource';
import { findLabels } from '@server/crud/hydrate';
import { matchingRows } from '@server/crud/list';
import type { Reader } from '@server/crud/reader';
import type { RowQuery } from '@server/crud/rows';
import { untyped } from '@server/platform/database/database';
import { SUMMED_COLUMNS, sumLogsBy } from './log-sums';

/** The sums for each row that the logs refer to in a column, with its name even if it is archived. */
export async function contendersBy(
  reader: Reader,
  logs: RowQuery,
  column: string,
  target: Resource,
): Promise<Contender[]> {
  const groups = await sumLogsBy(logs.where(column, 'is not', null), column);
  const labels = await findLabels(
    reader,
    target,
    groups.map(({ key }) => key),
  );
  return groups.map(({ key, sums }) => ({ id: key, label: labels.get(key) ?? '', sums }));
}

// The dates decide, because a meter change breaks the order of readings. The readings only rule out a stretch
// that was driven, in part or in whole, before the fitting or after the removal on one of those two days.
const WAS_FITTED = sql<SqlBool>`
  "localDate" between "fittedOn" and coalesce("removedOn", "localDate")
  and not ("mileage" - "stretchDistance" < "fittedMileage" and ("mileage" >= "fittedMileage" or "localDate" = "fittedOn"))
  and not coalesce("localDate" = "removedOn" and "mileage" > "removedMileage", false)`;

/** Each brand with the stretches driven on it: once, however many of its tires the vehicle had on. */
export async function tireBrandContenders(reader: Reader, logs: RowQuery): Promise<Contender[]> {
  const db = untyped(reader.db);
  const brandKey = reader.services.database.fold(sql.ref('brand')).as('brandKey');
  const tiresInScope = matchingRows(reader, tires, {});
  const spellings = await tiresInScope.select([brandKey, 'brand']).distinct().execute();
  if (spellings.length === 0) return [];

  const fitted = tiresInScope.select([
    'brand',
    'vehicleId',
    'fittedOn',
    'fittedMileage',
    'removedOn',
    'removedMileage',
  ]);
  const stretches = logs
    .where('stretchDistance', 'is not', null)
    .select(['id', 'vehicleId', 'localDate', 'mileage', ...SUMMED_COLUMNS]);
  const driven = db
    .selectFrom(stretches.as('stretches'))

    // SQLite keeps the order of a cross join. Left to choose, it reads all the logs again for each tire.
    .crossJoin(fitted.as('fitted'))
    .whereRef('fitted.vehicleId', '=', 'stretches.vehicleId')
    .where(WAS_FITTED)
    .select(brandKey)
    .selectAll('stretches')
    .distinct();
  const groups = await sumLogsBy(db.selectFrom(driven.as('driven')) as unknown as RowQuery, 'brandKey');
  return groups.map(({ key, sums }) => {
    const [label = key] = spellings.flatMap((row) => (row.brandKey === key ? String(row.brand) : [])).sort();
    return { id: key, label, sums };
  });
}
