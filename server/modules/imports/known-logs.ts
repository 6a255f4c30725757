import { SeenFills, type FillDetails } from '@/domain/import/same-fill';
import { wallClock } from '@/domain/import/wall-clock';
import { businesses } from '@/resources/businesses';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { editedRows } from '@server/crud/audit';
import { isShown } from '@server/crud/hidden-rows';
import { defineHooks } from '@server/crud/hooks';
import type { ImportRun } from '@server/crud/import/import-run';
import { looseSpelling } from '@server/crud/import/label-index';
import type { Reader } from '@server/crud/reader';
import { businessRows } from '@server/crud/rows';
import { loadLog, type StoredLog } from '@server/modules/fuel-logs/log-table';
import { chunksOf } from '@server/platform/database/chunks';
import type { Draft, Stated } from './fuel-drafts';

/*
 * A file that is sent again must add nothing, whatever has happened to its logs since. So a log keeps its original
 * entry and vehicle: an imported one from the start, and any other from the moment that it is first corrected.
 * Its product, total, station and receipt are kept at that moment too.
 */

type Entry = Pick<StoredLog, 'occurredAt' | 'mileage' | 'fuelAmount'>;

/** Stored in `originalEntry`, so its spelling must not change. A file has times to the second. */
export function entryKey({ occurredAt, mileage, fuelAmount }: Entry): string {
  return [Math.floor(occurredAt / 1000), mileage, fuelAmount].join(':');
}

/** What a row calls its vehicle. Stored in `originalVehicleName`. */
export function statedName({ plateNumber, vehicleId: name }: Stated): string | null {
  const label = plateNumber ?? name;
  return label === undefined ? null : looseSpelling(label);
}

const DETAILS = ['fuelType', 'totalExpense', 'station', 'receiptNumber'] as const;

/** What a log first said. Of one that was changed before this was kept, nothing is known. */
function originalDetails(log: FillDetails & Pick<StoredLog, 'originalDetails' | 'version'>): FillDetails {
  if (log.originalDetails !== null) return JSON.parse(log.originalDetails) as FillDetails;
  return log.version > 1 ? {} : Object.fromEntries(DETAILS.map((name) => [name, log[name]]));
}

function statedDetails({ log, fuelType }: Draft): FillDetails {
  return { fuelType, totalExpense: log.totalExpense, station: log.station, receiptNumber: log.receiptNumber };
}

export const originalHooks = defineHooks(fuelLogs, {
  importsInBatches: true,
  async beforeWrite(work, { id, before, values, columns }) {
    if (!before) return;
    const log = await loadLog(work, id);
    columns.originalEntry = log.originalEntry ?? entryKey(log);
    columns.originalDetails = JSON.stringify(originalDetails(log));
    columns.originalVehicleId = log.originalVehicleId ?? log.vehicleId;
    // The reading before it came from the vehicle that it is leaving.
    if (values.vehicleId !== undefined && values.vehicleId !== before.vehicleId) columns.mileageBefore = null;
  },
});

/** The ids of the vehicles that a row's plate or number may mean. */
interface Namesakes {
  /** They go by its plate or number. */
  current: string[];
  /** They are archived, or went by it before it was changed, so no new log is matched to them. */
  former: string[];
}

const ENTRIES_IN_A_QUERY = 2000;

async function namesakeFinder(reader: Reader): Promise<(row: Stated) => Namesakes> {
  const index = new Map<string, Namesakes>();
  const add = (id: unknown, field: string, label: unknown, standing: keyof Namesakes): void => {
    if (typeof label !== 'string') return;
    const key = `${field}:${looseSpelling(label)}`;
    const namesakes = index.get(key) ?? { current: [], former: [] };
    namesakes[standing].push(id as string);
    index.set(key, namesakes);
  };
  const stored = await businessRows(reader, vehicles)
    .select(['id', 'archived', ...vehicles.title])
    .execute();
  const edited = await editedRows(reader, vehicles);
  for (const vehicle of stored) {
    for (const field of vehicles.title)
      add(vehicle.id, field, vehicle[field], vehicle.archived ? 'former' : 'current');
  }
  for (const { id, changes } of edited) {
    for (const { field, from } of changes) {
      // A number that has passed to another vehicle means that one.
      const isTaken = typeof from === 'string' && index.get(`${field}:${looseSpelling(from)}`)?.current[0];
      if (!isTaken) add(id, field, from, 'former');
    }
  }
  const find = (field: string, label: string | undefined): Namesakes | undefined =>
    label === undefined ? undefined : index.get(`${field}:${looseSpelling(label)}`);
  return ({ plateNumber, vehicleId: name }) =>
    find('plateNumber', plateNumber ?? name) ??
    find('vehicleNumber', name ?? plateNumber) ?? { current: [], former: [] };
}

