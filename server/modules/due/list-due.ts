import { addDays, daysBetween } from '@/domain/calendar';
import type { DueItem } from '@/domain/due/due-item';
import { isSilent, LEAST_SILENT_DAYS, type RecentUse } from '@/domain/due/recent-use';
import { byUrgency, needsRecentUse, SOON_DAYS, standingOf, type Limits } from '@/domain/due/standing';
import { onPresentMeter, presentReading } from '@/domain/maintenance/odometer';
import { ROLES } from '@/domain/roles';
import { fromThousandths, toThousandths } from '@/domain/units';
import { fuelLogs } from '@/resources/fuel-logs';
import { oilChanges } from '@/resources/oil-changes';
import { reminders } from '@/resources/reminders';
import { users } from '@/resources/users';
import { vehicles } from '@/resources/vehicles';
import { can } from '@/schema/access';
import { findLabels } from '@server/crud/hydrate';
import { longReader } from '@server/crud/long-reader';
import { todayOf, type Reader } from '@server/crud/reader';
import { isIn, linkPairs, scopedRows, where, type Condition, type RowQuery } from '@server/crud/rows';
import { forecastsFor } from '@server/modules/oil-changes/module';
import { loadOdometers } from '@server/modules/vehicles/odometers';
import type { Tables } from '@server/platform/database/tables';
import { findQuietIds, loadRecentUse } from './recent-logs';

interface DueFilter {
  /** What is due on a fleet's vehicles, and on their operators. */
  fleetId?: string;
  vehicleId?: string;
  /** A person's own reminders. */
  userId?: string;
}

type Described = Partial<DueItem> & Pick<DueItem, 'kind' | 'vehicleId'>;

/** A reminder or an oil change, before it is known whether it is due. */
interface Candidate {
  item: Described;
  limits: Limits;
}

type Ranked = Described & Pick<DueItem, 'state' | 'dueBy'> & { urgency: number };

const BLANK = {
  userId: null,
  title: null,
  reminderId: null,
  oilChangeId: null,
  dueOn: null,
  dueMileage: null,
  repeatMonths: null,
  repeatDistance: null,
  expectedOn: null,
  daysLeft: null,
  distanceLeft: null,
  lastLogOn: null,
  usualGap: null,
  meter: null,
  meterUnit: null,
};

function chosenVehicles(reader: Reader, { fleetId, vehicleId, userId }: DueFilter): RowQuery {
  return scopedRows(reader, vehicles)
    .where(where.and({ archived: 0, ...(fleetId && { fleetId }), ...(vehicleId && { id: vehicleId }) }))
    .$if(userId !== undefined, (rows) => rows.where(isIn('id', [])));
}

function isChosen(reader: Reader, filter: DueFilter): Condition {
  const { fleetId, vehicleId, userId } = filter;
  if (!fleetId || vehicleId) return where.and({ ...(vehicleId && { vehicleId }), ...(userId && { userId }) });
  const ofFleet = chosenVehicles(reader, { fleetId }).select('id');
  const operators = linkPairs(reader, vehicles.fields.operatorIds)
    .select('targetId')
    .where(isIn('ownerId', ofFleet));
  const inFleet = where.or([isIn('vehicleId', ofFleet), isIn('userId', operators)]);
  return userId ? where.and([inFleet, where('userId', '=', userId)]) : inFleet;
}

async function openReminders(reader: Reader, filter: DueFilter, today: string): Promise<Candidate[]> {
  const open = await scopedRows(reader, reminders)
    .selectAll()
    .where(where.and({ status: 'open', archived: 0 }))
    .where(where.or([where('dueOn', '<=', addDays(today, SOON_DAYS)), where('dueMileage', 'is not', null)]))
    .where(isChosen(reader, filter))
    .$castTo<Tables['reminders']>()
    .execute();
  const metered = open.flatMap(({ vehicleId, dueMileage }) =>
    vehicleId && dueMileage !== null ? { vehicleId } : [],
  );
  const odometerOf = await loadOdometers(reader, metered);

  return open.map(({ id, kind, title, vehicleId, userId, dueOn, dueMileage, repeatMonths, ...stored }) => {
    const repeatDistance = stored.repeatDistance && fromThousandths(stored.repeatDistance);
    const item = { kind, title, vehicleId, userId, dueOn, repeatMonths, repeatDistance, reminderId: id };
    const odometer = vehicleId && dueMileage !== null ? odometerOf(vehicleId) : undefined;
    if (!odometer || dueMileage === null || odometer.meter === 'none')
      return { item, limits: { dueOn, distanceLeft: null, interval: null, meter: null } };
    const { meter, meterUnit } = odometer;
    const target = onPresentMeter({ date: stored.mileageSetOn ?? today, mileage: dueMileage }, odometer);
    const reading = presentReading(odometer);
    const distanceLeft = reading === null ? null : target - reading;
    const distances = {
      dueMileage: fromThousandths(target),
      distanceLeft: distanceLeft && fromThousandths(distanceLeft),
    };
    return {
      item: { ...item, ...distances, meter, meterUnit },
      limits: { dueOn, distanceLeft, interval: stored.repeatDistance, meter },
    };
  });
}

