import { addDays, addMonths, HOUR } from '@/domain/calendar';
import type { Field } from '@/schema/field-types';
import { PASSWORD, unique } from '@tests/support/company';
import { pdf, photo } from '@tests/support/photos';

/** Values that an entity's own rules ask for, beyond what its fields say. Most entities need none. */
export const FIXED_VALUES: Record<string, Record<string, unknown>> = {
  vehicles: { year: 2020, meter: 'distance', fuelType: 'regular', secondFuelType: 'lpg' },
  'fuel-logs': { fuelType: 'regular' },
  charges: { kind: 'fuel' },
  comments: { asks: false },
  'custom-fields': { kind: 'choice', options: ['North; East', '=South'] },
  views: { resource: 'fuel-logs' },
  users: { usePlateNumber: true },
  webhooks: { url: 'http://127.0.0.1:9/hook', events: ['stations.deleted'] },
};

/** References of which a row takes only one. A sample has the first, unless it is given another. */
const EXCLUSIVE: Record<string, string[]> = {
  budgets: ['fleetId', 'vehicleId'],
  comments: ['logId', 'chargeId'],
  reminders: ['vehicleId', 'userId'],
};

/** The fields that a row can have only beside the first of those references. */
const NEED_FIRST: Record<string, string[]> = { reminders: ['dueMileage', 'repeatDistance'] };

/** The fields that a sample with these values leaves out. */
export function excluded(entity: string, given: object = {}) {
  const names = EXCLUSIVE[entity] ?? [];
  const kept = names.find((name) => name in given) ?? names[0];
  return [...names.filter((name) => name !== kept), ...((kept !== names[0] && NEED_FIRST[entity]) || [])];
}
let lastCard = 100_000;

const FORMATTED = {
  email: () => `${unique()}@example.com`,
  username: () => unique('user'),
  personName: () => 'Ana Mora',
  phone: () => '+593 4 200 0000',
  plate: () => unique('P-'),
  currency: () => 'EUR',
  timeZone: () => 'Europe/Rome',
  time: () => '08:30',
  month: (step: number) => addMonths('2020-01-01', step).slice(0, 7),
  password: () => PASSWORD,
  key: () => unique('key'),
  cardNumber: () => String(++lastCard),
};

function within(field: { min?: number; max?: number }, step: number, most: number) {
  const min = Math.max(field.min ?? 0, Math.min(0, field.max ?? 0));
  const room = Math.floor((field.max ?? min + most) - min);
  return room > 1 ? min + 1 + (step % (room - 1)) : (field.max ?? min);
}

/**
 * A value that the field accepts. `serial` tells rows apart. Numbers and dates also rise with the field's `place`
 * in its declaration, so that an end comes after its start.
 */
export async function sampleValue(field: Field, serial: number, place: number): Promise<unknown> {
  const step = serial + place;
  switch (field.kind) {
    case 'text':
      if (field.format) return FORMATTED[field.format](step);
      return `${unique()} ñ<b>'"%`
        .padEnd(field.min ?? 0, 'x')
        .slice(0, field.max)
        .trim();
    case 'integer':
      return within(field, step, 100_000);
    case 'quantity': {
      const max = field.max ?? (['percent', 'level'].includes(field.dimension) ? 100 : 100_000);
      return Math.min(max, within({ ...field, max }, step, max) + 0.125);
    }
    case 'boolean':
      return serial % 2 === 0;
    case 'choice':
      return field.options[serial % field.options.length];
    case 'date':
      return addDays('2020-01-01', step);
    case 'instant':
      return new Date(Date.parse('2020-01-01T00:00:00Z') + step * HOUR).toISOString();
    case 'image':
      return photo();
    case 'file':
      return serial % 2 ? photo() : pdf();
    case 'reference':
    case 'links':
    case 'data':
      return undefined;
  }
}

/** Values that the field must refuse, in JSON and in multipart alike. */
export function wrongValues(field: Field): unknown[] {
  switch (field.kind) {
    case 'text':
      return ['x'.repeat((field.max ?? 2000) + 1), 'a\0b'];
    case 'integer':
      return ['many', 1.5, (field.max ?? 1e12) + 1];
    case 'quantity':
      return ['much', 1.0001, (field.min ?? 0) - 1, (field.max ?? 1e12) + 1];
    case 'boolean':
      return ['perhaps'];
    case 'choice':
      return ['no-such-option'];
    case 'date':
      return ['2021-02-29', '1/2/2021'];
    case 'instant':
      return ['yesterday', '2021-01-01T10:00:00'];
    case 'reference':
      return ['no-id', crypto.randomUUID()];
    case 'links':
      return [['no-id'], [crypto.randomUUID()]];
    case 'image':
    case 'file':
      return [new File(['not a picture'], 'photo.jpg', { type: 'image/jpeg' })];
    case 'data':
      return [7];
  }
}
