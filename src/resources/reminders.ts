import { REMINDER_KINDS } from '@/domain/due/due-item';
import { METERS } from '@/domain/fuel/log';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

const subject = { optional: true, onDelete: 'delete' } as const;
/** In hours, on a machine that counts them. */
const onMeter = { optional: true, unitFrom: ['meter'] } as const;
const ownVehicles = scope.through('vehicleId');

/** One turn of something that falls due. Once done it stays as the record, and the next turn is another row. */
export const reminders = defineResource({
  name: 'reminders',
  path: 'reminder',
  title: ['title', 'kind'],
  fields: {
    vehicleId: field.reference('vehicles', subject),
    userId: field.reference('users', subject),
    kind: field.choice(REMINDER_KINDS),
    title: field.text({ optional: true }),
    dueOn: field.date({ optional: true }),
    dueMileage: field.quantity('distance', onMeter),
    repeatMonths: field.integer({ optional: true, min: 1, max: 240 }),
    repeatDistance: field.quantity('distance', { ...onMeter, positive: true }),
    file: field.file({ optional: true }),

    // These three are set when it is marked as done. The cost can be corrected afterwards.
    doneOn: field.date({ source: 'derived', optional: true }),
    mileage: field.quantity('distance', { ...onMeter, source: 'derived' }),
    cost: field.quantity('money', { optional: true, on: 'update' }),
    status: field.choice(['open', 'done'], { source: 'derived' }),
    /** The reminder that doing this one made. */
    nextId: field.text({ source: 'virtual', optional: true, exported: false }),
    /** The vehicle's. */
    meter: field.choice(METERS, { source: 'virtual', optional: true, exported: false }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: manage(scope.either(ownVehicles, scope.through('userId'), scope.mine('userId'))),
    operator: { read: scope.either(ownVehicles, scope.mine('userId')) },
    accountant: { read: scope.business, history: scope.business },
  },
  fieldAccess: {
    operator: { reads: ['vehicleId', 'userId', 'kind', 'title', 'dueOn', 'dueMileage', 'status', 'meter'] },
  },
  check: ({ vehicleId, userId, dueOn, dueMileage, repeatDistance }) => {
    const hasMileage = typeof dueMileage === 'number';
    if (!vehicleId === !userId) return { code: 'vehicleOrUser', field: userId ? 'userId' : 'vehicleId' };
    if (userId && (hasMileage || repeatDistance))
      return { code: 'needsMeter', field: hasMileage ? 'dueMileage' : 'repeatDistance' };
    return dueOn || hasMileage ? undefined : { code: 'dateOrMileage', field: 'dueOn' };
  },
  derive: ({ doneOn }) => ({ status: doneOn ? ('done' as const) : ('open' as const) }),
  page: { module: 'due', roles: ['admin', 'supervisor', 'accountant'], icon: 'due', menu: false },
  list: {
    columns: ['title', 'vehicleId', 'userId', 'dueOn', 'dueMileage', 'doneOn', 'cost', 'status'],
    filters: ['vehicleId', 'userId', 'kind', 'status'],
    search: ['title', 'vehicleId'],
    // What is still to do comes first.
    sort: '-status',
    ties: ['dueOn'],
  },
});

export type Reminder = Row<typeof reminders>;
