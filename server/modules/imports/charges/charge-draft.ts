import type { Identity } from '@/domain/import/charge-identity';
import { BLANK_SIDE, type Side } from '@/domain/import/charge-merging';
import { LIMITS } from '@/domain/limits';
import { fromThousandths, toThousandths } from '@/domain/units';
import { charges } from '@/resources/charges';
import { fieldNamed } from '@/schema/fields';
import { parseInput } from '@/schema/parse-input';
import type { Values } from '@/schema/row';
import type { Outcome } from '@/schema/validate';
import type { ImportRun } from '@server/crud/import/import-run';
import { looseSpelling } from '@server/crud/import/label-index';
import type { StationText } from '@server/modules/stations/find-stations';

declare module '@server/platform/database/tables' {
  interface PrivateColumns {
    cards: { /** Only until the import that adds it is shown. */ importId: string | null };
  }
  interface Tables {
    /** A later statement that lists a charge again, and takes it over if the first is undone. */
    chargeListings: { businessId: string; chargeId: string; importId: string };
  }
}

/** A statement's row or an invoice's line that has passed every check that it can by itself. */
export interface ChargeDraft {
  /** Its references are still empty. The plan fills in the vehicle and the card, and storing it the rest. */
  side: Side;
  day: string;
  identity: Identity | { invoiceKey: string };
  /** What the file calls its vehicle. */
  plateNumber?: string;
  vehicleNumber?: string;
  /** The last digits. */
  card?: string;
  station?: StationText;
  /** It is from our own export, and so may be any stored charge. */
  isOwn?: boolean;
  /** The statement says what is billed. Otherwise that is only taken to be the total. */
  statesBilled?: boolean;
  /** The invoice's file, which all its lines share. */
  xml?: Uint8Array;
}

/** Ecuador's invoices give a plate of three digits a leading zero, so PBA-123 and PBA0123 are one. */
export function plateSpelling(plate: string): string {
  return looseSpelling(plate).replace(/^([a-z]{3})0(\d{3})$/, '$1$2');
}

const ENTERED = [
  ...(['occurredAt', 'dateOnly', 'kind', 'fuelType', 'fuelAmount', 'total', 'billed', 'tax'] as const),
  ...(['plateNumber', 'documentNumber', 'mileage', 'description'] as const),
];

const narrowed = {
  ...charges,
  fields: Object.fromEntries(ENTERED.map((name) => [name, charges.fields[name]])),
};

/** Checks what a file says of a charge, as a typed one is checked. A text that is too long is cut, and is no error. */
export function checkSide({ actor, services }: ImportRun, given: Values): Outcome<Side> {
  const input: Values = {};
  for (const name of ENTERED) {
    const [value, field] = [given[name], fieldNamed(charges, name)];
    if (value === undefined || value === '') continue;
    if (field.kind === 'quantity') input[name] = fromThousandths(toThousandths(value as number));
    else
      input[name] =
        field.kind === 'text'
          ? (value as string).slice(0, field.max ?? LIMITS.noteLength).replace(/\p{Cs}/gu, '')
          : value;
  }
  const parsed = parseInput(narrowed, input, { role: actor.role, imported: true });
  if (parsed.problem) return parsed;
  const side: Side = { ...BLANK_SIDE, ...parsed.value };
  const problem = charges.check?.(parsed.value, { viewer: actor, now: services.now() });
  return problem ? { problem } : { value: side };
}
