import type { ChargeTotals } from '@/domain/import/contract';
import { kindOfAsset } from '@/domain/import/new-asset';
import { groupBy } from '@/domain/group-by';
import { matchKey } from '@/domain/match-key';
import type { Problem } from '@/domain/problem';
import { fromThousandths, toThousandths } from '@/domain/units';
import { cards } from '@/resources/cards';
import { charges } from '@/resources/charges';
import { vehicles } from '@/resources/vehicles';
import type { Findings } from '@server/crud/import/findings';
import type { ImportRun } from '@server/crud/import/import-run';
import { requireGrant } from '@server/crud/read';
import type { Reader } from '@server/crud/reader';
import { businessRows } from '@server/crud/rows';
import { findNamedPlates, findVehiclesByName } from '@server/modules/matching/charge-hooks';
import { chunksOf } from '@server/platform/database/chunks';
import { newId } from '@server/platform/ids';
import { findPlanLimit } from '@server/modules/imports/fuel-plan';
import { VehicleFinder, type FoundVehicle } from '@server/modules/imports/vehicle-finder';
import { plateSpelling, type ChargeDraft } from './charge-draft';
import { findDuplicates, findEntered, findMerges, type Merge } from './known-charges';

export interface PlannedCard {
  id: string;
  number: string;
  vehicleId: string | null;
}

/** All that an import of charges would write, given what was stored when it was made. */
export interface ChargePlan {
  source: 'statement' | 'invoice';
  drafts: ChargeDraft[];
  /** Those that become charges of their own, in the order of time. */
  added: ChargeDraft[];
  merges: Merge[];
  /** By draft, the charge that an earlier file brought for it. It has none where it repeats anything else. */
  duplicates: Map<ChargeDraft, string | undefined>;
  /** The vehicles of all the drafts. */
  vehicleIds: Set<string>;
  newVehicles: FoundVehicle[];
  newCards: PlannedCard[];
  warnings: [ChargeDraft, Problem][];
  findings: Pick<Findings, 'charges' | 'newVehicles' | 'addedIds' | 'obstacle'>;
}

/** Gives each draft its vehicle, or else the name under which it waits for one. */
async function findVehicles(reader: Reader, run: ImportRun, drafts: ChargeDraft[]): Promise<VehicleFinder> {
  const finder = await VehicleFinder.load(reader, run);
  const inUse = businessRows(reader, vehicles).select('plateNumber').where('archived', '=', 0);
  const stored = await inUse
    .where('plateNumber', 'is not', null)
    .$castTo<{ plateNumber: string }>()
    .execute();
  const exact = new Set(stored.map(({ plateNumber }) => matchKey(plateNumber)));
  const respelt = new Map(stored.map(({ plateNumber }) => [plateSpelling(plateNumber), plateNumber]));
  const byName = groupBy(
    drafts,
    ({ plateNumber = '', vehicleNumber = '' }) => `${plateNumber}\n${vehicleNumber}`,
  );
  for (const groups of chunksOf([...byName.values()])) {
    const names = groups.map(([first]) =>
      (first?.plateNumber ?? first?.vehicleNumber)?.slice(0, charges.fields.plateNumber.max),
    );
    // Someone has said whose these are, on an earlier statement.
    const named = await findNamedPlates(
      reader,
      names.map((name = '') => matchKey(name)),
    );
    for (const [at, own] of groups.entries()) {
      const [name, plate] = [names[at], own[0]?.plateNumber];
      const plateNumber =
        plate && !exact.has(matchKey(plate)) ? (respelt.get(plateSpelling(plate)) ?? plate) : plate;
      const key = matchKey(name ?? '');
      const told = exact.has(key) || run.options.vehicleId ? undefined : named.get(key);
      const found = told ? undefined : finder.find({ plateNumber, vehicleId: own[0]?.vehicleNumber });
      const vehicleId = told ?? (found && !found.problem ? found.value.id : null);
      for (const { side } of own) {
        side.vehicleId = vehicleId;
        if (!vehicleId) side.plateNumber = name ?? null;
      }
    }
    await run.advance('checking', drafts.length, drafts.length);
  }
  return finder;
}

