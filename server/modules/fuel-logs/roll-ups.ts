import { sql, type RawBuilder } from 'kysely';
import { pricePaid } from '@/domain/fuel/prices';
import type { Series } from '@/domain/fuel/series';
import { partOfLog, SUM_NAMES, type SeriesSums } from '@/domain/fuel/sums';
import { spanName, type Span } from '@/domain/split-period';
import { fuelLogs } from '@/resources/fuel-logs';
import type { Values } from '@/schema/row';
import { insertMany } from '@server/crud/columns';
import { isHidden } from '@server/crud/hidden-rows';
import { defineHooks } from '@server/crud/hooks';
import { deleteFrom, isIn } from '@server/crud/rows';
import { inBatches, type Work } from '@server/crud/work';
import { blankNumbers, fold } from '@server/platform/database/text';
import type { StoredLog } from './log-table';

/** Which logs a roll-up sums: those of one fleet, period and series whose `grain`, such as `vehicleId`, is `key`. None is void. */
interface Place {
  businessId: string;
  grain: `${typeof STAGED | ''}${Grain | typeof REVISION}`;
  span: Span;
  period: string;
  /** These two are empty where the logs have none. */
  key: string;
  fleetId: string;
  series: Series;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    rollUps: Place & SeriesSums & { revision?: number };
  }
}

/** What logs are grouped by, and over which spans. Each grain is a column of the log, except `state`, `day`, `outline` and `price`. */
export const GRAINS = {
  vehicleId: ['year', 'month'],
  responsibleId: ['year', 'month'],
  tireBrands: ['year', 'month'],
  fuelType: ['year', 'month'],
  stationId: ['year', 'month'],
  paymentType: ['month'],
  /** All of a log's custom values together, as they are stored. */
  custom: ['month'],
  /** For all fleets together: how many fills of each fuel had each price, which gives a month's median. */
  price: ['month'],
  state: ['year', 'month'],
  outline: ['year', 'month'],
  localDate: ['month'],
  /** The same for all fleets together, so that a year's chart reads 365 rows however many there are. */
  day: ['month'],
} as const satisfies Record<string, readonly Span[]>;

export type Grain = keyof typeof GRAINS;

const GRAIN_NAMES = Object.keys(GRAINS) as Grain[];
/** Before its grain, marks the sums of a staged import, which no report reads. */
const STAGED = 'staged ';
/** Not a split of the logs: one row a month, with no sums, whose `revision` rises with each write that changes the month's. */
export const REVISION = 'revision';
const STAGED_GRAINS = [...GRAIN_NAMES, REVISION].map((grain) => STAGED + grain);
const KEY = ['businessId', 'grain', 'span', 'period', 'key', 'fleetId', 'series'] as const;

export function stateKey({ kind, status }: Pick<StoredLog, 'kind' | 'status'>): string {
  return `${kind} ${status}`;
}

/** The texts in which a search of logs looks. A change to them takes a migration. */
export const OUTLINED = ['station', 'receiptNumber', 'notes'] as const;

/** Stands for an outline that would not fit an index of PostgreSQL, and for custom values that few logs would share. */
export const TOO_LONG = '*';
const MOST_OUTLINE_BYTES = 2400;
const MOST_CUSTOM_BYTES = 400;

/** A price's key is this many digits, so that keys sort as prices do, and then the fuel. */
export const PRICE_DIGITS = 16;

/** A log's texts as a search sees them, but for their numbers: `norte 0 `. Very many logs share each outline. */
function outlineOf(log: StoredLog): string {
  const outline = blankNumbers(OUTLINED.map((name) => fold(log[name] ?? '')).join(' '));
  return Buffer.byteLength(outline) > MOST_OUTLINE_BYTES ? TOO_LONG : outline;
}

function priceKey(log: StoredLog): string {
  const price = pricePaid(log);
  return price === null ? '' : String(price).padStart(PRICE_DIGITS, '0') + (log.fuelType ?? '');
}

export function fleetOf(log: StoredLog, grain: Grain): string {
  return grain === 'day' || grain === 'price' ? '' : (log.fleetId ?? '');
}

export function keyOf(log: StoredLog, grain: Grain): string {
  if (grain === 'outline') return outlineOf(log);
  if (grain === 'state') return stateKey(log);
  if (grain === 'price') return priceKey(log);
  if (grain === 'custom' && Buffer.byteLength(log.custom ?? '') > MOST_CUSTOM_BYTES) return TOO_LONG;
  return log[grain === 'day' ? 'localDate' : grain] ?? '';
}

/** What is to be added to the roll-ups. Amounts follow `SUM_NAMES`: an import adds to an array much faster than by name. */
export type Sums = Map<string, { place: Place; amounts: number[] }>;

/** A copy that has every column from the start is quicker to fill. */
const BLANK_ROW = Object.fromEntries([...KEY, ...SUM_NAMES].map((name) => [name, 0]));

const pending = new WeakMap<Work, Sums>();
const setAside = new WeakMap<Work, Sums>();

const ADDED: Record<string, RawBuilder<number>> = {
  ...Object.fromEntries(
    SUM_NAMES.map((name) => [name, sql<number>`${sql.ref(`rollUps.${name}`)} + excluded.${sql.id(name)}`]),
  ),
  revision: sql`"rollUps".revision + case when excluded.grain = ${sql.lit(REVISION)} then 1 else 0 end`,
};

