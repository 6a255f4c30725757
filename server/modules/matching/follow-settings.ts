import { HOUR, localDate, startOfLocalDay } from '@/domain/calendar';
import { matchKey } from '@/domain/match-key';
import { businesses } from '@/resources/businesses';
import { cards } from '@/resources/cards';
import { charges } from '@/resources/charges';
import { vehicles } from '@/resources/vehicles';
import { updateDiffering } from '@server/crud/columns';
import { seeingHidden } from '@server/crud/hidden-rows';
import { defineHooks } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import {
  businessRows,
  hasRows,
  isIn,
  unindexed,
  where,
  type Condition,
  type RowQuery,
} from '@server/crud/rows';
import { continueInSteps, defineSteps, ROWS_IN_A_STEP, type Steps } from '@server/crud/steps';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import type { Tables } from '@server/platform/database/tables';
import { newId } from '@server/platform/ids';
import { findFleets, findVehiclesByName, outsideHoursOf } from './charge-hooks';
import type { StoredCharge } from './charge-table';
import { followChargeImport } from './follow-changes';

/* What a change to a card, a vehicle or the business means for the charges. Matching then follows those by itself. */

type Amend = (charge: StoredCharge) => Partial<StoredCharge>;

/** An import that is under way must not be left behind. */
function chargesWhere(reader: Reader, condition: Condition): RowQuery {
  return businessRows(seeingHidden(reader), charges).where(condition);
}

/** Goes through some charges in steps. Each step asks for the function that gives a charge its columns. */
async function amendCharges(
  steps: Steps,
  condition: Condition,
  amender: (work: Work, stored: StoredCharge[]) => Promise<Amend> | Amend,
): Promise<void> {
  // By vehicle, so that each step has few to match again.
  const all = chargesWhere(await steps.reader(), condition)
    .select('id')
    .orderBy('vehicleId')
    .orderBy('occurredAt');
  for (const chunk of chunksOf(await all.execute(), ROWS_IN_A_STEP)) {
    await steps.step(async (work) => {
      const ids = chunk.map(({ id }) => id);
      const still = chargesWhere(work, condition).where(isIn('id', ids));
      const stored = await still.selectAll().$castTo<StoredCharge>().execute();
      const amend = await amender(work, stored);
      const changes = stored.map((charge) => ({ stored: charge, columns: amend(charge) }));
      await updateDiffering(work, charges, changes);
    });
  }
}

function hasAny(work: Work, condition: Condition): Promise<boolean> {
  return hasRows(chargesWhere(work, condition));
}

async function findCardsVehicle(reader: Reader, cardId: string): Promise<string | null> {
  const card = businessRows(seeingHidden(reader), cards).select('vehicleId').where('id', '=', cardId);
  return ((await card.executeTakeFirst())?.vehicleId ?? null) as string | null;
}

/**
 * The charges that name no vehicle follow their card. But a card that is handed on rewrites no history: up to the last
 * charge that a log bears out, it was with the vehicle that it had then.
 */
const cardSteps = defineSteps<string>('follow-card', async (cardId, steps) => {
  const reader = await steps.reader();
  const borneOut = await chargesWhere(reader, where.and({ cardId, hasCardsVehicle: 1 }))
    .select('occurredAt')
    .where(unindexed(where('vehicleId', '!=', (await findCardsVehicle(reader, cardId)) ?? '')))
    .where('matchedBy', '!=', 'near')
    .orderBy('occurredAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const following = where.or([
    where.and([where('vehicleId', 'is', null), where('plateNumber', 'is', null)]),
    where.and([where('hasCardsVehicle', '=', 1), where('occurredAt', '>', borneOut?.occurredAt ?? 0)]),
  ]);
  await amendCharges(steps, where.and([where('cardId', '=', cardId), following]), async (work) => {
    const vehicleId = await findCardsVehicle(work, cardId);
    const fleetId = (await findFleets(work, [vehicleId])).get(vehicleId) ?? null;
    return (charge) =>
      charge.vehicleId === vehicleId ? {} : { vehicleId, fleetId, hasCardsVehicle: vehicleId ? 1 : 0 };
  });
});

function waitingFor(plateKeys: string[]): Condition {
  return where.and([isIn('plateKey', plateKeys), unindexed(where('vehicleId', 'is', null))]);
}