/** Gives each draft its card. A new one that the file shows with one vehicle only is taken to be that vehicle's. */
async function findCards(
  reader: Reader,
  drafts: ChargeDraft[],
): Promise<{ byId: Map<string | null, PlannedCard>; made: PlannedCard[] }> {
  const inUse = businessRows(reader, cards).select(['id', 'number', 'vehicleId']).where('archived', '=', 0);
  const stored = await inUse.$castTo<PlannedCard>().execute();
  // A spreadsheet drops the zeros in front of a number.
  const known = new Map(stored.map((card) => [Number(card.number), card]));
  const seenWith = new Map<PlannedCard, Set<string>>();
  for (const { side, card: number } of drafts) {
    if (!number) continue;
    let card = known.get(Number(number));
    if (!card) {
      card = { id: newId(), number, vehicleId: null };
      known.set(Number(number), card);
      seenWith.set(card, new Set());
    }
    side.cardId = card.id;
    if (side.vehicleId ?? side.plateNumber) seenWith.get(card)?.add(side.vehicleId ?? '');
  }
  for (const [card, [only, other]] of seenWith) card.vehicleId = (other === undefined && only) || null;
  return { byId: new Map([...known.values()].map((card) => [card.id, card])), made: [...seenWith.keys()] };
}

function totalsOf(taken: ChargeDraft[]): Pick<ChargeTotals, 'total' | 'billed' | 'startDate' | 'endDate'> {
  const sumOf = (name: 'total' | 'billed'): number =>
    fromThousandths(taken.reduce((sum, { side }) => sum + toThousandths(side[name]), 0));
  return { total: sumOf('total'), billed: sumOf('billed'), ...periodOf(taken) };
}

export function periodOf(drafts: ChargeDraft[]): Pick<ChargeTotals, 'startDate' | 'endDate'> {
  const days = [...new Set(drafts.map(({ day }) => day))].sort();
  return { startDate: days[0] ?? null, endDate: days.at(-1) ?? null };
}

/** Works out what the import would write, without a lock. */
export async function planCharges(
  reader: Reader,
  run: ImportRun,
  source: ChargePlan['source'],
  drafts: ChargeDraft[],
): Promise<ChargePlan> {
  const { createVehicles } = run.options;
  if (createVehicles) requireGrant(run, vehicles, 'create');
  const { duplicates, warnings } = await findDuplicates(reader, run, drafts);
  const finder = await findVehicles(reader, run, drafts);
  const { byId, made } = await findCards(reader, drafts);
  // No row can name an archived vehicle, so such a charge keeps its plate, by which it is given that vehicle.
  const retired = await findVehiclesByName(reader, { archived: true });
  const vehicleOf = ({ side: { vehicleId, plateNumber, cardId } }: ChargeDraft): string | null =>
    vehicleId ?? (plateNumber ? retired.get(matchKey(plateNumber)) : byId.get(cardId)?.vehicleId) ?? null;

  const isNew = (draft: ChargeDraft): boolean => !duplicates.has(draft);
  if (source === 'statement')
    for (const draft of await findEntered(reader, run, drafts.filter(isNew), vehicleOf))
      duplicates.set(draft, undefined);
  const taken = drafts.filter(isNew);
  const merges = await findMerges(reader, run, source, taken, vehicleOf);
  const merged = new Set(merges.map(({ draft }) => draft));
  const added = taken
    .filter((draft) => !merged.has(draft))
    .sort(
      (a, b) => Number(a.side.occurredAt > b.side.occurredAt) - Number(a.side.occurredAt < b.side.occurredAt),
    );
  const waiting = added.filter((draft) => !vehicleOf(draft));
  const newVehicles = createVehicles ? finder.missing : [];
  const rowsOf = groupBy(drafts, ({ side }) => side.vehicleId);
  for (const { id, values = {} } of newVehicles) {
    const fuels = (rowsOf.get(id) ?? []).map(({ side }) => ({ fuelType: side.fuelType ?? undefined }));
    Object.assign(values, kindOfAsset(fuels));
  }
  const usedCards = new Set(taken.map(({ side }) => side.cardId));
  const newCards = made.filter(({ id }) => usedCards.has(id));
  for (const draft of waiting) {
    const [value, field] = [draft.side.plateNumber, draft.plateNumber ? 'plateNumber' : 'vehicleId'];
    if (value) warnings.push([draft, { code: 'chargeWaits', field, params: { value } }]);
  }
  for (const { draft } of merges.filter(({ agrees }) => !agrees)) {
    const params = { number: draft.side.documentNumber ?? '' };
    warnings.push([draft, { code: 'mergedDiffers', field: 'total', params }]);
  }
  return {
    ...{ source, drafts, added, merges, duplicates, newVehicles, newCards, warnings },
    vehicleIds: new Set(drafts.flatMap((draft) => vehicleOf(draft) ?? [])),
    findings: {
      obstacle: await findPlanLimit(reader, newVehicles.length),
      newVehicles: finder.missingLabels,
      addedIds: [...newCards, ...newVehicles].map(({ id }) => id),
      charges: {
        ...totalsOf(taken),
        merged: merges.length,
        // A fee on the whole account has no vehicle to wait for.
        waiting: waiting.filter(({ side }) => side.kind === 'fuel' || side.plateNumber).length,
        newCards: newCards.length,
      },
    },
  };
}