/** The `REVISION` row of each month that these places are in. */
function revisionsOf(places: Place[]): Place[] {
  const months = new Map<string, Place>();
  for (const { businessId, grain, span, period } of places) {
    const marked = grain.startsWith(STAGED) ? (`${STAGED}${REVISION}` as const) : REVISION;
    if (span === 'month')
      months.set(marked + period, {
        businessId,
        grain: marked,
        span,
        period,
        key: '',
        fleetId: '',
        series: '',
      });
  }
  return [...months.values()];
}

/** Writes to different vehicles share rows here, and would otherwise lock them in different orders. */
function lockRollUps({ services, db, actor }: Work): Promise<void> {
  return services.database.lock(db, `${actor.business.id}:rollUps`);
}

export async function storeSums(work: Work, sums: Sums): Promise<void> {
  const changed = [...sums.values()].filter(({ amounts }) => amounts.some((amount) => amount !== 0));
  const revisions = revisionsOf(changed.map(({ place }) => place)).map((place) => ({ place, amounts: [] }));
  const rows = [...changed, ...revisions].map(({ place, amounts }) => {
    const row: Values = { ...BLANK_ROW, ...place };
    SUM_NAMES.forEach((name, index) => (row[name] = amounts[index] ?? 0));
    return row;
  });
  if (rows.length === 0) return;
  await lockRollUps(work);
  await inBatches(work, rows, (batch) =>
    insertMany(work.db, 'rollUps', batch, (conflict) => conflict.columns(KEY).doUpdateSet(ADDED)),
  );
}

function tally(into: Sums, log: StoredLog, sign: 1 | -1, mark: typeof STAGED | '' = ''): void {
  if (log.voided) return;
  const sums = partOfLog(log);
  const added = SUM_NAMES.map((name) => sign * sums[name]);
  const { businessId, series } = log;
  for (const grain of GRAIN_NAMES) {
    const key = keyOf(log, grain);
    const fleetId = fleetOf(log, grain);
    for (const span of GRAINS[grain]) {
      const period = spanName(log.localDate, span);
      const name = `${mark}${grain} ${period} ${fleetId} ${series}/${key}`;
      const amounts = into.get(name)?.amounts;
      if (amounts)
        for (let at = 0; at < added.length; at++) amounts[at] = (amounts[at] ?? 0) + (added[at] ?? 0);
      else {
        const place: Place = { businessId, grain: `${mark}${grain}`, span, period, key, fleetId, series };
        into.set(name, { place, amounts: [...added] });
      }
    }
  }
}

/** Counts logs in the sums of their staged import. */
export function tallyStaged(into: Sums, logs: StoredLog[]): void {
  for (const log of logs) tally(into, log, 1, STAGED);
}

/** The hidden logs that this work stores are counted in these sums, which the import stores once, at its end. */
export function setSumsAside(work: Work, sums: Sums): void {
  setAside.set(work, sums);
}

export async function dropStagedSums(work: Work): Promise<void> {
  await deleteFrom(work, 'rollUps').where(isIn('grain', STAGED_GRAINS)).execute();
}

/** Adds a staged import's stored sums to the roll-ups, or takes them out. */
export async function applyStagedSums(work: Work, sign: 1 | -1): Promise<void> {
  await lockRollUps(work);
  const staged = work.db
    .selectFrom('rollUps as staged')
    .select(['businessId', sql`substr(grain, ${sql.lit(STAGED.length + 1)})`.as('grain')])
    .select(['span', 'period', 'key', 'fleetId', 'series'])
    .select(SUM_NAMES.map((name) => sql`${sql.lit(sign)} * ${sql.id(name)}`.as(name)))
    .where('businessId', '=', work.actor.business.id)
    .where(isIn('grain', STAGED_GRAINS));
  await work.db
    .insertInto('rollUps')
    .columns([...KEY, ...SUM_NAMES])
    .expression(staged)
    .onConflict((conflict) => conflict.columns(KEY).doUpdateSet(ADDED))
    .execute();
}

function follow(work: Work, log: StoredLog, sign: 1 | -1): void {
  if (isHidden(work, log)) {
    const aside = setAside.get(work);
    if (aside) tally(aside, log, sign, STAGED);
    return;
  }
  const sums = pending.get(work) ?? (new Map() as Sums);
  // Every save of the business waits for the roll-ups' lock.
  if (!pending.has(work)) work.doLast(() => storeSums(work, sums));
  pending.set(work, sums);
  tally(sums, log, sign);
  // An undo has counted the log as it was, and must take it out as it is.
  const stage = work.actor.stagedImport;
  if (stage && stage.importId === log.importId && log.id <= stage.countedTo) tally(sums, log, sign, STAGED);
}

/** Each change to a log takes the old row out of the sums and puts the new one in. They are stored before the commit. */
export const rollUpHooks = defineHooks(fuelLogs, {
  afterStore(work, before: StoredLog | undefined, after: StoredLog | undefined) {
    if (before) follow(work, before, -1);
    if (after) follow(work, after, 1);
  },
});
