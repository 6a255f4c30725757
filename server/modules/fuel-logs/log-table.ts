import { sql, type SelectQueryBuilder } from 'kysely';
import { DAY, type Period } from '@/domain/calendar';
import type { Entry } from '@/domain/fuel/entry';
import { ledgerSettings, type FlagCode, type LedgerLog } from '@/domain/fuel/log';
import type { NeighbourVehicle } from '@/domain/fuel/neighbours';
import { compareLogs } from '@/domain/fuel/order';
import type { ReceiptFigure } from '@/domain/fuel/receipt';
import type { Series } from '@/domain/fuel/series';
import type { RoadLog } from '@/domain/fuel/stops';
import type { Fitting } from '@/domain/maintenance/brands-driven';
import { fuelLogs } from '@/resources/fuel-logs';
import { hasColumn } from '@/schema/fields';
import { isShown } from '@server/crud/hidden-rows';
import { memberQuery } from '@server/crud/member-query';
import type { Reader } from '@server/crud/reader';
import { where, type Condition } from '@server/crud/rows';
import { chunksOf } from '@server/platform/database/chunks';
import { prebuilt } from '@server/platform/database/compiled';
import type { Bit, Tables } from '@server/platform/database/tables';
import { notFound } from '@server/platform/refusal';

declare module '@server/platform/database/tables' {
  interface PrivateColumns {
    'fuel-logs': {
      billHash: string | null;
      workedOutFigure: ReceiptFigure | null;
      voided: Bit;
      /** JSON lists of flag codes: see `ReviewFacts`. */
      acceptedFlags: string;
      heldFlags: string;
      trusted: Bit;
      series: Series;
      /** In hours on an hour meter. */
      stretchDistance: number | null;
      /** The money at stake before the statements have their say. */
      ledgerStake: number;
      billedTotal: number | null;
      billedAmount: number | null;
      // See `LedgerLog`.
      scrutiny: LedgerLog['scrutiny'];
      enteredAt: number | null;
      assumedTaxRate: number | null;
      panelReading: string | null;
      receiptReading: string | null;
      /** A JSON list of those that the stretch was driven on, if any. */
      tireBrands: string | null;
      mileageBefore: number | null;
      /** What it first said, by which a file that is sent again knows it: see `imports/known-logs.ts`. */
      originalEntry: string | null;
      originalDetails: string | null;
      originalVehicleId: string | null;
      originalVehicleName: string | null;
    };
  }
}

const LOGS_IN_A_QUERY = 500;

export type StoredLog = Tables['fuelLogs'];
export type StoredVehicle = Tables['vehicles'] & NeighbourVehicle;

/** Every column of a new log. It has these figures until the ledger has run, which it does before the commit. */
export const BLANK_LOG = Object.fromEntries([
  ...[
    ...Object.entries(fuelLogs.fields).flatMap(([name, field]) => (hasColumn(field) ? name : [])),
    ...['id', 'businessId', 'version', 'archived', 'createdAt', 'createdBy', 'updatedAt'],
    ...['billHash', 'workedOutFigure', 'stretchDistance', 'tireBrands', 'mileageBefore'],
    ...['originalEntry', 'originalDetails', 'originalVehicleId', 'originalVehicleName'],
    ...['billedTotal', 'billedAmount', 'enteredAt', 'assumedTaxRate', 'panelReading', 'receiptReading'],
  ].map((name) => [name, null]),
  ...Object.entries({ trusted: 0, fuelAtStake: 0, flags: '[]', flagDetails: '[]', status: 'ok' }),
  ...Object.entries({ reviewed: 0, voided: 0, acceptedFlags: '[]', heldFlags: '[]' }),
  ...Object.entries({ series: '', moneyAtStake: 0, ledgerStake: 0, scrutiny: 'all' }),
]) as StoredLog;

export function parseCodes(json: string): FlagCode[] {
  return JSON.parse(json) as FlagCode[];
}

