import { METERS } from '@/domain/fuel/log';
import { checkPastDate } from '@/domain/maintenance/past-date';
import { TIRE_POSITIONS } from '@/domain/maintenance/tire-positions';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

/** In hours, on a machine that counts them. */
const onMeter = { unitFrom: ['meter'] } as const;

/** One tire's time in one position. A tire that is rotated is removed, and fitted again as another row. */
export const tires = defineResource({
  name: 'tires',
  path: 'tire',
  title: ['brand'],
  fields: {
    vehicleId: field.reference('vehicles'),
    brand: field.text({ suggestions: 'tire/brands' }),
    position: field.text({ max: 60, suggestions: 'tire/positions', codes: TIRE_POSITIONS }),
    cost: field.quantity('money', { optional: true }),
    fittedOn: field.date(),
    fittedMileage: field.quantity('distance', onMeter),
    removedOn: field.date({ optional: true }),
    removedMileage: field.quantity('distance', { ...onMeter, optional: true }),
    treadDepth: field.quantity('plain', { optional: true, max: 200 }),

    status: field.choice(['fitted', 'removed'], { source: 'derived' }),
    distance: field.quantity('distance', { ...onMeter, source: 'virtual', optional: true }),
    /** Money for one unit of distance, not rounded. */
    costPerDistance: field.quantity('plain', { source: 'virtual', optional: true }),
    /** The vehicle's. */
    meter: field.choice(METERS, { source: 'virtual' }),
  },
  access: { admin: manage(scope.business), supervisor: manage(scope.through('vehicleId')) },
  check: ({ fittedOn, removedOn, removedMileage }, context) => {
    if (!removedOn && typeof removedMileage === 'number') return { code: 'required', field: 'removedOn' };
    if (removedOn && fittedOn && removedOn < fittedOn)
      return { code: 'removedBeforeFitted', field: 'removedOn' };
    return checkPastDate('fittedOn', fittedOn, context) ?? checkPastDate('removedOn', removedOn, context);
  },
  derive: ({ removedOn }) => ({ status: removedOn ? ('removed' as const) : ('fitted' as const) }),
  page: { module: 'tires', roles: ['admin', 'supervisor'], icon: 'tire', menu: 'more' },
  list: {
    columns: ['brand', 'vehicleId', 'position', 'fittedOn', 'distance', 'cost', 'costPerDistance', 'status'],
    filters: ['vehicleId', 'status'],
    search: ['brand', 'vehicleId', 'position'],
    sort: '-fittedOn',
    period: 'fittedOn',
  },
});

export type Tire = Row<typeof tires>;
