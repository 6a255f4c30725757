import { familyOf, VEHICLE_FUELS } from '@/domain/fuel/fuel-types';
import { METERS } from '@/domain/fuel/log';
import { LIMITS } from '@/domain/limits';
import { ROLES } from '@/domain/roles';
import { DISTANCE_UNITS } from '@/domain/units';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

const FIRST_YEAR = 1900;

const reading = { optional: true, unitFrom: ['meter'] } as const;
/** A machine or a tank needs no year, gauge or capacity. */
const ofRoadVehicles = { importOptional: true, optionalWhen: { meter: ['hours', 'none'] } } as const;
const rare = { exported: 'ifUsed' } as const;
const capacity = { positive: true, max: 100_000 } as const;

export const vehicles = defineResource({
  name: 'vehicles',
  path: 'vehicle',
  title: ['plateNumber', 'vehicleNumber'],
  planLimit: 'vehicles',
  fields: {
    plateNumber: field.text({ format: 'plate', max: 16, unique: true, optional: true }),
    vehicleNumber: field.text({ max: 40 }),
    meter: field.choice(METERS, { ...rare, default: 'distance' }),
    /** What the odometer shows, where that is not the business's unit. Readings are stored in the business's. */
    meterUnit: field.choice(DISTANCE_UNITS, { ...rare, optional: true }),
    // Entered once, as the initial readings. From then on the fuel logs keep these two current.
    mileage: field.quantity('distance', { ...reading, on: 'create' }),
    fuelGaugePercent: field.quantity('level', { ...ofRoadVehicles, on: 'create' }),
    initialMileage: field.quantity('distance', { ...reading, on: 'update' }),
    initialFuelGaugePercent: field.quantity('level', { ...ofRoadVehicles, on: 'update' }),
    fuelTankCapacity: field.quantity('volume', { ...capacity, ...ofRoadVehicles, unitFrom: ['fuelType'] }),
    year: field.integer(ofRoadVehicles),
    brand: field.text({ suggestions: 'vehicle/brands', importOptional: true }),
    model: field.text({ importOptional: true }),
    fuelType: field.choice(VEHICLE_FUELS, { importOptional: true }),
    /** The gauge belongs to the first. */
    secondFuelType: field.choice(VEHICLE_FUELS, { ...rare, optional: true }),
    secondTankCapacity: field.quantity('volume', {
      ...rare,
      ...capacity,
      optional: true,
      unitFrom: ['secondFuelType'],
    }),
    fleetId: field.reference('fleets', { optional: true }),
    operatorIds: field.links('users', {
      table: 'vehicleOperators',
      filter: { role: ROLES.operator },
      pageSize: LIMITS.pageSize,
    }),
    mileageImage: field.image({ optional: true }),
    panelImage: field.image({ optional: true }),
    custom: field.custom(),
    incomplete: field.boolean({ source: 'derived' }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: scope.through('fleetId'), update: scope.through('fleetId') },
    operator: { read: scope.mine('operatorIds') },
    accountant: { read: scope.business },
  },
  fieldAccess: { supervisor: { writes: ['operatorIds'] } },
  check: ({ year, fuelType, secondFuelType }, { now }) => {
    const [first, second] = [familyOf(fuelType), familyOf(secondFuelType)];
    if (secondFuelType && (!first || !second || first === second))
      return { code: 'secondFuelAlike', field: 'secondFuelType' };
    const max = new Date(now).getUTCFullYear() + 1;
    return typeof year === 'number' && (year < FIRST_YEAR || year > max)
      ? { code: 'invalidYear', field: 'year', params: { min: FIRST_YEAR, max } }
      : undefined;
  },
  derive: (vehicle) => ({
    incomplete: [
      vehicle.brand,
      vehicle.model,
      vehicle.fuelType,
      ...((vehicle.meter ?? 'distance') === 'distance'
        ? [vehicle.initialFuelGaugePercent, vehicle.fuelTankCapacity, vehicle.year]
        : []),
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
