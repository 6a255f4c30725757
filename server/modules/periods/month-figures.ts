import { sql } from 'kysely';
import {
  daysOfMonth,
  MONEY,
  QUANTITIES,
  type MonthFigures,
  type Spending,
  type SpendingLine,
} from '@/domain/closing';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { boughtMeasureOf } from '@/domain/fuel/shown-measures';
import { sum } from '@/domain/fuel/statistics';
import { groupBy } from '@/domain/group-by';
import type { Tally } from '@/domain/matching/reconciliation';
import { fromThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import { fleets } from '@/resources/fleets';
import { fuelLogs } from '@/resources/fuel-logs';
import { stations } from '@/resources/stations';
import { vehicles } from '@/resources/vehicles';
import type { Resource } from '@/schema/resource';
import { findLabels } from '@server/crud/hydrate';
import { matchingRows } from '@server/crud/list';
import type { Reader } from '@server/crud/reader';
import type { RowQuery } from '@server/crud/rows';
import { reconcile } from '@server/modules/matching/report';
import type { ClosedMonth, MonthReport } from './contracts';
import { arrivedAfter, findClosings, isStanding, type StoredPeriod } from './period-table';

const KEYS = ['stationId', 'fleetId', 'vehicleId'] as const;
const LATE_ROWS_SHOWN = 20;

/** The sums of the fills that share a station, fleet, vehicle and product, in thousandths. */
interface Group extends Record<(typeof KEYS)[number], string | null> {
  fuelType: FuelType | null;
  amount: number;
  total: number;
  tax: number;
  untaxedFills: number;
  untaxedTotal: number;
}

function logsOf(reader: Reader, month: string): RowQuery {
  return matchingRows(reader, fuelLogs, { ...daysOfMonth(month) });
}

function groupFills(reader: Reader, month: string): Promise<Group[]> {
  return logsOf(reader, month)
    .where('kind', '=', 'fill')
    .select([
      ...KEYS,
      'fuelType',
      sql`coalesce(sum("fuelAmount"), 0)`.as('amount'),
      sql`coalesce(sum("totalExpense"), 0)`.as('total'),
      sql`coalesce(sum(tax), 0)`.as('tax'),
      sql`count(*) filter (where tax is null and "totalExpense" > 0)`.as('untaxedFills'),
      sql`coalesce(sum("totalExpense") filter (where tax is null), 0)`.as('untaxedTotal'),
    ])
    .groupBy([...KEYS, 'fuelType'])
    .$castTo<Group>()
    .execute();
}

function spendingOf(groups: readonly Group[]): Spending {
  const names = [...MONEY, ...QUANTITIES];
  const sums = Object.fromEntries(names.map((name) => [name, 0])) as Spending;
  for (const { total, tax, fuelType, amount } of groups) {
    sums.net += total - tax;
    sums.tax += tax;
    sums.total += total;
    sums[boughtMeasureOf(fuelType)] += amount;
  }
  for (const name of names) sums[name] = fromThousandths(sums[name]);
  return sums;
}

/** The highest total first. */
async function splitBy(
  reader: Reader,
  groups: readonly Group[],
  key: (typeof KEYS)[number],
  target: Resource,
): Promise<SpendingLine[]> {
  const parts = groupBy(groups, (group) => group[key]);
  const ids = [...parts.keys()].filter((id) => id !== null);
  const labels = await findLabels(reader, target, ids);
  return [...parts]
    .map(([id, own]) => ({ id, label: labels.get(id ?? '') ?? null, ...spendingOf(own) }))
    .sort(
      (one, other) => other.total - one.total || String(one.label).localeCompare(String(other.label), 'en'),
    );
}

/** The month as its logs and charges stand now. */
export async function workOutMonth(reader: Reader, month: string): Promise<MonthFigures> {
  const groups = await groupFills(reader, month);
  return {
    totals: spendingOf(groups),
    withoutTax: {
      count: sum(groups.map(({ untaxedFills }) => untaxedFills)),
      total: fromThousandths(sum(groups.map(({ untaxedTotal }) => untaxedTotal))),
    },
    byStation: await splitBy(reader, groups, 'stationId', stations),
    byFleet: await splitBy(reader, groups, 'fleetId', fleets),
    byVehicle: await splitBy(reader, groups, 'vehicleId', vehicles),
    reconciliation: await reconcile(reader, daysOfMonth(month)),
  };
}

async function tallyOf(rows: RowQuery, money: string): Promise<Tally> {
  const { count, total } = await rows
    .select([sql`count(*)`.as('count'), sql`coalesce(sum(${sql.ref(money)}), 0)`.as('total')])
    .$castTo<Tally>()
    .executeTakeFirstOrThrow();
  return { count, total: fromThousandths(total) };
}

type LateRows = NonNullable<MonthReport['afterClosing']>['logs'];

async function lateRows(reader: Reader, rows: RowQuery, money: string): Promise<LateRows> {
  const latest = await rows
    .select(['id', 'localDate', 'createdAt', 'vehicleId', `${money} as total`])
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(LATE_ROWS_SHOWN)
    .$castTo<{
      id: string;
      localDate: string;
      createdAt: number;
      vehicleId: string | null;
      total: number | null;
    }>()
    .execute();
  const labels = await findLabels(
    reader,
    vehicles,
    latest.flatMap(({ vehicleId }) => vehicleId ?? []),
  );
  return {
    ...(await tallyOf(rows, money)),
    latest: latest.map(({ id, localDate, createdAt, vehicleId, total }) => ({
      id,
      date: localDate,
      arrivedAt: new Date(createdAt).toISOString(),
      vehicle: labels.get(vehicleId ?? '') ?? null,
      total: total && fromThousandths(total),
    })),
  };
}

export function storedFigures({ figures }: StoredPeriod): MonthFigures {
  return JSON.parse(figures) as MonthFigures;
}

export function describeClosing(period: StoredPeriod): ClosedMonth {
  const { month, closedAt, closedBy } = period;
  return {
    month,
    closedAt: new Date(closedAt).toISOString(),
    closedBy,
    totals: storedFigures(period).totals,
  };
}

/** A month, open or closed, with what still waits in it and what came after it was closed. */
export async function reportMonth(reader: Reader, month: string): Promise<MonthReport> {
  const closings = await findClosings(reader, month);
  const closing = closings.find(isStanding);
  const figures = closing ? storedFigures(closing) : await workOutMonth(reader, month);
  const reconciliation = closing ? await reconcile(reader, daysOfMonth(month)) : figures.reconciliation;
  const logs = logsOf(reader, month);
  const billed = matchingRows(reader, charges, { ...daysOfMonth(month) });
  return {
    month,
    status: closing ? 'closed' : 'open',
    closedAt: closing ? new Date(closing.closedAt).toISOString() : null,
    closedBy: closing?.closedBy ?? null,
    ...figures,
    open: {
      flagged: await tallyOf(logs.where('status', '=', 'flagged'), 'totalExpense'),
      differs: reconciliation.differs,
      unlogged: reconciliation.unlogged,
    },
    afterClosing: closing
      ? {
          logs: await lateRows(reader, logs.where(arrivedAfter(reader, closing.id)), 'totalExpense'),
          charges: await lateRows(reader, billed.where(arrivedAfter(reader, closing.id)), 'billed'),
          reconciliation,
        }
      : null,
    earlier: closings
      .filter((period) => !isStanding(period))
      .map((period) => ({
        ...describeClosing(period),
        reopenedAt: new Date(period.reopenedAt ?? 0).toISOString(),
        reopenedBy: period.reopenedBy ?? '',
        reason: period.reason ?? '',
      })),
  };
}
