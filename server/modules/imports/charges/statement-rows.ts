import { DAY } from '@/domain/calendar';
import { FUEL_TYPES, type FuelType } from '@/domain/fuel/fuel-types';
import { taxOf } from '@/domain/fuel/receipt';
import { asIdentifier, isRoundedAway, lastDigits } from '@/domain/import/card-secrets';
import { isPlaceholder } from '@/domain/import/cell';
import { NOON } from '@/domain/import/cell-reader';
import { rowIdentity } from '@/domain/import/charge-identity';
import type { Side } from '@/domain/import/charge-merging';
import {
  kindByFigures,
  meansPayment,
  meansRefund,
  productNamed,
  type Product,
} from '@/domain/import/charge-words';
import { readWrittenDate } from '@/domain/import/dates';
import { isNoPlate } from '@/domain/import/fuel-words';
import { convertMeasure, isLiquid } from '@/domain/import/measures';
import { wallClock } from '@/domain/import/wall-clock';
import { wordKey } from '@/domain/import/words';
import { CHARGE_KINDS } from '@/domain/matching/states';
import type { Problem } from '@/domain/problem';
import { fromThousandths, toThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import type { ImportRun } from '@server/crud/import/import-run';
import { looseSpelling } from '@server/crud/import/label-index';
import type { Table, TableRow } from '@server/crud/import/table';
import { recordReader } from '@server/crud/import/records';
import { optionWords } from '@server/crud/import/sheet-format';
import { positionOf } from '@server/modules/imports/fuel-records';
import { derivedTaxRate } from '@server/modules/imports/tax-offer';
import { checkSide, plateSpelling, type ChargeDraft } from './charge-draft';

type Texts = 'plateNumber' | 'vehicleId' | 'cardId' | 'stationId' | 'description' | 'fuelType' | 'kind';
type Figures = 'fuelAmount' | 'fuelCost' | 'total' | 'billed' | 'credit' | 'subtotal' | 'tax' | 'mileage';

/** A row's cells by target, in the business's units. */
type Written = Partial<
  Record<Texts | 'occurredAt' | 'documentNumber' | 'transactionId' | 'volumeUnit', string> &
    Record<Figures, number> & { timeOfDay: unknown; dateOnly: boolean }
>;

/** A row that has no errors has a draft, unless it is a payment. */
export interface ReadRow {
  draft?: ChargeDraft;
  /** It pays an earlier bill, and so is neither a charge nor a refund. */
  isPayment?: boolean;
  /** As far as they could be read, with labels for references. */
  values: Record<string, unknown>;
  errors: Problem[];
  warnings: Problem[];
}

const OWN_KINDS = optionWords(charges, 'kind', CHARGE_KINDS);
const OWN_FUELS = optionWords(charges, 'fuelType', FUEL_TYPES);
const LONGEST_MARK = 60;

/** A file repeats its few products, plates and cards thousands of times. */
function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (!results.has(text)) results.set(text, work(text));
    return results.get(text) as Result;
  };
}

function totalOf({
  total,
  billed,
  credit,
  subtotal,
  tax,
  fuelAmount,
  fuelCost,
}: Written): number | undefined {
  if (credit && !total) return -Math.abs(credit);
  const withTax = subtotal === undefined || tax === undefined ? undefined : subtotal + tax;
  const worked = fuelAmount && fuelCost ? Math.round(fuelAmount * fuelCost * 100) / 100 : undefined;
  return total ?? withTax ?? billed ?? worked;
}

function productOf(key: string): Product & { isRefund: boolean } {
  const [kind = '', fuelType = '', description = ''] = key.split('\0');
  const named = productNamed([description, fuelType, kind].filter(Boolean));
  const own = OWN_KINDS.get(wordKey(kind)) as Side['kind'] | undefined;
  // A provider that types every purchase as "Fuel" still describes a wash as a wash.
  const isOwn = own === 'fee' || own === 'other' || (own === 'fuel' && !named.kind);
  return {
    kind: isOwn ? own : named.kind,
    fuelType: (OWN_FUELS.get(wordKey(fuelType)) as FuelType | undefined) ?? named.fuelType,
    isRefund: own === 'refund' || meansRefund(kind),
  };
}

/** Makes the function that gives a row's kind, product and figures. */
function purchaseReader(run: ImportRun, table: Table): (written: Written, isPiece: boolean) => Partial<Side> {
  const { business } = run.actor;
  const productFor = remembering(productOf);
  const amountAt = positionOf(table, 'fuelAmount');
  const rate = derivedTaxRate(run, table);
  const { volumeUnit } = table.byColumn[amountAt] ?? {};
  const converted = isLiquid(volumeUnit) ? convertMeasure(1, 'volume', { volumeUnit }, business) : 1;

  return (written, isPiece) => {
    const product = productFor([written.kind, written.fuelType, written.description].join('\0'));
    const paid = totalOf(written);
    if (paid === undefined) return {};
    const owed = written.billed ?? paid;
    const isRefund = product.isRefund || paid < 0 || (paid === 0 && owed < 0);
    const sold =
      product.kind ??
      (isPiece
        ? 'other'
        : kindByFigures(
            paid,
            owed,
            amountAt < 0 ? null : written.fuelAmount && Math.abs(written.fuelAmount),
          ));
    const signed = (value: number): number => (isRefund ? -Math.abs(value) + 0 : value);
    // A column headed "Litres" holds a van's kWh too.
    const isLiquidFuel = product.fuelType !== 'electric' && product.fuelType !== 'cng';
    const amount = Math.abs(written.fuelAmount ?? 0) / (isLiquidFuel || written.volumeUnit ? 1 : converted);
    const tax = rate
      ? fromThousandths(taxOf(toThousandths(Math.abs(paid)), toThousandths(rate)))
      : written.tax;
    return {
      kind: isRefund ? 'refund' : sold,
      fuelType: sold === 'fuel' ? product.fuelType : undefined,
      fuelAmount: sold === 'fuel' && !isPiece && amount > 0 ? signed(amount) : undefined,
      total: signed(paid),
      billed: paid < 0 ? owed : signed(owed),
      tax: tax && signed(tax),
    };
  };
}

