import { daysLogged } from '@/domain/calendar';
import { co2Of, logMeasuresOf, measuresOf, type MeasureScope } from '@/domain/fuel/measures';
import type { KeyValue, Pivot, PivotRow } from '@/domain/fuel/pivot';
import { sum } from '@/domain/fuel/statistics';
import { totalSums } from '@/domain/fuel/sums';
import { WEEKDAYS, type Weekday } from '@/domain/fuel/working-hours';
import { groupBy } from '@/domain/group-by';
import { fromThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { resourceNamed } from '@/resources/registry';
import { optionLabel, type Translate } from '@/schema/wording';
import { decode } from '@server/crud/codec';
import { findLabels } from '@server/crud/hydrate';
import { matchingRows } from '@server/crud/list';
import { todayOf, type Reader } from '@server/crud/reader';
import { countVehicles, outerDate } from '@server/modules/dashboard/extent';
import { loggedVehicleIds } from '@server/modules/dashboard/log-sums';
import { periodOf } from '@server/modules/fuel-reports/subject';
import type { GroupKey } from './group-keys';
import { sumGroups, type Group, type Question } from './sum-groups';

/** A value of a key as the answer gives it, with its place among the others. */
interface Heading {
  key: KeyValue;
  label: string | null;
  rank: number;
}

const NONE: Heading = { key: null, label: null, rank: Number.MAX_SAFE_INTEGER };
const byName = new Intl.Collator('en', { numeric: true });

async function findWording(
  reader: Reader,
  translate: Translate,
  { name, path }: GroupKey,
  values: unknown[],
): Promise<(key: KeyValue) => string> {
  if (name === 'weekday') return (day) => translate([`options.weekday.${day}`]);
  if (path?.field.kind === 'boolean') return (isOn) => translate([isOn ? 'common.yes' : 'common.no']);
  if (path?.field.kind === 'choice' && !path.field.custom)
    return (option) => optionLabel(translate, path.holder.name, path.name, String(option));
  if (path?.field.kind !== 'reference') return String;
  const labels = await findLabels(reader, resourceNamed(path.field.target), values as string[]);
  return (id) => labels.get(String(id)) ?? '';
}

/** By each stored value of a key. Times and numbers go in their own order, and the rest by label. */
async function findHeadings(
  reader: Reader,
  translate: Translate,
  groupKey: GroupKey,
  stored: unknown[],
): Promise<Map<unknown, Heading>> {
  const values = [...new Set(stored)].filter((value) => value !== null);
  const word = await findWording(reader, translate, groupKey, values);
  const headings = values.map((value) => {
    const key = (groupKey.path ? decode(groupKey.path.field, value) : value) as KeyValue;
    return { value, key, label: word(key) };
  });
  headings.sort((one, other) => {
    if (groupKey.name === 'weekday')
      return WEEKDAYS.indexOf(one.key as Weekday) - WEEKDAYS.indexOf(other.key as Weekday);
    if (typeof one.key === 'number') return one.key - Number(other.key);
    return byName.compare(one.label, other.label) || (String(one.key) < String(other.key) ? -1 : 1);
  });
  return new Map(headings.map(({ value, key, label }, rank) => [value, { key, label, rank }]));
}

function merged(groups: Group[], values: unknown[] = []): Group {
  return {
    values,
    sums: totalSums(groups.map(({ sums }) => sums)),
    overpaid: sum(groups.map(({ overpaid }) => overpaid)),
  };
}

function byOneKey(groups: Group[], index: number): Group[] {
  const alike = groupBy(groups, ({ values }) => values[index]);
  return [...alike].map(([value, some]) => merged(some, [value]));
}

function rowsOf(groups: Group[], headings: Map<unknown, Heading>[], scope: MeasureScope): PivotRow[] {
  return groups
    .map((group) => ({ group, heads: headings.map((known, at) => known.get(group.values[at]) ?? NONE) }))
    .sort((one, other) =>
      one.heads.reduce((order, { rank }, at) => order || rank - (other.heads[at]?.rank ?? 0), 0),
    )
    .map(({ group, heads }) => {
      const [keys, labels] = [heads.map(({ key }) => key), heads.map(({ label }) => label)];
      const further = { co2Kg: co2Of(group.sums, scope), overpaid: fromThousandths(group.overpaid) };
      return { keys, labels, ...logMeasuresOf(group.sums), ...further };
    });
}

/** The period, and what its totals are spread over, as the fuel report takes them. */
async function findExtent({
  reader,
  parameters,
}: Question): Promise<Pick<Pivot, 'period'> & { scope: MeasureScope }> {
  const { startDate, endDate, fleetId, vehicleId } = parameters;
  const today = todayOf(reader);
  const [period, logged, firstLogDate] = await Promise.all([
    periodOf(matchingRows(reader, fuelLogs, parameters), { startDate, endDate }, today),
    loggedVehicleIds({ reader, parameters: { startDate, endDate, fleetId, vehicleId } }),
    outerDate(matchingRows(reader, fuelLogs, { fleetId, vehicleId }), 'asc'),
  ]);
  const { volumeUnit, co2PerKwh } = reader.actor.business;
  const vehicles = await countVehicles(reader, { fleetId, id: vehicleId }, period, logged);
  return {
    period,
    scope: { volumeUnit, co2PerKwh, vehicles, days: daysLogged(period, firstLogDate, today) },
  };
}

export async function buildPivot(question: Question, translate: Translate): Promise<Pivot> {
  const { reader, keys } = question;
  const [{ period, scope }, groups] = await Promise.all([findExtent(question), sumGroups(question)]);
  const headings = await Promise.all(
    keys.map((key, at) =>
      findHeadings(
        reader,
        translate,
        key,
        groups.map(({ values }) => values[at]),
      ),
    ),
  );
  const all = merged(groups);
  return {
    period,
    rows: rowsOf(groups, headings, scope),
    subtotals:
      keys.length > 1 ? headings.map((known, at) => rowsOf(byOneKey(groups, at), [known], scope)) : [],
    totals: { ...measuresOf(all.sums, scope), overpaid: fromThousandths(all.overpaid) },
  };
}
