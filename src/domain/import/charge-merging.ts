import { groupBy } from '@/domain/group-by';
import type { FuelType } from '@/domain/fuel/fuel-types';
import { pairAlike, pairWithin } from '@/domain/matching/pair';
import { byNumber, figuresAgree, isSameProduct, NUMBER_REACH, type Purchase } from '@/domain/matching/rules';
import type { CHARGE_KINDS } from '@/domain/matching/states';

/* One purchase often arrives twice, as a statement's row and as an invoice's line. They become one charge. */

/** What one file says of a purchase, as the API spells a charge. A vehicle that is only its card's is left out. */
export interface Side {
  occurredAt: string;
  dateOnly: boolean;
  kind: (typeof CHARGE_KINDS)[number];
  vehicleId: string | null;
  plateNumber: string | null;
  cardId: string | null;
  stationId: string | null;
  fuelType: FuelType | null;
  fuelAmount: number | null;
  total: number;
  billed: number;
  tax: number | null;
  documentNumber: string | null;
  mileage: number | null;
  description: string | null;
  invoiceFile: string | null;
}

export type SideName = 'statement' | 'invoice';

export interface Sides extends Record<SideName, Side> {
  /** The row's total is that of all the invoice's lines, and not only this one's. */
  isWholeInvoice?: boolean;
}

/** What a file that says nothing else of a purchase leaves it with. */
export const BLANK_SIDE: Side = {
  occurredAt: '',
  dateOnly: false,
  kind: 'fuel',
  vehicleId: null,
  plateNumber: null,
  cardId: null,
  stationId: null,
  fuelType: null,
  fuelAmount: null,
  total: 0,
  billed: 0,
  tax: null,
  documentNumber: null,
  mileage: null,
  description: null,
  invoiceFile: null,
};

export const SIDE_FIELDS = Object.keys(BLANK_SIDE) as (keyof Side)[];

/** The statement knows when, on which card and what is owed. The invoice knows the tax, the seller and the number. */
export function mergeSides({ statement, invoice, isWholeInvoice }: Sides): Side {
  const vehicleId = statement.vehicleId ?? invoice.vehicleId;
  return {
    ...statement,
    vehicleId,
    plateNumber: vehicleId ? null : (statement.plateNumber ?? invoice.plateNumber),
    stationId: invoice.stationId ?? statement.stationId,
    fuelType: invoice.fuelType ?? statement.fuelType,
    fuelAmount: isWholeInvoice ? invoice.fuelAmount : (statement.fuelAmount ?? invoice.fuelAmount),
    total: (isWholeInvoice ? invoice : statement).total,
    tax: invoice.tax ?? statement.tax,
    documentNumber: invoice.documentNumber ?? statement.documentNumber,
    description: statement.description ?? invoice.description,
    invoiceFile: invoice.invoiceFile ?? statement.invoiceFile,
  };
}

/** A merged charge without one of its sides. What a person has changed since stays as they left it. */
export function leaveOnly(kept: SideName, sides: Sides, current: Side): Side {
  const merged = mergeSides(sides);
  const values = SIDE_FIELDS.map((name) => [
    name,
    (current[name] === merged[name] ? sides[kept] : current)[name],
  ]);
  return Object.fromEntries(values) as Side;
}

/** `vehicleId` is the vehicle's id, its card's, or else its plate. */
export interface Mergeable extends Purchase {
  kind: Side['kind'];
  day: string;
  /** The file named a vehicle that the business has. */
  isVehicleKnown: boolean;
}

const PARTS_OF_A_WHOLE_NUMBER = 3;

/** A ticket may be numbered apart from its invoice. But 001-002-000000107 and 001-002-000000108 are two sales. */
function mayBeOneSale({ number: first }: Purchase, { number: second }: Purchase): boolean {
  const areWhole = [first, second].every((number) => number?.parts.length === PARTS_OF_A_WHOLE_NUMBER);
  return (
    !areWhole ||
    first?.parts.slice(0, -1).join() !== second?.parts.slice(0, -1).join() ||
    first?.key === second?.key
  );
}

function mayBeOneVehicle(first: Mergeable, second: Mergeable): boolean {
  return !first.isVehicleKnown || !second.isVehicleKnown;
}

/** Of different vehicles, or of none, as far as the files say: by number, or by day and total where only one fits. */
function pairUnsure<Line extends Mergeable, Row extends Mergeable>(
  lines: Line[],
  rows: Row[],
): [Line, Row][] {
  const numbered = pairWithin(
    lines,
    rows,
    ({ number }) => number?.key,
    NUMBER_REACH,
    (line, row) => (mayBeOneVehicle(line, row) && figuresAgree(line, row) ? byNumber(line, row) : undefined),
  );
  const taken = new Set<Mergeable>(numbered.flat());
  const byDayAndTotal = <Item extends Mergeable>(items: Item[]): Map<string, Item[]> =>
    groupBy(
      items.filter((item) => !taken.has(item)),
      ({ day, total }) => `${day} ${total}`,
    );
  const sameRows = byDayAndTotal(rows);
  const alone = [...byDayAndTotal(lines)].flatMap(([key, [line, otherLine]]): [Line, Row][] => {
    const [row, otherRow] = sameRows.get(key) ?? [];
    if (
      !line ||
      !row ||
      otherLine ||
      otherRow ||
      (line.vehicleId && row.vehicleId && !line.isVehicleKnown && !row.isVehicleKnown)
    )
      return [];
    return mayBeOneVehicle(line, row) &&
      mayBeOneSale(line, row) &&
      figuresAgree(line, row) &&
      isSameProduct(line, row)
      ? [[line, row]]
      : [];
  });
  return numbered.concat(alone);
}

/** The invoices' lines and the statements' rows that are one purchase, one to one. */
export function pairSides<Line extends Mergeable, Row extends Mergeable>(
  lines: readonly Line[],
  rows: readonly Row[],
): [Line, Row][] {
  const rowsByKind = groupBy(rows, ({ kind }) => kind);
  return [...groupBy(lines, ({ kind }) => kind)].flatMap(([kind, own]) => {
    const theirs = rowsByKind.get(kind) ?? [];
    // One number may cover a wash and a can of oil, which only their figures tell apart.
    const sure = pairAlike(own, theirs, mayBeOneSale).filter(
      ([line, row]) => kind === 'fuel' || figuresAgree(line, row),
    );
    const taken = new Set<Mergeable>(sure.flat());
    const isLeft = (item: Mergeable): boolean => !taken.has(item);
    return sure.concat(pairUnsure(own.filter(isLeft), theirs.filter(isLeft)));
  });
}
