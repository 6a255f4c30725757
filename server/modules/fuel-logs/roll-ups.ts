import { sql } from 'kysely';
import { SUM_NAMES, sumsOfLog, type LogSums } from '@/domain/fuel/sums';
import { spanName, type Span } from '@/domain/split-period';
import { fuelLogs } from '@/resources/fuel-logs';
import { defineHooks } from '@server/crud/hooks';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import { blankNumbers, fold } from '@server/platform/database/text';
import type { StoredLog } from './log-table';

/** Which logs a roll-up sums: those of one fleet and period whose `grain`, such as `vehicleId`, is `key`. None is void. */
interface Place {
  businessId: string;
  grain: Grain;
  span: Span;
  period: string;
  /** These two are empty where the logs have none. */
  key: string;
  fleetId: string;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    rollUps: Place & LogSums;
  }
}

/** What logs are grouped by, and over which spans. Each grain is a column of the log, except `state`, `day` and `outline`. */
export const GRAINS = {
  vehicleId: ['year', 'month'],
  responsibleId: ['year', 'month'],
  tireBrands: ['year', 'month'],
  fuelType: ['year', 'month'],
  state: ['year', 'month'],
  outline: ['year', 'month'],
  localDate: ['month'],
  /** The same for all fleets together, so that a year's chart reads 365 rows however many there are. */
  day: ['month'],
} as const satisfies Record<string, readonly Span[]>;

export type Grain = keyof typeof GRAINS;

const GRAIN_NAMES = Object.keys(GRAINS) as Grain[];
const KEY = ['businessId', 'grain', 'span', 'period', 'key', 'fleetId'] as const;
const ROWS_IN_A_STATEMENT = 500;

export function stateKey({ kind, status }: Pick<StoredLog, 'kind' | 'status'>): string {
  return `${kind} ${status}`;
}

/** The texts in which a search of logs looks. A change to them takes a migration. */
export const OUTLINED = ['station', 'receiptNumber', 'notes'] as const;

/** Stands for an outline that would not fit an index of PostgreSQL. */
export const TOO_LONG = '*';
const MOST_OUTLINE_BYTES = 2400;

/** A log's texts as a search sees them, but for their numbers: `norte 0 `. Very many logs share each outline. */
function outlineOf(log: StoredLog): string {
  const outline = blankNumbers(OUTLINED.map((name) => fold(log[name] ?? '')).join(' '));
  return Buffer.byteLength(outline) > MOST_OUTLINE_BYTES ? TOO_LONG : outline;
}

export function keyOf(log: StoredLog, grain: Grain): string {
  if (grain === 'outline') return outlineOf(log);
  if (grain === 'state') return stateKey(log);
  return log[grain === 'day' ? 'localDate' : grain] ?? '';
}

/** What a transaction adds to the roll-ups. Amounts follow `SUM_NAMES`: an import adds to an array much faster than by name. */
type Changes = Map<string, { place: Place; amounts: number[] }>;

const pending = new WeakMap<Work, Changes>();

async function store(work: Work, changes: Changes): Promise<void> {
  pending.delete(work);
  const rows = [...changes.values()]
    .filter(({ amounts }) => amounts.some((amount) => amount !== 0))
    .map(({ place, amounts }) => {
      const sums = Object.fromEntries(SUM_NAMES.map((name, index) => [name, amounts[index]]));
      return { ...place, ...(sums as Record<keyof LogSums, number>) };
    });
  if (rows.length === 0) return;
  // Writes to different vehicles share rows here, and would otherwise lock them in different orders.
  await work.services.database.lock(work.db, `${work.actor.business.id}:rollUps`);
  const added = SUM_NAMES.map((name) => [
    name,
    sql`${sql.ref(`rollUps.${name}`)} + excluded.${sql.id(name)}`,
  ]);
  for (const chunk of chunksOf(rows, ROWS_IN_A_STATEMENT)) {
    await work.db
      .insertInto('rollUps')
      .values(chunk)
      .onConflict((conflict) => conflict.columns(KEY).doUpdateSet(Object.fromEntries(added)))
      .execute();
  }
}

function tally(work: Work, log: StoredLog, sign: 1 | -1): void {
  if (log.voided) return;
  const changes = pending.get(work) ?? (new Map() as Changes);
  pending.set(work, changes);
  work.defer('rollUps', () => store(work, changes));

  const sums = sumsOfLog(log);
  const added = SUM_NAMES.map((name) => sign * sums[name]);
  const businessId = work.actor.business.id;
  for (const grain of GRAIN_NAMES) {
    const key = keyOf(log, grain);
    const fleetId = grain === 'day' ? '' : (log.fleetId ?? '');
    for (const span of GRAINS[grain]) {
      const period = spanName(log.localDate, span);
      const name = `${grain} ${period} ${fleetId} ${key}`;
      const amounts = changes.get(name)?.amounts;
      if (!amounts)
        changes.set(name, { place: { businessId, grain, span, period, key, fleetId }, amounts: [...added] });
      else for (let at = 0; at < added.length; at++) amounts[at] = (amounts[at] ?? 0) + (added[at] ?? 0);
    }
  }
}

/** Each change to a log takes the old row out of the sums and puts the new one in. They are stored before the commit. */
export const rollUpHooks = defineHooks(fuelLogs, {
  afterStore(work, before: StoredLog | undefined, after: StoredLog | undefined) {
    if (before) tally(work, before, -1);
    if (after) tally(work, after, 1);
  },
});
