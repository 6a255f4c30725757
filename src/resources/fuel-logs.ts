import { FUEL_TYPES, FUEL_UNITS } from '@/domain/fuel/fuel-types';
import { BILLINGS, LOG_STATUSES, METERS } from '@/domain/fuel/log';
import { RECEIPT_FIGURES } from '@/domain/fuel/receipt';
import { selfReviewFields } from '@/domain/fuel/review';
import { ROLES } from '@/domain/roles';
import { fromThousandths, toThousandths } from '@/domain/units';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { scope } from '@/schema/scope';

/** How long after saving a log its operator may correct it. */
const CORRECTION_WINDOW = 24 * 60 * 60 * 1000;

const reading = { optional: true, oneByOne: true, unitFrom: ['meter'] } as const;
const ofProduct = { unitFrom: ['fuelType', 'unit'] } as const;
const figure = { source: 'derived', optional: true } as const;
const fuelFigure = { ...figure, ...ofProduct } as const;
const summed = { summed: true } as const;
const ownFleets = scope.through('fleetId');
const ownLogs = scope.mine('responsibleId');

/** A log is never deleted: a reviewer voids it. The entry checks are in `domain/fuel/entry.ts`. */
export const fuelLogs = defineResource({
  name: 'fuel-logs',
  path: 'vehicle/fuel-log',
  paths: { create: ['vehicle/:vehicleId/fuel-log/2', 'vehicle/:vehicleId/fuel-log'] },
  title: ['occurredAt'],
  kindField: 'kind',
  fields: {
    vehicleId: field.reference('vehicles', { on: 'create', updaters: ['admin', 'supervisor'] }),
    kind: field.choice(['fill', 'consumption'], { on: 'create' }),
    /** Left out, it is the time of arrival. */
    occurredAt: field.instant({ serverDefault: true, oneByOne: true }),
    /** The meter's reading. The entry checks ask for it where there is a meter, and let a reason stand in for it. */
    mileage: field.quantity('distance', reading),
    fuelGaugeInitial: field.quantity('level', { optional: true }),
    fuelGaugeFinal: field.quantity('level', { optional: true }),
    fuelAmount: field.quantity('volume', {
      ...ofProduct,
      ...summed,
      only: 'fill',
      positive: true,
      max: 100_000,
    }),
    fuelCost: field.quantity('unitPrice', { ...ofProduct, only: 'fill' }),
    tax: field.quantity('money', { only: 'fill', importOptional: true }),
    totalExpense: field.quantity('money', { only: 'fill' }),
    paymentType: field.choice(['cash', 'card'], { only: 'fill', importOptional: true }),
    /** Left out, it is the vehicle's. */
    fuelType: field.choice(FUEL_TYPES, { only: 'fill', optional: true }),
    fullTank: field.boolean({ only: 'fill', optionalWhen: { fuelType: ['adblue', 'electric'] } }),
    missedFill: field.boolean({ only: 'fill', default: false }),
    station: field.text({ only: 'fill', optional: true }),
    receiptNumber: field.text({ only: 'fill', optional: true, max: 60 }),
    // The entry checks ask for the panel and bill photos, and let a reason stand in for them.
    panelImage: field.image({ optional: true }),
    billImage: field.image({ only: 'fill', optional: true }),
    dispenserImage: field.image({ only: 'fill', optional: true }),
    notes: field.text({ multiline: true, optional: true }),
    /** A key that is left out takes the vehicle's value at the time. */
    custom: field.custom({ lateWhen: 'queued' }),
    /** Left out, it is the caller. */
    responsibleId: field.reference('users', { optional: true, writers: ['admin', 'supervisor'] }),
    /** Why it was saved although a check refused it. Where there is a `systemReason`, it reads as that in words. */
    overrideReason: field.text({ multiline: true, optional: true, oneByOne: true }),
    oldMeterEnd: field.quantity('distance', reading),
    newMeterStart: field.quantity('distance', reading),
    /** Set on a log that waited in a phone's outbox: sequence rules then flag it instead of refusing it. */
    queued: field.boolean({ on: 'create', transient: true, default: false }),
    /** When a queued log was saved on the phone, so that its time in the outbox does not make it late. */
    savedAt: field.instant({ on: 'create', transient: true, optional: true }),
    qrToken: field.text({ on: 'create', transient: true, optional: true }),
    /** The figure of the receipt that came from the other two, and so follows them when the log is corrected. */
    workedOut: field.choice(RECEIPT_FIGURES, { only: 'fill', transient: true, optional: true }),
    /**
     * Makes the server refuse a correction that it would otherwise flag under an earlier reason, or save without its
     * meter change.
     */
    strict: field.boolean({ on: 'update', transient: true, optional: true }),
    /** Why a log is corrected. It goes into the history. */
    reason: field.text({ on: 'update', transient: true, multiline: true }),

    /** The vehicle's fleet at the time, so that moving a vehicle does not rewrite last month. */
    fleetId: field.reference('fleets', figure),
    /** The station that `station` means. */
    stationId: field.reference('stations', { ...figure, exported: false }),
    localDate: field.date({ source: 'derived' }),
    subtotal: field.quantity('money', figure),
    fuelConsumed: field.quantity('volume', { ...fuelFigure, ...summed }),
    distance: field.quantity('distance', { ...figure, ...summed }),
    fuelUsed: field.quantity('volume', { ...fuelFigure, ...summed }),
    economy: field.quantity('economy', fuelFigure),
    // On an hour meter, these two take the place of distance and economy.
    hours: field.quantity('hours', { ...figure, ...summed }),
    volumePerHour: field.quantity('volumePerHour', fuelFigure),
    expectedFuel: field.quantity('volume', { ...fuelFigure, ...summed }),
    /** That of its amounts. */
    unit: field.choice(FUEL_UNITS, { source: 'virtual' }),
    /** The vehicle's. */
    meter: field.choice(METERS, { source: 'virtual' }),
    /** Its economy covers road that the vehicle's other fuel helped with. */
    twoFuels: field.boolean({ source: 'virtual' }),
    fuelAtStake: field.quantity('volume', { ...ofProduct, ...summed, source: 'derived' }),
    moneyAtStake: field.quantity('money', { source: 'derived' }),
    /** Set by the verdict `loss`. */
    fuelLost: field.quantity('volume', { ...fuelFigure, ...summed }),
    lossCost: field.quantity('money', figure),
    // Both are null where no statement speaks of the log.
    chargeId: field.text({ ...figure, exported: false }),
    billing: field.choice(BILLINGS, figure),
    flags: field.data('codes', { source: 'derived' }),
    flagDetails: field.data('explanations', { source: 'derived' }),
    /**
     * The error code of a check that the log failed. It was stored anyway, because its author could not be asked for
     * a reason.
     */
    systemReason: field.data('explanations', figure),
    status: field.choice(LOG_STATUSES, { source: 'derived' }),
    /** Whether a reviewer has accepted, corrected or voided it. */
    reviewed: field.boolean({ source: 'derived' }),
    source: field.choice(['entry', 'queue', 'import'], { source: 'derived' }),
    importId: field.text(figure),
    /** It is part of a closed month's figures, or came too late for them. */
    inClosedMonth: field.boolean({ source: 'virtual', exported: false }),
    afterClosing: field.boolean({ source: 'virtual', exported: false }),
  },
  access: {
    admin: {
      read: scope.business,
      create: scope.business,
      update: scope.business,
      review: scope.business,
      history: scope.business,
    },
    supervisor: {
      read: ownFleets,
      create: scope.through('vehicleId'),
      update: ownFleets,
      review: ownFleets,
      history: ownFleets,
    },
    operator: { read: ownLogs, create: scope.through('vehicleId'), update: ownLogs },
    accountant: { read: scope.business, history: scope.business },
  },
  allows: (action, log, { viewer, now }) => {
    if (action === 'review')
      return selfReviewFields(viewer.role).every((name) => log[name] !== viewer.userId);
    if (action === 'update' && viewer.role === ROLES.operator) {
      return !log.reviewed && now - Date.parse(log.createdAt) <= CORRECTION_WINDOW;
    }
    return true;
  },
  closed: ({ status, inClosedMonth }) => {
    if (inClosedMonth) return 'periodClosed';
    return status === 'void' ? 'logIsVoid' : undefined;
  },
  derive: ({ totalExpense, tax }) => ({
    subtotal:
      typeof totalExpense === 'number' && typeof tax === 'number'
        ? fromThousandths(toThousandths(totalExpense) - toThousandths(tax))
        : null,
  }),
  page: {
    module: 'fuel',
    roles: ['admin', 'supervisor', 'operator', 'accountant'],
    icon: 'fuel',
    route: '/fuel',
  },
  list: {
    columns: [
      'occurredAt',
      'vehicleId',
      'responsibleId',
      'station',
      'fuelAmount',
      'fuelCost',
      'totalExpense',
      'economy',
      'status',
    ],
    filters: ['vehicleId', 'fleetId', 'responsibleId', 'stationId', 'kind', 'status'],
    parameters: ['tireBrand', 'weekday', 'lacks'],
    search: ['vehicleId', 'station', 'receiptNumber', 'notes'],
    sort: '-occurredAt',
    // The same order as `compareLogs`.
    ties: ['mileage', 'kind'],
    period: 'localDate',
  },
});

export type FuelLog = Row<typeof fuelLogs>;
