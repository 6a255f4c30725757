import type { SelectQueryBuilder } from 'kysely';
import { readDocumentNumber } from '@/domain/matching/document-number';
import type { Bill, Fill } from '@/domain/matching/match';
import { wholeDay, type Purchase } from '@/domain/matching/rules';
import type { MatchRule } from '@/domain/matching/states';
import { isShown } from '@server/crud/hidden-rows';
import type { Caller, Reader } from '@server/crud/reader';
import type { StoredLog } from '@server/modules/fuel-logs/log-table';
import type { Bit, Tables } from '@server/platform/database/tables';

declare module '@server/platform/database/tables' {
  interface Tables {
    /** What bills call a vehicle by another name than its own, as someone has said. */
    namedPlates: { businessId: string; plateKey: string; vehicleId: string };
  }
  interface PrivateColumns {
    charges: {
      /** It named no vehicle, and so follows its card's. */
      hasCardsVehicle: Bit;
      /** The `matchKey` of its `plateNumber`. */
      plateKey: string | null;
      /** What people decided: see `Bill`. The list is JSON. */
      linkedLogId: string | null;
      unlinkedLogIds: string | null;
      acceptedFigures: string | null;
      /** What had paired it before its difference was accepted. */
      acceptedRule: MatchRule | null;
      /** The `Identity` of the statement's row that it came from. */
      sourceKey: string | null;
      sourceMarks: string | null;
      /** Its invoice's key, and its place among that invoice's lines. */
      invoiceKey: string | null;
      /** JSON: where it came from both, what each said. */
      sides: string | null;
    };
  }
}

export type StoredCharge = Tables['charges'];

/** What matching reads of a charge. */
export const BILL_COLUMNS = [
  ...(['id', 'vehicleId', 'kind', 'occurredAt', 'dateOnly', 'localDate', 'documentNumber'] as const),
  ...(['fuelType', 'fuelAmount', 'total', 'mileage', 'cardId', 'source'] as const),
  ...(['decision', 'linkedLogId', 'unlinkedLogIds', 'acceptedFigures'] as const),
] as const;

/** What matching reads of a log. */
export const FILL_COLUMNS = [
  ...(['id', 'vehicleId', 'occurredAt', 'localDate', 'receiptNumber', 'voided'] as const),
  ...(['fuelType', 'fuelAmount', 'totalExpense', 'mileage', 'paymentType'] as const),
] as const;

export type BillRow = Pick<StoredCharge, (typeof BILL_COLUMNS)[number]>;
export type FillRow = Pick<StoredLog, (typeof FILL_COLUMNS)[number]>;

/** An import's own steps see its hidden rows. Matching never may, even inside one of those. */
export function notHidden(caller: Caller, table: string): ReturnType<typeof isShown> {
  return isShown({ ...caller, actor: { ...caller.actor, stagedImport: undefined } }, table);
}

/** Whatever the actor may see: a match never depends on who asks. */
export function allCharges(reader: Reader): SelectQueryBuilder<Tables, 'charges', object> {
  return reader.db
    .selectFrom('charges')
    .where('charges.businessId', '=', reader.actor.business.id)
    .where(notHidden(reader, 'charges'));
}

/** Void ones too, which may still have a charge to let go of. */
export function allFills(reader: Reader): SelectQueryBuilder<Tables, 'fuelLogs', object> {
  return reader.db
    .selectFrom('fuelLogs')
    .where('fuelLogs.businessId', '=', reader.actor.business.id)
    .where('fuelLogs.kind', '=', 'fill')
    .where(notHidden(reader, 'fuelLogs'));
}

export function toFill(log: FillRow): Fill {
  return {
    id: log.id,
    vehicleId: log.vehicleId,
    from: log.occurredAt,
    to: log.occurredAt,
    localDate: log.localDate,
    number: readDocumentNumber(log.receiptNumber),
    fuelType: log.fuelType,
    amount: log.fuelAmount,
    total: log.totalExpense,
    mileage: log.mileage,
    paymentType: log.paymentType,
  };
}

export function isCardsCharge({ cardId, source }: Pick<BillRow, 'cardId' | 'source'>): boolean {
  return cardId !== null || source === 'statement' || source === 'both';
}

export function unlinkedFrom({ unlinkedLogIds }: Pick<BillRow, 'unlinkedLogIds'>): string[] {
  return unlinkedLogIds ? (JSON.parse(unlinkedLogIds) as string[]) : [];
}

/** Reads charges for the matcher. Finding where a day begins is slow, so it remembers each. */
export function billReader({ actor }: Caller): (charge: BillRow) => Bill {
  const days = new Map<string, Pick<Purchase, 'from' | 'to'>>();
  const timesOf = ({ dateOnly, localDate, occurredAt }: BillRow): Pick<Purchase, 'from' | 'to'> => {
    if (!dateOnly) return { from: occurredAt, to: occurredAt };
    const day = days.get(localDate) ?? wholeDay(localDate, actor.business.timeZone);
    days.set(localDate, day);
    return day;
  };
  return (charge) => {
    const { from, to } = timesOf(charge);
    return {
      id: charge.id,
      vehicleId: charge.vehicleId,
      from,
      to,
      localDate: charge.localDate,
      number: readDocumentNumber(charge.documentNumber),
      fuelType: charge.fuelType,
      amount: charge.fuelAmount,
      total: charge.total,
      mileage: charge.mileage,
      kind: charge.kind,
      byCard: isCardsCharge(charge),
      isSettled: charge.decision === 'settled',
      linkedLogId: charge.linkedLogId,
      unlinkedLogIds: unlinkedFrom(charge),
      acceptedFigures: charge.acceptedFigures,
    };
  };
}