/** Makes the function that gives a row's key, as it reads today and as it read in each zone that the business has had. */
async function keyMaker(reader: Reader): Promise<(log: Entry) => string[]> {
  const [business] = await editedRows(reader, businesses);
  const zones = (business?.changes ?? []).flatMap(({ field, from }) => (field === 'timeZone' ? from : []));
  const earlier = [...new Set(zones as string[])].map(wallClock);
  const clock = wallClock(reader.actor.business.timeZone);
  return (log) => [
    entryKey(log),
    ...earlier.map((then) =>
      entryKey({ ...log, occurredAt: then.instantOf(clock.readingAt(log.occurredAt)) }),
    ),
  ];
}

/**
 * The rows that are in the business already, although the logs of the vehicle that they name may not show it: the
 * log was corrected or moved, or its vehicle was archived or renamed.
 */
export async function findKnownRows(
  reader: Reader,
  { options }: ImportRun,
  drafts: Draft[],
  advance: () => Promise<void>,
): Promise<Set<Draft>> {
  const logs = reader.db
    .selectFrom('fuelLogs')
    .where('businessId', '=', reader.actor.business.id)
    .where(isShown(reader));
  const known = new Set<Draft>();
  if (!(await logs.select('id').limit(1).executeTakeFirst())) return known;

  const [findNamesakes, keysOf] = [await namesakeFinder(reader), await keyMaker(reader)];
  const chosen = options.vehicleId ? { current: [options.vehicleId], former: [] } : undefined;
  const held = new Map<string, SeenFills>();
  const entriesOf = async (vehicleId: string): Promise<SeenFills> => {
    const own = logs
      .select(['occurredAt', 'mileage', 'fuelAmount', ...DETAILS])
      .where('vehicleId', '=', vehicleId);
    const entries = new SeenFills('family');
    for (const log of await own.execute()) entries.add(entryKey(log), log);
    held.set(vehicleId, entries);
    return entries;
  };

  const size = Math.ceil(ENTRIES_IN_A_QUERY / (drafts[0] ? keysOf(drafts[0].log).length : 1));
  for (const chunk of chunksOf(drafts, size)) {
    const rows = chunk.map((draft) => ({ draft, keys: keysOf(draft.log) }));
    const found = await logs
      .select(['originalEntry', 'originalVehicleId', 'originalVehicleName'])
      .select(['originalDetails', 'version', ...DETAILS])
      .where(
        'originalEntry',
        'in',
        rows.flatMap(({ keys }) => keys),
      )
      .execute();
    const originals = new SeenFills('family');
    for (const log of found) {
      const { originalEntry: key, originalVehicleId: id, originalVehicleName: name } = log;
      // One object under both keys, since it is one fill.
      const details = originalDetails(log);
      originals.add(`${key} id ${id}`, details);
      if (name !== null) originals.add(`${key} name ${name}`, details);
    }
    for (const { draft, keys } of rows) {
      const { current, former } = chosen ?? findNamesakes(draft);
      const details = statedDetails(draft);
      const meant = [...current, ...former].map((id) => `id ${id}`);
      if (!chosen && found.length > 0) meant.push(`name ${statedName(draft)}`);
      if (keys.some((key) => meant.some((vehicle) => originals.has(`${key} ${vehicle}`, details))))
        known.add(draft);
      // The logs of the row's own vehicle are compared when its ledger is planned, but only in today's zone.
      for (const id of keys.length > 1 ? [...current, ...former] : former) {
        const entries = held.get(id) ?? (await entriesOf(id));
        if (keys.some((key) => entries.has(key, details))) known.add(draft);
      }
    }
    await advance();
  }
  return known;
}
