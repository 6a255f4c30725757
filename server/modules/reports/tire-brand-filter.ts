import { fuelLogs } from '@/resources/fuel-logs';
import { textValidator } from '@/schema/text-validator';
import { defineHooks } from '@server/crud/hooks';
import { contains } from '@server/crud/list-filter';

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
