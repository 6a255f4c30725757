import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import { LIMITS } from '@/domain/limits';
import { ROLES } from '@/domain/roles';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

const FIRST_YEAR = 1900;

export const vehicles = defineResource({
  name: 'vehicles',
  path: 'vehicle',
  title: ['plateNumber', 'vehicleNumber'],
  planLimit: 'vehicles',
  fields: {
    plateNumber: field.text({ format: 'plate', max: 16, unique: true, importOptional: true }),
    vehicleNumber: field.text({ max: 40 }),
    // Entered once, as the initial readings. From then on the fuel logs keep these two current.
    mileage: field.quantity('distance', { on: 'create', optional: true }),
    fuelGaugePercent: field.quantity('level', { on: 'create', importOptional: true }),
    initialMileage: field.quantity('distance', { on: 'update', optional: true }),
    initialFuelGaugePercent: field.quantity('level', { on: 'update', importOptional: true }),
    fuelTankCapacity: field.quantity('volume', { positive: true, max: 100_000, importOptional: true }),
    year: field.integer({ importOptional: true }),
    brand: field.text({ suggestions: 'vehicle/brands', importOptional: true }),
    model: field.text({ importOptional: true }),
    fuelType: field.choice(FUEL_TYPES, { importOptional: true }),
    fleetId: field.reference('fleets', { optional: true }),
    operatorIds: field.links('users', {
      table: 'vehicleOperators',
      filter: { role: ROLES.operator },
      pageSize: LIMITS.pageSize,
    }),
    mileageImage: field.image({ optional: true }),
    panelImage: field.image({ optional: true }),
    incomplete: field.boolean({ source: 'derived' }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: scope.through('fleetId'), update: scope.through('fleetId') },
    operator: { read: scope.mine('operatorIds') },
    accountant: { read: scope.business },
  },
  fieldAccess: { supervisor: { writes: ['operatorIds'] } },
  check: ({ year }, { now }) => {
    const max = new Date(now).getUTCFullYear() + 1;
    return typeof year === 'number' && (year < FIRST_YEAR || year > max)
      ? { code: 'invalidYear', field: 'year', params: { min: FIRST_YEAR, max } }
      : undefined;
  },
  derive: (vehicle) => ({
    incomplete: [
      vehicle.plateNumber,
      vehicle.initialFuelGaugePercent,
      vehicle.fuelTankCapacity,
      vehicle.year,
      vehicle.brand,
      vehicle.model,
      vehicle.fuelType,
    ].some((value) => value === null || value === undefined),
  }),
  page: { module: 'vehicles', roles: ['admin', 'supervisor', 'accountant'], icon: 'truck' },
  list: {
    columns: [
      'plateNumber',
      'vehicleNumber',
      'brand',
      'model',
      'year',
      'fleetId',
      'operatorIds',
      'mileage',
      'fuelGaugePercent',
    ],
    filters: ['fleetId', 'operatorIds', 'fuelType'],
    search: ['plateNumber', 'vehicleNumber', 'brand', 'model'],
  },
});

export type Vehicle = Row<typeof vehicles>;