async function nextOilChanges(reader: Reader, chosen: RowQuery): Promise<Candidate[]> {
  return (await forecastsFor(reader, chosen)).map((next) => {
    const { vehicleId, oilChangeId, meter, meterUnit, distanceLeft, intervalDistance, nextOn: dueOn } = next;
    const item = { vehicleId, oilChangeId, meter, meterUnit, distanceLeft, dueOn };
    const intervals = { repeatMonths: next.intervalMonths, repeatDistance: intervalDistance };
    return {
      item: { ...item, ...intervals, kind: 'oil', title: next.oilType, dueMileage: next.nextMileage },
      limits: {
        dueOn,
        meter,
        distanceLeft: distanceLeft && toThousandths(distanceLeft),
        interval: intervalDistance && toThousandths(intervalDistance),
      },
    };
  });
}

function silence(vehicleId: string, use: RecentUse | undefined, today: string): Ranked[] {
  if (!use || !isSilent(use, today)) return [];
  const { lastLogOn, usualGap, silentFrom: dueOn } = use;
  const daysLeft = daysBetween(today, dueOn);
  const standing = { state: 'overdue', dueBy: 'date', daysLeft, urgency: daysLeft } as const;
  return [{ kind: 'silent', vehicleId, dueOn, lastLogOn, usualGap, ...standing }];
}

/**
 * What is overdue or soon within the reader's scope, the most urgent first. It is empty without the right to
 * reminders.
 */
export async function listDue(given: Reader, filter: DueFilter = {}): Promise<DueItem[]> {
  const { actor } = given;
  if (!can(reminders, actor, 'read')) return [];
  const isOperator = actor.role === ROLES.operator;
  const reader = isOperator || filter.vehicleId || filter.userId ? given : await longReader(given, fuelLogs);
  const today = todayOf(reader);
  const chosen = chosenVehicles(reader, filter);
  // Operators are told of their vehicles' oil, though they cannot read its records. They are not told of silent
  // vehicles.
  const [open, oil, quietIds] = await Promise.all([
    openReminders(reader, filter, today),
    isOperator || can(oilChanges, actor, 'read') ? nextOilChanges(reader, chosen) : [],
    !isOperator && can(fuelLogs, actor, 'read')
      ? findQuietIds(reader, chosen, addDays(today, -LEAST_SILENT_DAYS))
      : [],
  ]);
  const candidates = [...open, ...oil];
  const paced = candidates.filter(({ limits }) => needsRecentUse(limits, today));
  const uses = await loadRecentUse(reader, [
    ...quietIds,
    ...paced.flatMap(({ item }) => item.vehicleId ?? []),
  ]);

  const ranked: Ranked[] = [
    ...candidates.flatMap(({ item, limits }) => {
      const standing = standingOf(limits, uses.get(item.vehicleId ?? ''), today);
      return standing ? { ...item, ...standing } : [];
    }),
    ...quietIds.flatMap((id) => silence(id, uses.get(id), today)),
  ];
  const [plates, names] = await Promise.all([
    findLabels(
      reader,
      vehicles,
      ranked.flatMap(({ vehicleId }) => vehicleId ?? []),
    ),
    findLabels(
      reader,
      users,
      ranked.flatMap(({ userId }) => userId ?? []),
    ),
  ]);
  return ranked
    .map((item) => {
      const label = plates.get(item.vehicleId ?? '') ?? names.get(item.userId ?? '') ?? '';
      return { ...BLANK, ...item, label, order: [label, item.kind, item.reminderId].join() };
    })
    .sort((one, other) => byUrgency(one, other) || (one.order < other.order ? -1 : 1))
    .map(({ urgency, order, ...item }) => item);
}