/** A third of a log's columns, and so much quicker to read: what was entered, and whether its reading counts. */
const ENTERED = [
  ...(['id', 'kind', 'occurredAt', 'localDate', 'enteredAt', 'source', 'voided', 'scrutiny'] as const),
  ...(['mileage', 'mileageBefore', 'oldMeterEnd', 'newMeterStart', 'trusted', 'distance', 'hours'] as const),
  ...(['fuelGaugeInitial', 'fuelGaugeFinal', 'fullTank', 'missedFill', 'fuelLost', 'fuelType'] as const),
  ...(['fuelAmount', 'fuelCost', 'totalExpense', 'tax', 'assumedTaxRate', 'receiptNumber'] as const),
  ...(['billHash', 'overrideReason', 'systemReason', 'panelReading', 'receiptReading'] as const),
];

export type EnteredLog = Pick<StoredLog, (typeof ENTERED)[number]>;

/** Naming each field is several times faster than spreading the row, which a large import feels. */
export function toLedgerLog(log: EnteredLog): LedgerLog {
  return {
    id: log.id,
    kind: log.kind,
    occurredAt: log.occurredAt,
    localDate: log.localDate,
    mileage: log.mileage,
    mileageBefore: log.mileageBefore,
    fuelGaugeInitial: log.fuelGaugeInitial,
    fuelGaugeFinal: log.fuelGaugeFinal,
    fuelAmount: log.fuelAmount,
    fuelCost: log.fuelCost,
    totalExpense: log.totalExpense,
    fuelType: log.fuelType,
    receiptNumber: log.receiptNumber,
    billHash: log.billHash,
    oldMeterEnd: log.oldMeterEnd,
    newMeterStart: log.newMeterStart,
    // The flag gets its words when it is read.
    overrideReason: log.overrideReason ?? log.systemReason,
    fullTank: log.fullTank === 1,
    missedFill: log.missedFill === 1,
    imported: log.source === 'import',
    voided: log.voided === 1,
    fuelLost: log.fuelLost,
    tax: log.tax,
    assumedTaxRate: log.assumedTaxRate,
    enteredAt: log.enteredAt,
    scrutiny: log.scrutiny,
    panelReading: log.panelReading,
    receiptReading: log.receiptReading,
  };
}

export function toEntry(log: StoredLog): Entry {
  return toLedgerLog(log);
}

/** Bounds on `occurredAt` that let an index by time serve a period. A date begins within a day of UTC's, in any zone. */
export function timeBounds({ startDate, endDate }: Partial<Period>): Condition[] {
  return [
    ...(startDate ? [where('occurredAt', '>', Date.parse(startDate) - DAY)] : []),
    ...(endDate ? [where('occurredAt', '<', Date.parse(endDate) + 2 * DAY)] : []),
  ];
}

interface VehicleKey {
  businessId: string;
  vehicleId: string;
}

const findVehicle = prebuilt((db, { businessId, vehicleId }: VehicleKey) =>
  db.selectFrom('vehicles').selectAll().where('businessId', '=', businessId).where('id', '=', vehicleId),
);

/** A vehicle as the ledger takes it, with the business's settings. */
export async function loadVehicle({ db, actor }: Reader, vehicleId: string): Promise<StoredVehicle> {
  const [vehicle] = await findVehicle(db, { businessId: actor.business.id, vehicleId });
  if (!vehicle) throw notFound();
  return { ...vehicle, ...ledgerSettings(actor.business) };
}

/** Void ones too, whatever the actor may see: a figure never depends on who asks. */
function allLogs(reader: Reader): SelectQueryBuilder<Tables, 'fuelLogs', object> {
  return reader.db
    .selectFrom('fuelLogs')
    .where('businessId', '=', reader.actor.business.id)
    .where(isShown(reader));
}

function logsOf(reader: Reader, vehicleId: string): ReturnType<typeof allLogs> {
  return allLogs(reader).where('vehicleId', '=', vehicleId);
}

/** Oldest first. */
export async function loadLogIds(reader: Reader, vehicleId: string): Promise<string[]> {
  return (await logsOf(reader, vehicleId).select('id').orderBy('occurredAt').execute()).map(({ id }) => id);
}

/** Those of these logs that the vehicle still has. */
export async function loadLogsById(reader: Reader, vehicleId: string, ids: string[]): Promise<StoredLog[]> {
  const logs = await allLogs(reader).selectAll().where('id', 'in', ids).execute();
  return logs.filter((log) => log.vehicleId === vehicleId);
}

