import { FUEL_TYPES, measureOf } from '@/domain/fuel/fuel-types';
import { charges } from '@/resources/charges';
import { fuelLogs } from '@/resources/fuel-logs';
import { oilChanges } from '@/resources/oil-changes';
import { tires } from '@/resources/tires';
import { vehicles } from '@/resources/vehicles';
import { defineHooks } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import { businessRows, hasRows, isIn, where, type Condition } from '@server/crud/rows';
import { sumLogs } from '@server/modules/dashboard/log-sums';

/* A business of ordinary vehicles gets no column for machines, other fuels, losses or statements. */

const NOT_ON_ODOMETER = where('meter', '!=', 'distance');
const ON_TWO_FUELS = where('secondFuelType', 'is not', null);
const NOT_LIQUID = isIn(
  'fuelType',
  FUEL_TYPES.filter((type) => measureOf(type) !== 'volume'),
);

function hasVehicle(reader: Reader, condition: Condition): Promise<boolean> {
  return hasRows(businessRows(reader, vehicles).where(condition));
}

function unless(isUsed: boolean, ...names: string[]): string[] {
  return isUsed ? [] : names;
}

async function meterUnlessUsed(reader: Reader): Promise<string[]> {
  return unless(await hasVehicle(reader, NOT_ON_ODOMETER), 'meter');
}

export const unusedFieldHooks = [
  defineHooks(fuelLogs, {
    async unusedFields(reader) {
      // The roll-ups answer this without reading the logs.
      const { energyBought, massBought, lossCost, fuelLost } = await sumLogs({ reader, parameters: {} });
      const hasCharges = await hasRows(businessRows(reader, charges));
      return [
        ...unless(energyBought + massBought > 0 || (await hasVehicle(reader, NOT_LIQUID)), 'unit'),
        ...unless(await hasVehicle(reader, NOT_ON_ODOMETER), 'meter', 'hours', 'volumePerHour'),
        ...unless(await hasVehicle(reader, ON_TWO_FUELS), 'twoFuels'),
        ...unless(lossCost + fuelLost > 0, 'fuelLost', 'lossCost'),
        ...unless(hasCharges, 'billing', 'moneyAtStake'),
      ];
    },
  }),
  defineHooks(vehicles, {
    unusedFields: async (reader) => [
      ...(await meterUnlessUsed(reader)),
      ...unless(await hasVehicle(reader, where('meterUnit', 'is not', null)), 'meterUnit'),
      ...unless(await hasVehicle(reader, ON_TWO_FUELS), 'secondFuelType', 'secondTankCapacity'),
    ],
  }),
  defineHooks(tires, { unusedFields: meterUnlessUsed }),
  defineHooks(oilChanges, { unusedFields: meterUnlessUsed }),
];
