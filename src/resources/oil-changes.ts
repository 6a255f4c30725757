import { METERS } from '@/domain/fuel/log';
import { OIL_STATUSES } from '@/domain/maintenance/next-oil-change';
import { checkPastDate } from '@/domain/maintenance/past-date';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

/** In hours, on a machine that counts them. */
const onMeter = { unitFrom: ['meter'] } as const;
const figure = { source: 'virtual', optional: true } as const;

export const oilChanges = defineResource({
  name: 'oil-changes',
  path: 'oil-change',
  title: ['changedOn'],
  fields: {
    vehicleId: field.reference('vehicles'),
    changedOn: field.date(),
    mileage: field.quantity('distance', onMeter),
    oilType: field.text({ suggestions: 'oil-change/oil-types' }),
    cost: field.quantity('money', { optional: true }),
    intervalDistance: field.quantity('distance', { ...onMeter, optional: true, positive: true }),
    intervalMonths: field.integer({ optional: true, min: 1, max: 120 }),

    // Only a vehicle's last change has these.
    nextOn: field.date(figure),
    nextMileage: field.quantity('distance', { ...onMeter, ...figure }),
    status: field.choice(OIL_STATUSES, figure),
    /** The vehicle's. */
    meter: field.choice(METERS, { source: 'virtual' }),
  },
  access: { admin: manage(scope.business), supervisor: manage(scope.through('vehicleId')) },
  check: ({ changedOn }, context) => checkPastDate('changedOn', changedOn, context),
  page: { module: 'oil', roles: ['admin', 'supervisor'], icon: 'oil', menu: 'more' },
  list: {
    columns: ['changedOn', 'vehicleId', 'mileage', 'oilType', 'cost', 'nextOn', 'nextMileage', 'status'],
    filters: ['vehicleId'],
    search: ['vehicleId', 'oilType'],
    sort: '-changedOn',
    period: 'changedOn',
  },
});

export type OilChange = Row<typeof oilChanges>;