const plateSteps = defineSteps<string[]>('follow-plates', (keys, steps) =>
  amendCharges(steps, waitingFor(keys), async (work) => {
    const byName = await findVehiclesByName(work);
    const fleets = await findFleets(
      work,
      keys.map((key) => byName.get(key) ?? null),
    );
    return ({ plateKey }) => {
      const vehicleId = byName.get(plateKey ?? '');
      return vehicleId ? { vehicleId, fleetId: fleets.get(vehicleId) ?? null } : {};
    };
  }),
);

function withoutFleet(vehicleIds: string[]): Condition {
  return where.and([isIn('vehicleId', vehicleIds), where('fleetId', 'is', null)]);
}

/** As with logs, only a charge that has no fleet takes its vehicle's next. */
const fleetSteps = defineSteps<string[]>('stamp-charges', (vehicleIds, steps) =>
  amendCharges(steps, withoutFleet(vehicleIds), async (work) => {
    const fleets = await findFleets(work, vehicleIds);
    return ({ vehicleId }) => ({ fleetId: fleets.get(vehicleId) ?? null });
  }),
);

const EVERY_CHARGE = where('archived', '=', 0);

/** A charge with a time keeps its instant, and one without keeps its day. */
const clockSteps = defineSteps<null>('redate-charges', (_, steps) =>
  amendCharges(steps, EVERY_CHARGE, (work, stored) => {
    const { timeZone } = work.actor.business;
    const wholeDays = stored.filter(({ dateOnly }) => dateOnly);
    // Their days now begin at another instant, whatever their columns say.
    if (wholeDays.length > 0) followChargeImport(work, wholeDays);
    return (charge) => {
      const date = localDate(charge.occurredAt, timeZone);
      const hasLeftItsDay = charge.dateOnly && date !== charge.localDate;
      const occurredAt = hasLeftItsDay
        ? startOfLocalDay(charge.localDate, timeZone) + 12 * HOUR
        : charge.occurredAt;
      const outsideHours = outsideHoursOf(work, { ...charge, occurredAt });
      return { occurredAt, localDate: charge.dateOnly ? charge.localDate : date, outsideHours };
    };
  }),
);

export const settingSteps = [cardSteps, plateSteps, fleetSteps, clockSteps];

const changedVehicles = new WeakMap<Work, { keys: Set<string>; ids: Set<string> }>();

/** A vehicle that an import adds counts from when it is shown, which clears its `importId`. */
function followVehicle(work: Work, before?: Tables['vehicles'], after?: Tables['vehicles']): void {
  if (!after || after.importId || after.archived) return;
  const names = ['plateNumber', 'vehicleNumber', 'importId', 'archived'] as const;
  const isNamedAnew = !before || names.some((name) => before[name] !== after[name]);
  const hasNewFleet = before && after.fleetId && after.fleetId !== before.fleetId;
  if (!isNamedAnew && !hasNewFleet) return;
  const { keys, ids } = changedVehicles.get(work) ?? { keys: new Set<string>(), ids: new Set<string>() };
  changedVehicles.set(work, { keys, ids });
  for (const name of isNamedAnew ? [after.plateNumber, after.vehicleNumber] : [])
    if (name) keys.add(matchKey(name));
  if (hasNewFleet) ids.add(after.id);
  work.defer('charges-of-vehicles', async () => {
    changedVehicles.delete(work);
    for (const chunk of chunksOf([...keys]))
      if (await hasAny(work, waitingFor(chunk))) await continueInSteps(work, plateSteps, newId(), chunk);
    for (const chunk of chunksOf([...ids]))
      if (await hasAny(work, withoutFleet(chunk))) await continueInSteps(work, fleetSteps, newId(), chunk);
  });
}

const CLOCK_SETTINGS = ['timeZone', 'workingDays', 'workStart', 'workEnd', 'disabledFlags'] as const;

export const followSettings = [
  defineHooks(vehicles, { afterStore: followVehicle }),
  defineHooks(cards, {
    async afterWrite(work, { id, before, values }) {
      if (before && values.vehicleId !== undefined) await continueInSteps(work, cardSteps, id, id);
    },
  }),
  defineHooks(businesses, {
    async afterWrite(work, { before, values }) {
      const isChanged = before && CLOCK_SETTINGS.some((name) => values[name] !== undefined);
      if (isChanged && (await hasAny(work, EVERY_CHARGE))) await continueInSteps(work, clockSteps, '', null);
    },
  }),
];
