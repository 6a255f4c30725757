import * as z from 'zod';
import { daysLogged } from '@/domain/calendar';
import { measuresOf, type Measures } from '@/domain/fuel/measures';
import { fuelLogs } from '@/resources/fuel-logs';
import { textValidator } from '@/schema/text-validator';
import { defineHooks } from '@server/crud/hooks';
import { matchingRows } from '@server/crud/list';
import { contains } from '@server/crud/list-filter';
import type { ListParameters } from '@server/crud/list-parameters';
import { todayOf, type Reader } from '@server/crud/reader';
import { grainOfTotal } from './choose-roll-ups';
import { measuresValidator } from './contracts';
import { countVehicles, outerDate } from './extent';
import { countLogs, loggedVehicleIds, sumLogs } from './log-sums';
import { rephraseSearch } from './search';

/** The measures of the logs that `parameters`, those of the list of logs, have picked. A caller may know who `logged`. */
export async function measureLogs(
  reader: Reader,
  parameters: ListParameters,
  logged?: Promise<string[]>,
): Promise<Measures> {
  const { startDate, endDate, fleetId, vehicleId } = parameters;
  const today = todayOf(reader);
  const [sums, loggedIds, firstLogDate] = await Promise.all([
    rephraseSearch(reader, parameters).then((same) => sumLogs({ reader, parameters: same })),
    logged ?? loggedVehicleIds({ reader, parameters: { startDate, endDate, fleetId, vehicleId } }),
    outerDate(matchingRows(reader, fuelLogs, { fleetId, vehicleId }), 'asc'),
  ]);
  return measuresOf(sums, {
    volumeUnit: reader.actor.business.volumeUnit,
    co2PerKwh: reader.actor.business.co2PerKwh,
    vehicles: await countVehicles(reader, { fleetId, id: vehicleId }, { startDate, endDate }, loggedIds),
    days: startDate ? daysLogged({ startDate, endDate: endDate ?? today }, firstLogDate, today) : null,
  });
}

export const totalsHooks = defineHooks(fuelLogs, {
  parameters: {
    withTotals: z.boolean().optional().describe('Adds the measures of the whole filter, void logs aside.'),
  },
  total(reader, parameters) {
    const grain = grainOfTotal(reader, parameters);
    return grain && countLogs(reader, parameters, grain);
  },
  summary: {
    shape: { totals: measuresValidator.optional() },
    compute: async (reader, _logs, parameters) =>
      parameters.withTotals ? { totals: await measureLogs(reader, parameters) } : {},
  },
});

export const tireBrandFilter = defineHooks(fuelLogs, {
  parameters: {
    tireBrand: textValidator({})
      .optional()
      .describe('Only the logs that end a stretch driven wholly on tires of this brand.'),
  },
  // The column is a JSON array, so the quotes keep one brand from matching inside another.
  narrow: (reader, { tireBrand }) =>
    tireBrand ? [contains(reader, 'tireBrands', undefined, JSON.stringify(tireBrand))] : [],
});
