import type { FuelType } from '@/domain/fuel/fuel-types';
import { guessLevel, guessMeter, guessYear, isNoPlate, VEHICLE_COLUMNS } from '@/domain/import/fuel-words';
import type { Target, Wording } from '@/domain/import/layout';
import { goTogether } from '@/domain/import/new-asset';
import { guessVehicleFuels } from '@/domain/import/products';
import { vehicles } from '@/resources/vehicles';
import { fieldNamed } from '@/schema/fields';
import type { Values } from '@/schema/row';
import type { RowImportRules } from '@server/crud/import/row-importer';
import { targetOf } from '@server/crud/import/sheet-format';
import { worded } from './fuel-format';

/** Between the two fuels that one cell names, as in `Gasolina/GLP`. */
const AND = '+';

function guessFuels(_key: string, text: string): string | undefined {
  const [first, second] = guessVehicleFuels(text);
  if (first === 'adblue') return undefined;
  return first && second && goTogether(first, second) ? first + AND + second : first;
}

const AMENDMENTS: Record<string, Partial<Target>> = {
  // A list may have only plates, which then serve as numbers.
  vehicleNumber: { required: false },
  fuelGaugePercent: { guess: guessLevel },
  year: { guess: guessYear },
  meter: { needsProof: true, guess: guessMeter },
  meterUnit: { needsProof: true },
  fuelType: { guess: guessFuels },
  secondFuelType: { guess: (_key, text) => guessVehicleFuels(text)[0] },
  secondTankCapacity: { productFrom: 'secondFuelType' },
};

/** An export has the latest readings beside the initial ones. A vehicle is created with the initial ones. */
const INITIAL = { initialMileage: 'mileage', initialFuelGaugePercent: 'fuelGaugePercent' };

function amend({ hourMeter, ...values }: Values, columns: string[]): Values {
  for (const [initial, name] of Object.entries(INITIAL)) {
    if (columns.includes(initial)) values[name] = values[initial];
    values[initial] = undefined;
  }
  if (typeof values.plateNumber === 'string' && isNoPlate(values.plateNumber)) values.plateNumber = undefined;
  values.vehicleNumber ??= values.plateNumber;
  // Lists write 0 for a capacity or a year that nobody knows.
  for (const name of ['fuelTankCapacity', 'secondTankCapacity', 'year']) values[name] ||= undefined;
  if (hourMeter && (values.meter === 'hours' || !values.mileage))
    Object.assign(values, { meter: 'hours', mileage: hourMeter });
  const [first, second] = ((values.fuelType as string | undefined)?.split(AND) ?? []) as FuelType[];
  return second ? { ...values, fuelType: first, secondFuelType: values.secondFuelType ?? second } : values;
}

/** What a list of vehicles has, besides their declaration. */
export const vehicleListRules: RowImportRules = {
  targets: (declared) =>
    [
      ...declared,
      ...Object.keys(INITIAL).map((name) => targetOf(vehicles, [name, fieldNamed(vehicles, name)])),
      { name: 'hourMeter', kind: 'number', headers: [] } satisfies Target,
    ].map((target) => ({
      ...worded(target, (VEHICLE_COLUMNS as Record<string, Partial<Wording>>)[target.name]),
      ...AMENDMENTS[target.name],
    })),
  needsOneOf: ['vehicleNumber', 'plateNumber'],
  dispensable: ['operatorIds', 'fuelType'],
  amend,
};
