import type { LoggableVehicle } from '@/features/capture/loggable-vehicle';
import { fuelLogs } from '@/resources/fuel-logs';
import { vehicles } from '@/resources/vehicles';
import { customFieldsOf, inheritedFields, valueAt, type Customiser } from '@/schema/custom-fields';
import type { NamedField } from '@/schema/fields';
import type { Values } from '@/schema/row';

/** The business's own fields of a log. An archived one stays while the form has, or began with, a value of it. */
export function customLogFields(business: Customiser, entered: Values): NamedField[] {
  return customFieldsOf(fuelLogs, business, { archived: true }).filter(
    ([name, { custom }]) => !custom?.archived || entered[name] !== undefined,
  );
}

/** What a new log takes from its vehicle, as far as this device knows. The server has the last word. */
export function vehicleDefaults(business: Customiser, vehicle: LoggableVehicle | undefined): Values {
  if (!vehicle) return {};
  const values = inheritedFields(fuelLogs, vehicles, business).flatMap(([name, field]) => {
    const value = valueAt(vehicle, name);
    const fits = field.kind !== 'choice' || field.options.some((option) => option === value);
    return value !== null && fits ? [[name, value] as const] : [];
  });
  return Object.fromEntries(values);
}

/**
 * The fields that have something to send. A custom one that nobody touched has not, so that the server gives it the
 * vehicle's value at the log's time. A required switch that has no such value says no.
 */
export function fieldsToSend(fields: NamedField[], entered: Values, defaults: Values): NamedField[] {
  return fields.filter(
    ([name, { kind, custom }]) =>
      !custom ||
      entered[name] !== undefined ||
      (kind === 'boolean' && custom.required && !(name in defaults)),
  );
}
