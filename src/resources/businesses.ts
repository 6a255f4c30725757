import { FLAG_CODES } from '@/domain/fuel/log';
import { WEEKDAYS } from '@/domain/fuel/working-hours';
import { PLAN_NAMES } from '@/domain/plans';
import { ROLES } from '@/domain/roles';
import { DISTANCE_UNITS, ECONOMY_UNITS, VOLUME_UNITS } from '@/domain/units';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

/** Whether each is one of the known codes, and is given once. */
function areAmong(codes: readonly string[] | null | undefined, known: readonly string[]): boolean {
  return !codes || known.filter((code) => codes.includes(code)).length === codes.length;
}

export const businesses = defineResource({
  name: 'businesses',
  path: 'business',
  root: true,
  title: ['name'],
  fields: {
    name: field.text(),
    email: field.text({ format: 'email', optional: true }),
    legalName: field.text(),
    taxId: field.text({ max: 40 }),
    phoneNumber: field.text({ format: 'phone', max: 40 }),
    address: field.text(),
    image: field.image({ picture: true, optional: true }),
    distanceUnit: field.choice(DISTANCE_UNITS, { default: 'km' }),
    volumeUnit: field.choice(VOLUME_UNITS, { default: 'gal' }),
    currency: field.text({ format: 'currency', default: 'USD' }),
    timeZone: field.text({ format: 'timeZone', default: 'America/Guayaquil' }),
    taxRate: field.quantity('percent', { default: 15 }),
    /** How economy is shown. Left out, it is distance over volume in the units above, as it is stored. */
    economyUnit: field.choice(ECONOMY_UNITS, { optional: true }),
    /** In kg. Without it, electricity is left out of the CO2. */
    co2PerKwh: field.quantity('plain', { optional: true, max: 2 }),
    disabledFlags: field.data('codes', { wordsAt: 'resources.fuel-logs.options.flags' }),
    /** Whether logs' photos are read, on phones and on the server. */
    readPhotos: field.boolean({ default: true }),
    // See `WorkingHours`.
    workingDays: field.data('codes'),
    workStart: field.text({ format: 'time', optional: true }),
    workEnd: field.text({ format: 'time', optional: true }),

    /** Stored figures are in the business's units, so those lock at its first vehicle. */
    unitsLocked: field.boolean({ source: 'virtual' }),
    /** Archived ones count. Without any, pages offer no filter by fleet. */
    hasFleets: field.boolean({ source: 'virtual' }),
    /** Whether this server reads photos at all: its setting `PHOTO_READING`. */
    serverReadsPhotos: field.boolean({ source: 'virtual' }),
    plan: field.choice(PLAN_NAMES, { source: 'virtual' }),
    /** Those that the caller's role reads, archived ones too. */
    customFields: field.data('definitions', { source: 'virtual' }),
    // The caller's own standing in the business.
    role: field.choice(Object.values(ROLES), { source: 'virtual' }),
    owner: field.boolean({ source: 'virtual' }),
    permissions: field.data('switches', { source: 'virtual' }),
    modules: field.data('switches', { source: 'virtual' }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: scope.business },
    operator: { read: scope.business },
    accountant: { read: scope.business },
  },
  check: ({ disabledFlags, workingDays, workStart, workEnd }) => {
    if (!areAmong(disabledFlags, FLAG_CODES)) return { code: 'invalid', field: 'disabledFlags' };
    if (!areAmong(workingDays, WEEKDAYS)) return { code: 'invalid', field: 'workingDays' };
    return !workStart === !workEnd
      ? undefined
      : { code: 'required', field: workStart ? 'workEnd' : 'workStart' };
  },
  allows: (action, _business, { viewer }) => action !== 'delete' || viewer.owner,
  locks: ({ unitsLocked }) =>
    unitsLocked ? { distanceUnit: 'unitsLocked', volumeUnit: 'unitsLocked', currency: 'unitsLocked' } : {},
  page: {
    module: 'business_profile',
    roles: ['admin', 'supervisor', 'operator', 'accountant'],
    icon: 'business',
    menu: false,
  },
  list: { columns: ['image', 'name', 'legalName', 'role', 'plan'], search: ['name', 'legalName', 'taxId'] },
});

export type Business = Row<typeof businesses>;