/** All of a vehicle's logs, roughly oldest first. They may be many, so `giveWay` is called between every few. */
export async function loadLogs(
  reader: Reader,
  vehicleId: string,
  giveWay: () => Promise<void>,
): Promise<StoredLog[]> {
  const logs: StoredLog[] = [];
  for (const ids of chunksOf(await loadLogIds(reader, vehicleId), LOGS_IN_A_QUERY)) {
    logs.push(...(await loadLogsById(reader, vehicleId, ids)));
    await giveWay();
  }
  return logs;
}

export type RoadRow = RoadLog & { trusted: boolean; acceptedFlags: string };

/** Just enough of each of a vehicle's logs to tell which readings are trusted, which is quick however many there are. */
export async function loadRoad(reader: Reader, vehicleId: string): Promise<RoadRow[]> {
  const rows = await logsOf(reader, vehicleId)
    .select(['id', 'kind', 'occurredAt', 'mileage', 'fuelAmount', 'oldMeterEnd', 'newMeterStart'])
    .select(['fuelType', 'voided', 'trusted', 'acceptedFlags'])
    .execute();
  return rows.map((row) =>
    Object.assign(row as Omit<typeof row, 'voided' | 'trusted'>, {
      voided: row.voided === 1,
      trusted: row.trusted === 1,
    }),
  );
}

interface Stretch {
  vehicleId: string;
  time: number;
  limit: number;
}

const findLogsFrom = memberQuery((reader, { vehicleId, time, limit }: Stretch) =>
  logsOf(reader, vehicleId).selectAll().where('occurredAt', '>=', time).orderBy('occurredAt').limit(limit),
);

const findLogsBefore = memberQuery((reader, { vehicleId, time, limit }: Stretch) =>
  logsOf(reader, vehicleId)
    .select(ENTERED)
    .where('occurredAt', '<', time)
    .orderBy('occurredAt', 'desc')
    .limit(limit),
);

/** A vehicle's logs from a time on, in the ledger's order, unless there are more than `most`. */
export async function loadLogsFrom(
  reader: Reader,
  vehicleId: string,
  from: number,
  most: number,
): Promise<StoredLog[] | undefined> {
  const logs = await findLogsFrom(reader, { vehicleId, time: from, limit: most + 1 });
  return logs.length > most ? undefined : logs.sort(compareLogs);
}

/** Up to `count` of a vehicle's last logs before a time, in the ledger's order, and whether they are all that there are. */
export async function loadLatestLogs(
  reader: Reader,
  vehicleId: string,
  count: number,
  before = Number.MAX_SAFE_INTEGER,
): Promise<{ logs: EnteredLog[]; isWhole: boolean }> {
  const found = await findLogsBefore(reader, { vehicleId, time: before, limit: count });
  // The limit may have cut through the logs of one instant.
  const cut = found[count - 1]?.occurredAt;
  return {
    logs: found.filter((log) => log.occurredAt !== cut).sort(compareLogs),
    isWhole: cut === undefined,
  };
}

export function loadLog(reader: Reader, id: string): Promise<StoredLog> {
  return allLogs(reader).selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** Whether any of these logs has the same photo of a bill as one that the vehicle logged before a time. */
export async function sharesBill(
  reader: Reader,
  vehicleId: string,
  logs: StoredLog[],
  before: number,
): Promise<boolean> {
  const hashes = logs.flatMap(({ billHash }) => billHash ?? []);
  if (hashes.length === 0) return false;
  const alike = await logsOf(reader, vehicleId)
    .select('occurredAt')
    .where('billHash', 'in', hashes)
    .execute();
  return alike.some(({ occurredAt }) => occurredAt < before);
}

const findTires = prebuilt((db, { businessId, vehicleId }: VehicleKey) =>
  db
    .selectFrom('tires')
    .select(['brand', 'fittedOn', 'fittedMileage', 'removedOn', 'removedMileage'])
    .where('businessId', '=', businessId)
    .where('vehicleId', '=', vehicleId)
    .where('archived', '=', sql.lit(0)),
);

export function loadTires({ db, actor }: Reader, vehicleId: string): Promise<Fitting[]> {
  return findTires(db, { businessId: actor.business.id, vehicleId });
}
