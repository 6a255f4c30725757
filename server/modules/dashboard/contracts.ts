import * as z from 'zod';
import type { Dashboard } from '@/domain/fuel/dashboard';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import type { LogMeasures, Measures } from '@/domain/fuel/measures';

const figure = z.number().nullable();

export const logMeasuresValidator = z.object({
  logs: z.int(),
  refills: z.int(),
  distance: figure,
  fuelBought: z.number(),
  fuelUsed: figure,
  cost: z.number(),
  economy: figure,
  volumePerDistance: figure,
  costPerVolume: figure,
  costPerDistance: figure,
  costEfficiency: figure,
  efficiency: figure,
  savings: figure,
  hours: figure,
  volumePerHour: figure,
  costPerHour: figure,
  energyBought: z.number().describe('In kWh.'),
  energyEconomy: figure.describe('Distance for a kWh.'),
  massBought: z.number().describe('In kg.'),
  massEconomy: figure.describe('Distance for a kg.'),
  additiveBought: z.number().describe('AdBlue.'),
  fuelLost: z.number(),
  lossCost: z.number(),
}) satisfies z.ZodType<LogMeasures>;

export const measuresValidator = logMeasuresValidator.extend({
  vehicles: z.int(),
  dailyCost: figure,
  co2Kg: figure,
  fuelWithoutCo2: z
    .number()
    .describe('The fuel that co2Kg leaves out, because its type has no known factor.'),
  energyWithoutCo2: z
    .number()
    .describe('The kWh that co2Kg leaves out, because the business has set no factor.'),
}) satisfies z.ZodType<Measures>;

const period = z.object({ startDate: z.string(), endDate: z.string() });
const purchases = logMeasuresValidator.pick({
  cost: true,
  fuelBought: true,
  refills: true,
  energyBought: true,
  massBought: true,
  additiveBought: true,
});
const months = z.array(purchases.extend({ month: z.string().describe('YYYY-MM') }));
const ranking = z.array(z.object({ id: z.string(), label: z.string(), value: z.number() }));

export const dashboardValidator = z.object({
  period,
  previousPeriod: period,
  totals: measuresValidator,
  previous: measuresValidator,
  daily: z.array(purchases.extend({ date: z.string() })),
  monthly: months,
  trend: months.describe('At least twelve whole months, up to the last of the period.'),
  trendPeriod: period,
  byFuelType: z.array(purchases.extend({ fuelType: z.enum(FUEL_TYPES).nullable() })),
  vehicles: z.array(logMeasuresValidator.extend({ vehicleId: z.string(), label: z.string() })),
  rankings: z.object({
    mostEconomical: ranking,
    leastEconomical: ranking,
    mostCostEffective: ranking,
    leastCostEffective: ranking,
    highestFuelUsed: ranking,
    highestCost: ranking,
    mostEfficientEmployees: ranking,
    mostEfficientTireBrands: ranking,
    mostEconomicalElectric: ranking,
    mostEconomicalGas: ranking,
    highestVolumePerHour: ranking,
    highestCostPerHour: ranking,
  }),
  firstLogDate: z.string().nullable(),
  lastLogDate: z.string().nullable(),
}) satisfies z.ZodType<Dashboard>;
