import * as z from 'zod';
import {
  COMPARED_FIELDS,
  expectationsOf,
  type Expectations,
  type FiguredLog,
} from '@/domain/fuel/expectations';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { METERS, type FlagCode } from '@/domain/fuel/log';
import { findFirstOnNewMeter } from '@/domain/fuel/meter';
import { compareLogs } from '@/domain/fuel/order';
import { RECEIPT_FIGURES } from '@/domain/fuel/receipt';
import type { LogContext } from '@/domain/fuel/review';
import { DISTANCE_UNITS, fromThousandths } from '@/domain/units';
import { fuelLogs, type FuelLog } from '@/resources/fuel-logs';
import type { Values } from '@/schema/row';
import { rowValidator } from '@server/crud/contracts';
import { hydrate, visibleParts } from '@server/crud/hydrate';
import { matchingRows } from '@server/crud/list';
import { authoriseRow } from '@server/crud/read';
import { readerFor, type Reader } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { businessRows, type RowQuery } from '@server/crud/rows';
import {
  loadLog,
  loadVehicle,
  parseCodes,
  toLedgerLog,
  type StoredLog,
} from '@server/modules/fuel-logs/log-table';
import { memberRoute, param } from '@server/platform/http/route';

const MILEAGE_FLAGS: readonly FlagCode[] = ['mileageOutOfSequence', 'mileageJump'];
const NEIGHBOURS = 2;
/** How far back the last level and the usual price are looked for. */
const HISTORY = 300;
/** Spare room for logs that share an instant, which are put in order only once they are read. */
const TIES = 20;

export const logsValidator = z.array(rowValidator(fuelLogs)) as z.ZodType as z.ZodType<FuelLog[]>;

export async function presentLogs(reader: Reader, stored: Values[]): Promise<FuelLog[]> {
  return visibleParts(reader, fuelLogs, await hydrate(reader, fuelLogs, stored)) as (FuelLog & Values)[];
}

function figured(log: StoredLog): FiguredLog {
  return { ...log, ...toLedgerLog(log) };
}

/** The nearest logs of the same vehicle on one side of a log, in the ledger's order. */
async function nearest(
  among: RowQuery,
  log: StoredLog,
  side: 'earlier' | 'later',
  count: number,
): Promise<StoredLog[]> {
  const isEarlier = side === 'earlier';
  const logs = among.selectAll().where('vehicleId', '=', log.vehicleId).where('voided', '=', 0);
  const [simultaneous, others] = await Promise.all([
    logs.where('occurredAt', '=', log.occurredAt).execute(),
    logs
      .where('occurredAt', isEarlier ? '<' : '>', log.occurredAt)
      .orderBy('occurredAt', isEarlier ? 'desc' : 'asc')
      .limit(count + TIES)
      .execute(),
  ]);
  const found = ([...simultaneous, ...others] as unknown as StoredLog[])
    .filter((other) => (isEarlier ? compareLogs(other, log) < 0 : compareLogs(other, log) > 0))
    .sort(compareLogs);
  return isEarlier ? found.slice(-count) : found.slice(0, count);
}

/** The log, of those that the actor sees, on which a meter change would explain this one's mileage flag. */
export async function findMeterChangeLog(reader: Reader, log: StoredLog): Promise<string | null> {
  if (!parseCodes(log.flags).some((code) => MILEAGE_FLAGS.includes(code))) return null;
  const read = matchingRows(reader, fuelLogs, {}).where('mileage', 'is not', null);
  const readings = [
    ...(await nearest(read, log, 'earlier', NEIGHBOURS)),
    log,
    ...(await nearest(read, log, 'later', NEIGHBOURS)),
  ];
  return findFirstOnNewMeter(readings, log, await loadVehicle(reader, log.vehicleId))?.id ?? null;
}

async function contextOf(reader: Reader, id: string): Promise<LogContext<FuelLog>> {
  await authoriseRow(reader, fuelLogs, 'read', id);
  const log = await loadLog(reader, id);
  const neighbours = async (side: 'earlier' | 'later'): Promise<FuelLog[]> => {
    const stored = await nearest(matchingRows(reader, fuelLogs, {}), log, side, NEIGHBOURS);
    return presentLogs(
      reader,
      stored.map((row) => ({ ...row })),
    );
  };
  // A figure never depends on who asks, so it comes from all of the vehicle's logs.
  const history = await nearest(businessRows(reader, fuelLogs), log, 'earlier', HISTORY);
  const vehicle = await loadVehicle(reader, log.vehicleId);
  const expected = expectationsOf(figured(log), history.map(figured), vehicle);
  const { meter, meterUnit, fuelType, secondFuelType, fuelTankCapacity: capacity } = vehicle;
  return {
    expected: Object.fromEntries(
      Object.entries(expected).map(([name, value]) => [name, value && fromThousandths(Math.round(value))]),
    ) as Expectations,
    vehicle: {
      meter,
      meterUnit,
      fuelType,
      secondFuelType,
      fuelTankCapacity: capacity && fromThousandths(capacity),
    },
    earlier: await neighbours('earlier'),
    later: await neighbours('later'),
    workedOut: log.workedOutFigure,
    meterChangeOn: await findMeterChangeLog(reader, log),
  };
}

export const contextRoute = memberRoute({
  method: 'GET',
  path: '/vehicle/fuel-log/:id/context',
  summary: 'Read the values expected of a log, and its neighbours',
  ...actionOn(fuelLogs, 'read'),
  response: z.object({
    expected: z.record(z.enum(COMPARED_FIELDS), z.number().nullable()),
    vehicle: z.object({
      meter: z.enum(METERS),
      meterUnit: z.enum(DISTANCE_UNITS).nullable(),
      fuelType: z.enum(FUEL_TYPES).nullable(),
      secondFuelType: z.enum(FUEL_TYPES).nullish(),
      fuelTankCapacity: z.number().nullable(),
    }),
    earlier: logsValidator,
    later: logsValidator,
    workedOut: z.enum(RECEIPT_FIGURES).nullable(),
    meterChangeOn: z.string().nullable(),
  }),
  handle: async (call) => ({ data: await contextOf(readerFor(call), param(call, 'id')) }),
});