function paymentTest(): (written: Written) => boolean {
  const verdictOn = remembering((key) => meansPayment(key.split('\0')));
  return (written) => {
    const { kind, fuelType, description, stationId, fuelAmount = 0 } = written;
    // Providers give a payment no quantity, or one piece.
    if (fuelAmount !== 0 && Math.abs(fuelAmount) !== 1) return false;
    const verdict = verdictOn([kind, fuelType, description, stationId].join('\0'));
    return verdict === 'surely' || (verdict === 'perhaps' && (totalOf(written) ?? 0) < 0);
  };
}

/** A number as it is compared, where the row has one that a spreadsheet has not ruined. */
function numberMark(text: string): string | null {
  return /[1-9]/.test(text) && !isRoundedAway(text) ? looseSpelling(text.slice(0, LONGEST_MARK)) : null;
}

/** Makes the function that reads and checks a statement's row. */
export function statementReader(run: ImportRun, table: Table): (row: TableRow) => ReadRow {
  const read = recordReader(table, run.actor.business);
  const purchaseOf = purchaseReader(run, table);
  const isPayment = paymentTest();
  const clock = wallClock(run.actor.business.timeZone);
  const [dateAt, unitAt] = [positionOf(table, 'occurredAt'), positionOf(table, 'volumeUnit')];
  const hasTimes = table.columns[dateAt]?.survey.hasTimes;
  const isOwn = table.sheet.start.layout.id === 'own';
  const hasCards = positionOf(table, 'cardId') >= 0;
  const hasVehicles = positionOf(table, 'plateNumber') >= 0 || positionOf(table, 'vehicleId') >= 0;
  const [cardOf, spell] = [remembering(lastDigits), remembering(plateSpelling)];
  const nameOf = remembering((text) => (isNoPlate(text) || /^zzz-?9999$/i.test(text) ? undefined : text));

  return (row) => {
    const record = read(row);
    const written = record.values as Written;
    // Our own sheet lists charges only, whatever someone has called them.
    if (!isOwn && isPayment(written)) return { isPayment: true, values: {}, errors: [], warnings: [] };
    const { errors } = record;
    // A unit that is none of volume, such as "EA", counts pieces.
    const warnings = record.warnings.filter(({ field }) => field !== 'volumeUnit');
    const isPiece = unitAt >= 0 && !written.volumeUnit && !isPlaceholder(row.cells[unitAt]);
    const vehicleNumber = nameOf(written.vehicleId ?? '');
    // In our own sheet, a plate beside a vehicle is only what the bill had called it.
    const billedAs = isOwn && vehicleNumber ? written.plateNumber : undefined;
    const plateNumber = billedAs ? undefined : nameOf(written.plateNumber ?? '');
    const card = cardOf(written.cardId ?? '') || undefined;
    if (isRoundedAway(written.cardId ?? '')) warnings.push({ code: 'cardRoundedAway', field: 'cardId' });

    const reading = written.occurredAt ? clock.readingAt(Date.parse(written.occurredAt)) : undefined;
    const dateOnly =
      written.dateOnly ??
      (reading !== undefined &&
        reading % DAY === NOON &&
        written.timeOfDay === undefined &&
        !(hasTimes && readWrittenDate(row.cells[dateAt] ?? '')?.time !== undefined));
    const number = asIdentifier(written.documentNumber ?? '');
    const values = {
      occurredAt: written.occurredAt,
      dateOnly,
      vehicleId: plateNumber ?? vehicleNumber,
      plateNumber: billedAs,
      cardId: card,
      stationId: written.stationId,
      ...purchaseOf(written, isPiece),
      documentNumber: /^0*$/.test(number) || isRoundedAway(number) ? undefined : number,
      // Programs write 0 for no reading.
      mileage: written.mileage && written.mileage > 0 && written.mileage < 1e8 ? written.mileage : undefined,
      description: written.description ?? written.fuelType,
    };
    const checked = errors.length === 0 ? checkSide(run, values) : undefined;
    if (checked?.problem) errors.push(checked.problem);
    const side = checked && !checked.problem ? checked.value : undefined;
    if (!side || reading === undefined) return { values, errors, warnings };

    const when = new Date(reading).toISOString();
    const day = when.slice(0, 10);
    const identity = rowIdentity(day, toThousandths(side.total), {
      card: hasCards ? (card ? String(Number(card)) : '') : null,
      vehicle: hasVehicles ? spell((values.vehicleId ?? '').slice(0, LONGEST_MARK)) : null,
      minute: dateOnly ? null : when.slice(11, 16),
      amount: side.fuelAmount?.toFixed(1) ?? null,
      transaction: numberMark(asIdentifier(written.transactionId ?? '')),
      document: numberMark(number),
    });
    const draft = {
      side,
      day,
      identity,
      plateNumber,
      vehicleNumber,
      card,
      station: { name: written.stationId },
      isOwn,
      statesBilled: written.billed !== undefined,
    };
    return { draft, values, errors, warnings };
  };
}
