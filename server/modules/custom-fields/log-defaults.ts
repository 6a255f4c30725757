import { valueHeldAt, type ValueChange } from '@/domain/custom-defaults';
import type { CustomValues } from '@/domain/custom-fields';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { customKeyOf, inheritedFields, valueAt } from '@/schema/custom-fields';
import type { NamedField } from '@/schema/fields';
import { parseValue } from '@/schema/parse-input';
import type { FieldChange } from '@server/crud/audit';
import { mergeCustom } from '@server/crud/custom-values';
import { seeingHidden } from '@server/crud/hidden-rows';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import { businessRows, businessTable, isIn } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import type { Tables } from '@server/platform/database/tables';

/* A log keeps its own copy of its vehicle's values, so that changing the vehicle does not rewrite the past. */

type LogWrite = WriteOf<typeof fuelLogs>;
type Vehicle = Pick<Tables['vehicles'], 'id' | 'custom' | 'createdAt' | 'updatedAt'>;

interface Place {
  vehicleId: string;
  instant: number;
}

function placeOf({ now }: Work, { vehicleId, occurredAt }: LogWrite['values']): Place {
  return { vehicleId: vehicleId ?? '', instant: occurredAt ? Date.parse(occurredAt) : now };
}

/** By vehicle and field, from the vehicles' history. */
async function loadChanges(work: Work, ids: string[]): Promise<Map<string, ValueChange[]>> {
  const changes = new Map<string, ValueChange[]>();
  if (ids.length === 0) return changes;
  const entries = await businessTable(work, 'auditEntries')
    .select(['rowId', 'at', 'changes'])
    .where(isIn('rowId', ids))
    .where('resource', '=', vehicles.name)
    .where('action', '=', 'updated')
    .where('changes', 'like', '%"custom.%')
    .orderBy('at')
    .orderBy('id')
    .$castTo<Tables['auditEntries']>()
    .execute();
  for (const { rowId, at, changes: json } of entries) {
    for (const { field, from, to } of JSON.parse(json) as FieldChange[]) {
      const key = `${rowId} ${field}`;
      changes.set(key, [...(changes.get(key) ?? []), { at, from, to }]);
    }
  }
  return changes;
}

/** Makes the function that gives the defaults at any of these places. A value that the log's field refuses is none. */
async function loadDefaults(
  work: Work,
  fields: NamedField[],
  places: Place[],
): Promise<(place: Place) => CustomValues> {
  const found = await businessRows(seeingHidden(work), vehicles)
    .select(['id', 'custom', 'createdAt', 'updatedAt'])
    .where(isIn('id', [...new Set(places.map(({ vehicleId }) => vehicleId))]))
    .$castTo<Vehicle>()
    .execute();
  const earliest = Math.min(...places.map(({ instant }) => instant));
  const changedSince = found.filter(({ updatedAt }) => updatedAt > earliest).map(({ id }) => id);
  const changes = await loadChanges(work, changedSince);
  const byId = new Map(
    found.map(({ id, createdAt, custom }) => [
      id,
      { createdAt, custom: JSON.parse(custom ?? '{}') as unknown },
    ]),
  );

  return ({ vehicleId, instant }) => {
    const vehicle = byId.get(vehicleId);
    if (!vehicle) return {};
    const values = fields.flatMap(([name, field]) => {
      const history = {
        ...vehicle,
        current: valueAt(vehicle, name),
        changes: changes.get(`${vehicleId} ${name}`) ?? [],
      };
      const outcome = parseValue(field, valueHeldAt(history, instant));
      return outcome.problem || outcome.value === null ? [] : [[customKeyOf(name), outcome.value]];
    });
    return Object.fromEntries(values) as CustomValues;
  };
}

/** A corrected log's values that were only its old place's defaults become the new one's. Those that were chosen stay. */
function follow({ before, values }: LogWrite, keys: string[], old: CustomValues, next: CustomValues): void {
  const [held, wanted] = [before?.custom ?? {}, values.custom ?? before?.custom ?? {}];
  const following = keys.filter(
    (key) => held[key] === old[key] && wanted[key] === held[key] && old[key] !== next[key],
  );
  if (following.length > 0)
    values.custom = mergeCustom(wanted, Object.fromEntries(following.map((key) => [key, next[key] ?? null])));
}

export const logDefaultHooks = defineHooks(fuelLogs, {
  async beforeBatch(work, writes) {
    const fields = inheritedFields(fuelLogs, vehicles, work.actor.business);
    if (fields.length === 0) return;
    const moves = writes
      .filter(({ before, values }) => !before || (values.vehicleId ?? values.occurredAt))
      .map((write) => ({
        write,
        from: write.before && placeOf(work, write.before),
        to: placeOf(work, { ...write.before, ...write.values }),
      }));
    if (moves.length === 0) return;
    const defaultsAt = await loadDefaults(
      work,
      fields,
      moves.flatMap(({ from, to }) => (from ? [from, to] : to)),
    );
    const keys = fields.flatMap(([name]) => customKeyOf(name) ?? []);
    for (const { write, from, to } of moves) {
      if (from) follow(write, keys, defaultsAt(from), defaultsAt(to));
      else write.values.custom = mergeCustom(defaultsAt(to), write.values.custom);
    }
  },
});
