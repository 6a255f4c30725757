import type { Role } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { writableFields, type NamedField, type WriteMode } from '@/schema/fields';

/** The fields that the form works out for as long as nobody types in them. */
export const RECEIPT_FIELDS = ['fuelAmount', 'fuelCost', 'totalExpense', 'tax'];
/** Supplied by the scan, the outbox, the "save anyway" dialog and the form itself. */
const NOT_SHOWN = ['qrToken', 'queued', 'savedAt', 'overrideReason', 'workedOut', 'strict', 'custom'];
export const PHOTO_GROUP = { names: ['panelImage', 'billImage'], paired: true };
const KIND_GROUP = { names: ['kind'], paired: false };
/** The groups that are always open, from the top. A pair shares a line. */
export const OPEN_GROUPS = [
  KIND_GROUP,
  { names: ['mileage'], paired: false },
  { names: [...RECEIPT_FIELDS, 'fullTank', 'paymentType'], paired: true },
  PHOTO_GROUP,
  {
    names: ['station', 'receiptNumber', 'fuelGaugeInitial', 'fuelGaugeFinal', 'responsibleId'],
    paired: false,
  },
];
/** The same where photos are read, and so come before the fields that they fill. */
export const PHOTOS_FIRST = [...new Set([KIND_GROUP, PHOTO_GROUP, ...OPEN_GROUPS])];
const OPEN = OPEN_GROUPS.flatMap(({ names }) => names);
export const METER_FIELDS = ['oldMeterEnd', 'newMeterStart'];
/** The fields that an ordinary log does not need. */
export const DETAIL_FIELDS = ['occurredAt', 'missedFill', 'fuelType', 'dispenserImage', 'notes'];
export const READING_FIELDS = ['mileage', ...METER_FIELDS];
const FOLDED = [...DETAIL_FIELDS, ...METER_FIELDS];

export function isFolded(name: string | undefined): boolean {
  return FOLDED.some((folded) => folded === name);
}

/** Declared, and given no place of its own in the form. */
export function isUnplaced(name: string): boolean {
  return ![...OPEN, ...FOLDED, 'reason'].includes(name);
}

/** The fields that a role fills in, in the order in which they are shown and checked. */
export function logFields(role: Role, mode: WriteMode, custom: NamedField[] = []): NamedField[] {
  // A new log's vehicle is found before the form opens.
  const hidden = mode === 'create' ? [...NOT_SHOWN, 'vehicleId'] : NOT_SHOWN;
  const fields = [...writableFields(fuelLogs, role, mode), ...custom].filter(
    ([name]) => !hidden.includes(name),
  );
  const order = [...OPEN, ...fields.map(([name]) => name).filter(isUnplaced), ...FOLDED, 'reason'];
  return fields.sort(([one], [other]) => order.indexOf(one) - order.indexOf(other));
}
