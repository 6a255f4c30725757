import { localDate } from '@/domain/calendar';
import { isOutsideHours } from '@/domain/fuel/working-hours';
import { matchKey } from '@/domain/match-key';
import { toThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import { defineHooks, type WriteOf } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import { isIn } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { bit, type Bit } from '@server/platform/database/tables';
import { notHidden, type StoredCharge } from './charge-table';

type ChargeWrite = WriteOf<typeof charges>;
type Timed = Pick<StoredCharge, 'kind' | 'occurredAt' | 'dateOnly'>;

/** Fees and refunds post when the provider pleases, so only purchases can be outside hours. */
export function outsideHoursOf({ actor }: Reader, { kind, occurredAt, dateOnly }: Timed): Bit {
  const isAsked =
    (kind === 'fuel' || kind === 'other') && !actor.business.disabledFlags.includes('outsideHours');
  return bit(isAsked && isOutsideHours(actor.business, occurredAt, !dateOnly));
}

/** By the `matchKey` of a plate or, failing that, of a vehicle's number that only one has. */
export async function findVehiclesByName(
  reader: Reader,
  { archived = false } = {},
): Promise<Map<string, string | null>> {
  const known = await reader.db
    .selectFrom('vehicles')
    .select(['id', 'plateNumber', 'vehicleNumber'])
    .where('businessId', '=', reader.actor.business.id)
    .where('archived', '=', bit(archived))
    .where(notHidden(reader, 'vehicles'))
    .orderBy('id')
    .execute();
  const byName = new Map<string, string | null>();
  for (const { id, vehicleNumber } of known) {
    const key = matchKey(vehicleNumber);
    byName.set(key, byName.has(key) ? null : id);
  }
  for (const { id, plateNumber } of known) if (plateNumber) byName.set(matchKey(plateNumber), id);
  return byName;
}

export async function findNamedPlates({ db, actor }: Reader, keys: string[]): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map();
  const named = await db
    .selectFrom('namedPlates')
    .innerJoin('vehicles', 'vehicles.id', 'namedPlates.vehicleId')
    .select(['plateKey', 'vehicleId'])
    .where('namedPlates.businessId', '=', actor.business.id)
    .where('vehicles.businessId', '=', actor.business.id)
    .where('archived', '=', 0)
    .where('plateKey', 'in', [...new Set(keys)])
    .execute();
  return new Map(named.map(({ plateKey, vehicleId }) => [plateKey, vehicleId]));
}

/** One column of some rows, by id. */
async function lookUp<Value>(
  { db, actor }: Reader,
  table: 'cards' | 'charges' | 'vehicles',
  column: 'vehicleId' | 'hasCardsVehicle' | 'fleetId',
  ids: (string | null | undefined)[],
): Promise<Map<string | null | undefined, Value>> {
  const wanted = [...new Set(ids)].filter(Boolean);
  if (wanted.length === 0) return new Map();
  const rows = await db
    .selectFrom(table)
    .select(['id', column])
    .where('businessId', '=', actor.business.id)
    .where(isIn('id', wanted))
    .execute();
  return new Map(rows.map((row) => [row.id, row[column] as Value]));
}

export function findFleets(
  reader: Reader,
  vehicleIds: (string | null)[],
): Promise<Map<unknown, string | null>> {
  return lookUp(reader, 'vehicles', 'fleetId', vehicleIds);
}

/** A charge's vehicle is the one given, or else the one with its plate. With neither, it is its card's. */
async function giveVehicles(work: Work, writes: readonly ChargeWrite[]): Promise<void> {
  const drafts = writes.map(({ before, values }) => (before ? { ...before, ...values } : values));
  const cardIds = drafts.map(({ cardId }) => cardId);
  const cardVehicles = await lookUp<string | null>(work, 'cards', 'vehicleId', cardIds);
  const storedIds = writes.map(({ before }) => before?.id);
  const hadCards = await lookUp<Bit>(work, 'charges', 'hasCardsVehicle', storedIds);
  // An import has looked for its plates already.
  const keys = drafts.flatMap(({ plateNumber }) => (plateNumber ? matchKey(plateNumber) : []));
  const byName = keys.length > 0 && !work.importId ? await findVehiclesByName(work) : undefined;
  const named = await findNamedPlates(work, keys);
  // A vehicle's last bill may come after it was sold.
  const retired = keys.length > 0 ? await findVehiclesByName(work, { archived: true }) : undefined;

  const vehicleIds = writes.map(({ id, before, values, columns }, index) => {
    const { plateNumber, cardId, vehicleId: held } = drafts[index] ?? values;
    const given = values.vehicleId === undefined && hadCards.get(id) ? null : held;
    const plateKey = plateNumber ? matchKey(plateNumber) : null;
    const found =
      plateKey === null
        ? cardVehicles.get(cardId)
        : (byName?.get(plateKey) ?? named.get(plateKey) ?? retired?.get(plateKey));
    const vehicleId = given ?? found ?? null;
    // What nobody entered stays out of the history.
    if (!given && vehicleId) delete values.vehicleId;
    columns.vehicleId = vehicleId;
    columns.hasCardsVehicle = bit(!given && plateKey === null && vehicleId !== null);
    columns.plateKey = plateKey;
    return vehicleId === before?.vehicleId ? undefined : vehicleId;
  });
  const fleets = await lookUp<string | null>(work, 'vehicles', 'fleetId', vehicleIds);
  for (const [index, { columns }] of writes.entries())
    if (vehicleIds[index] !== undefined) columns.fleetId = fleets.get(vehicleIds[index]) ?? null;
}

function fillIn(work: Work, { before, values, columns }: ChargeWrite): void {
  const kind = values.kind ?? before?.kind ?? 'fuel';
  const dateOnly = bit(values.dateOnly ?? before?.dateOnly ?? false);
  const occurredAt = Date.parse(values.occurredAt ?? before?.occurredAt ?? '');
  columns.localDate = localDate(occurredAt, work.actor.business.timeZone);
  columns.outsideHours = outsideHoursOf(work, { kind, occurredAt, dateOnly });
  if (values.total !== undefined && before?.billed === before?.total) values.billed ??= values.total;
  if (before) return;
  Object.assign(values, { kind, dateOnly: dateOnly === 1 });
  columns.importId ??= work.importId ?? null;
  columns.source ??= work.importId ? 'statement' : 'entry';
  // As it stands until it is matched.
  columns.state = kind === 'fuel' ? 'unlogged' : 'settled';
  columns.moneyAtStake = kind === 'fuel' ? toThousandths(values.total ?? 0) : 0;
}

const NAMING = ['vehicleId', 'plateNumber', 'cardId'] as const;

export const chargeHooks = defineHooks(charges, {
  hiddenWhileStaged: true,

  async beforeBatch(work, writes) {
    for (const write of writes) fillIn(work, write);
    await giveVehicles(
      work,
      writes.filter(({ before, values }) => !before || NAMING.some((name) => values[name] !== undefined)),
    );
  },
});
