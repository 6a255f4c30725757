import { DAY } from '@/domain/calendar';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { LIMITS } from '@/domain/limits';
import { CHARGE_KINDS, CHARGE_STATES, DECISIONS, MATCH_RULES } from '@/domain/matching/states';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

const signed = { min: -LIMITS.quantity } as const;
const derived = { source: 'derived', optional: true } as const;
const ownFleets = scope.through('fleetId');

/** A bill may be dated by a clock in another zone. */
const LEEWAY = 2 * DAY;

/** What the business was billed: a statement's row or an invoice's line. It never enters the fuel totals. */
export const charges = defineResource({
  name: 'charges',
  path: 'charge',
  title: ['occurredAt'],
  fields: {
    occurredAt: field.instant(),
    /** It came with no time, so it stands for its whole day. */
    dateOnly: field.boolean({ default: false }),
    kind: field.choice(CHARGE_KINDS, { default: 'fuel' }),
    /** Left out, it is the card's, unless there is a `plateNumber`. */
    vehicleId: field.reference('vehicles', { optional: true }),
    /** What the bill calls a vehicle that the business does not know. */
    plateNumber: field.text({ optional: true, max: 60 }),
    cardId: field.reference('cards', { optional: true }),
    stationId: field.reference('stations', { optional: true }),
    fuelType: field.choice(FUEL_TYPES, { optional: true }),
    fuelAmount: field.quantity('volume', {
      optional: true,
      summed: true,
      min: -100_000,
      max: 100_000,
      unitFrom: ['fuelType'],
    }),
    /** At the pump, with tax. */
    total: field.quantity('money', signed),
    /** What is owed, after discounts, exemptions and fees. Left out, it is the total. */
    billed: field.quantity('money', { ...signed, serverDefault: true }),
    tax: field.quantity('money', { ...signed, optional: true }),
    documentNumber: field.text({ optional: true, max: 60 }),
    mileage: field.quantity('distance', { optional: true }),
    description: field.text({ optional: true, multiline: true }),
    invoiceFile: field.file({ optional: true }),

    /** Its log's fleet, or else its vehicle's when it arrived. */
    fleetId: field.reference('fleets', derived),
    localDate: field.date({ source: 'derived' }),
    source: field.choice(['entry', 'statement', 'invoice', 'both'], { source: 'derived' }),
    importId: field.text(derived),
    /** Where a statement's row and an invoice's line are one charge, `importId` is the statement's. */
    invoiceImportId: field.text({ ...derived, exported: false }),
    outsideHours: field.boolean({ source: 'derived' }),

    state: field.choice(CHARGE_STATES, { source: 'derived' }),
    /** Not a reference: undoing an import of logs takes them away, and the charge is matched again. */
    logId: field.text(derived),
    matchedBy: field.choice(MATCH_RULES, derived),
    /** The log's total less this one's. */
    difference: field.quantity('money', { ...signed, ...derived }),
    /** The money in doubt: all of an unlogged charge, and the size of a difference. */
    moneyAtStake: field.quantity('money', { source: 'derived', exported: false }),
    decision: field.choice(DECISIONS, derived),
    decisionReason: field.text({ ...derived, multiline: true }),
  },
  access: {
    admin: { ...manage(scope.business), settle: scope.business },
    supervisor: { read: ownFleets, history: ownFleets, settle: ownFleets },
    accountant: { read: scope.business, history: scope.business },
  },
  check: ({ occurredAt, kind, total }, { now }) => {
    if (Date.parse(occurredAt ?? '') > now + LEEWAY) return { code: 'timeAhead', field: 'occurredAt' };
    if (kind === 'refund' && (total ?? 0) > 0) return { code: 'refundIsNegative', field: 'total' };
    return kind === 'fuel' && (total ?? 0) < 0
      ? { code: 'onlyRefundsAreNegative', field: 'total' }
      : undefined;
  },
  page: { module: 'statements', roles: ['admin', 'supervisor', 'accountant'], icon: 'report', menu: false },
  list: {
    columns: [
      'occurredAt',
      'vehicleId',
      'cardId',
      'stationId',
      'kind',
      'fuelAmount',
      'total',
      'billed',
      'state',
    ],
    filters: ['state', 'kind', 'vehicleId', 'fleetId', 'cardId', 'stationId', 'outsideHours'],
    search: ['vehicleId', 'plateNumber', 'cardId', 'stationId', 'documentNumber', 'description'],
    sort: '-occurredAt',
    period: 'localDate',
  },
});

export type Charge = Row<typeof charges>;
