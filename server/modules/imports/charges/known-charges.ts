import { MINUTE } from '@/domain/calendar';
import { findListedAgain, rowIdentity, type Identity } from '@/domain/import/charge-identity';
import { pairSides, type Mergeable } from '@/domain/import/charge-merging';
import { readDocumentNumber } from '@/domain/matching/document-number';
import { groupBy } from '@/domain/group-by';
import { figuresAgree, LONGEST_REACH } from '@/domain/matching/rules';
import type { Problem } from '@/domain/problem';
import { fromThousandths, toThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import type { ImportRun } from '@server/crud/import/import-run';
import type { Reader } from '@server/crud/reader';
import { allCharges, BILL_COLUMNS, billReader, type BillRow } from '@server/modules/matching/charge-table';
import { chunksOf } from '@server/platform/database/chunks';
import { bit } from '@server/platform/database/tables';
import { plateSpelling, type ChargeDraft } from './charge-draft';

/* What the business has already of a file's charges: from the same kind of file, or from the other. */

const KEYS_IN_A_QUERY = 2000;
const CHARGES_IN_A_QUERY = 5000;

/** A draft, and the stored charge that is its other side. */
export interface Merge {
  draft: ChargeDraft;
  chargeId: string;
  /** Two with one number are one purchase even where their figures differ. */
  agrees: boolean;
}

interface Duplicates {
  /** By draft, the charge that an earlier file brought for it. */
  duplicates: Map<ChargeDraft, string | undefined>;
  warnings: [ChargeDraft, Problem][];
}

type Listed = Identity & { draft: ChargeDraft };
type Known = Identity & { id: string; billed: number };

/** Warns of the rows that come again with another `billed`. Rows that are otherwise alike may have paired crosswise. */
function findRebilled(pairs: Map<Listed, Known>): Duplicates['warnings'] {
  const differing = [...pairs].filter(
    ([{ draft }, { billed }]) => draft.statesBilled && toThousandths(draft.side.billed) !== billed,
  );
  const keyOf = ({ sourceKey, sourceMarks }: Listed, billed: number): string =>
    `${sourceKey} ${sourceMarks} ${billed}`;
  const stored = groupBy(differing, ([row, { billed }]) => keyOf(row, billed));
  return differing
    .filter(([row]) => !stored.get(keyOf(row, toThousandths(row.draft.side.billed)))?.pop())
    .map(([{ draft }, { billed }]) => [
      draft,
      { code: 'billedOtherwise', field: 'billed', params: { billed: fromThousandths(billed) } },
    ]);
}

export async function findDuplicates(
  reader: Reader,
  run: ImportRun,
  drafts: ChargeDraft[],
): Promise<Duplicates> {
  const duplicates: Duplicates['duplicates'] = new Map();
  const warnings: Duplicates['warnings'] = [];
  const rows: Listed[] = [];
  const lines = new Map<string | null, ChargeDraft>();
  for (const draft of drafts) {
    const { identity } = draft;
    if ('sourceKey' in identity) rows.push({ ...identity, draft });
    else if (lines.has(identity.invoiceKey)) duplicates.set(draft, undefined);
    else lines.set(identity.invoiceKey, draft);
  }

  for (const keys of chunksOf([...lines.keys()], KEYS_IN_A_QUERY)) {
    const found = await allCharges(reader)
      .select(['id', 'invoiceKey'])
      .where('invoiceKey', 'in', keys)
      .execute();
    for (const { id, invoiceKey } of found) duplicates.set(lines.get(invoiceKey) as ChargeDraft, id);
    await run.advance('checking', drafts.length, drafts.length);
  }

  const byKey = groupBy(rows, ({ sourceKey }) => sourceKey);
  for (const keys of chunksOf([...byKey.keys()], KEYS_IN_A_QUERY)) {
    const found = await allCharges(reader)
      .select(['id', 'sourceKey', 'sourceMarks', 'billed'])
      .where('sourceKey', 'in', keys)
      .$castTo<Known>()
      .execute();
    const own = keys.flatMap((key) => byKey.get(key) ?? []);
    const pairs = findListedAgain(own, found);
    for (const [{ draft }, { id }] of pairs) duplicates.set(draft, id);
    for (const warning of findRebilled(pairs)) warnings.push(warning);
    await run.advance('checking', drafts.length, drafts.length);
  }
  return { duplicates, warnings };
}

type Candidate = BillRow & {
  plateNumber: string | null;
  hasCardsVehicle: number;
  invoiceKey?: string | null;
};

/** The charges near the drafts in time that came from one of these sources. */
async function loadNear(
  reader: Reader,
  run: ImportRun,
  sources: readonly Candidate['source'][],
  drafts: ChargeDraft[],
): Promise<Candidate[]> {
  if (drafts.length === 0) return [];
  const times = drafts.map(({ side }) => Date.parse(side.occurredAt));
  const near = allCharges(reader)
    .select([...BILL_COLUMNS, 'plateNumber', 'hasCardsVehicle', 'invoiceKey'])
    .where('source', 'in', sources)
    .where('archived', '=', 0)
    .where('occurredAt', '<=', times.reduce((a, b) => Math.max(a, b)) + LONGEST_REACH)
    .orderBy('occurredAt')
    .orderBy('id')
    .limit(CHARGES_IN_A_QUERY);
  const found: Candidate[] = [];
  let last = { occurredAt: times.reduce((a, b) => Math.min(a, b)) - LONGEST_REACH, id: '' };
  for (;;) {
    const { occurredAt, id } = last;
    const batch = await near
      .where('occurredAt', '>=', occurredAt)
      .where((where) => where.or([where('occurredAt', '>', occurredAt), where('id', '>', id)]))
      .execute();
    found.push(...batch);
    if (batch.length < CHARGES_IN_A_QUERY) return found;
    last = batch.at(-1) ?? last;
    await run.advance('checking', drafts.length, drafts.length);
  }
}

function thousandthsOf(value: number | null): number | null {
  return value === null ? null : toThousandths(value);
}

function asStored({ side, day }: ChargeDraft, index: number, vehicleId: string | null): Candidate {
  return {
    ...side,
    id: String(index).padStart(9, '0'),
    vehicleId,
    hasCardsVehicle: bit(side.vehicleId === null),
    occurredAt: Date.parse(side.occurredAt),
    dateOnly: bit(side.dateOnly),
    localDate: day,
    total: toThousandths(side.total),
    fuelAmount: thousandthsOf(side.fuelAmount),
    mileage: thousandthsOf(side.mileage),
    source: 'entry',
    decision: null,
    linkedLogId: null,
    unlinkedLogIds: null,
    acceptedFigures: null,
  };
}

function identityNow(charge: Candidate): Identity {
  const { localDate, total, cardId, vehicleId, plateNumber, dateOnly, occurredAt, fuelAmount } = charge;
  return rowIdentity(localDate, total, {
    card: cardId,
    vehicle: vehicleId ?? plateSpelling(plateNumber ?? ''),
    minute: dateOnly ? null : String(Math.floor(occurredAt / MINUTE)),
    amount: fuelAmount === null ? null : String(Math.round(fuelAmount / 100)),
    transaction: null,
    document: readDocumentNumber(charge.documentNumber)?.key ?? null,
  });
}

/** The rows that someone has typed already. Those of our own export may also be any other charge, as it reads now. */
export async function findEntered(
  reader: Reader,
  run: ImportRun,
  drafts: ChargeDraft[],
  vehicleOf: (draft: ChargeDraft) => string | null,
): Promise<ChargeDraft[]> {
  const sources = drafts[0]?.isOwn ? charges.fields.source.options : (['entry'] as const);
  const stored = await loadNear(reader, run, sources, drafts);
  if (stored.length === 0) return [];
  const rows: Listed[] = [];
  for (const [index, draft] of drafts.entries()) {
    rows.push({ ...identityNow(asStored(draft, index, vehicleOf(draft))), draft });
    await run.advance('checking', drafts.length, drafts.length);
  }
  return [...findListedAgain(rows, stored.map(identityNow)).keys()].map(({ draft }) => draft);
}

/** The drafts that are the other side of a stored charge. It does not matter which of the two came first. */
export async function findMerges(
  reader: Reader,
  run: ImportRun,
  source: 'statement' | 'invoice',
  drafts: ChargeDraft[],
  vehicleOf: (draft: ChargeDraft) => string | null,
): Promise<Merge[]> {
  // A typed charge stands in for a statement's row.
  const stored =
    source === 'invoice'
      ? (await loadNear(reader, run, ['statement', 'entry'], drafts)).filter(({ invoiceKey }) => !invoiceKey)
      : await loadNear(reader, run, ['invoice'], drafts);
  if (stored.length === 0) return [];
  const toBill = billReader(reader);
  const compared = async (all: Candidate[]): Promise<Mergeable[]> => {
    const purchases: Mergeable[] = [];
    for (const charge of all) {
      const { vehicleId, plateNumber, hasCardsVehicle, localDate: day } = charge;
      purchases.push({
        ...toBill(charge),
        day,
        vehicleId: vehicleId ?? (plateNumber && `plate ${plateSpelling(plateNumber)}`),
        isVehicleKnown: vehicleId !== null && !hasCardsVehicle,
      });
      await run.advance('checking', drafts.length, drafts.length);
    }
    return purchases;
  };
  const own = await compared(drafts.map((draft, index) => asStored(draft, index, vehicleOf(draft))));
  const theirs = await compared(stored);
  const pairs = source === 'invoice' ? pairSides(own, theirs) : pairSides(theirs, own);
  return pairs.map(([line, row]) => {
    const [draft, charge] = source === 'invoice' ? [line, row] : [row, line];
    return {
      draft: drafts[Number(draft.id)] as ChargeDraft,
      chargeId: charge.id,
      agrees: figuresAgree(line, row),
    };
  });
}
