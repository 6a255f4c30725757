import * as z from 'zod';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  ENCODINGS,
  FILE_VOLUME_UNITS,
  IMPORT_OFFERS,
  type ImportOptions,
  type PastImport,
} from '@/domain/import/contract';
import { DISTANCE_UNITS } from '@/domain/units';
import { idValidator } from '@/schema/field-validator';
import { textValidator } from '@/schema/text-validator';
import { rowChangeValidator } from '@server/crud/change/change-routes';
import { problemValidator } from '@server/crud/contracts';

const reading = z.object({
  dateOrder: z.enum(DATE_ORDERS),
  decimal: z.enum(DECIMAL_MARKS),
  distanceUnit: z.enum(DISTANCE_UNITS),
  volumeUnit: z.enum(FILE_VOLUME_UNITS),
});

const options = {
  dryRun: z.boolean().describe('Reports what would happen, and stores nothing.'),
  skipErrors: z.boolean().describe('Imports the good rows although others have errors.'),
  update: z
    .boolean()
    .describe("Changes the rows that match by id or by a unique value, in the file's columns only."),
  reason: textValidator({ multiline: true }).describe('With `update`: why, where a change needs a reason.'),
  digest: z
    .string()
    .max(64)
    .describe("With `update`: a dry run's. Any other changes than that run's are refused."),
  vehicleId: idValidator().describe('Puts every row on this vehicle.'),
  createVehicles: z
    .boolean()
    .describe('Adds the vehicles that a file of fuel logs or charges names and the business lacks.'),
  confirmCurrency: z.boolean().describe('Takes amounts in another currency as they are.'),
  deriveTax: z
    .boolean()
    .describe("Works tax out from the business's rate, where the file has no column of it."),
  columns: z
    .record(z.string(), z.union([z.int().min(0), z.string(), z.null()]))
    .describe("By field: a column's position from 0, its header, or null for none."),
  sheets: z.array(z.string()).min(1).max(1000).describe("The names of a workbook's sheets to read."),
  encoding: z.enum(ENCODINGS).describe("A text file's encoding."),
  progressId: z.string().max(64).describe('Comes back in each `importProgress` notification.'),
  ...reading.shape,
} satisfies { [Name in keyof ImportOptions]-?: z.ZodType<NonNullable<ImportOptions[Name]>> };

export const importBody = z.object({
  file: z.instanceof(File, { error: 'notATable' }).meta({ type: 'string', format: 'binary' }),
  ...Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option.nullish()])),
});

export const manyFilesBody = importBody.extend({
  file: z
    .union([z.instanceof(File), z.array(z.instanceof(File))], { error: 'notATable' })
    .meta({ type: 'string', format: 'binary', description: 'Repeat it to send several invoices.' }),
});

/** A form's empty field arrives as `null`, and is an option that was not given. */
export function optionsOf({ file: _file, ...given }: z.infer<typeof manyFilesBody>): ImportOptions {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
}

const rowProblem = problemValidator.extend({
  file: z.string().optional(),
  sheet: z.string().optional(),
  row: z.int(),
  column: z.string(),
  value: z.string(),
});
const rowWarning = rowProblem.extend({ rows: z.array(z.int()), rowCount: z.int() });
const layout = z.object({ id: z.string(), name: z.string().nullable() });
const counts = { imported: z.int(), updated: z.int(), duplicates: z.int(), skipped: z.int() };

export const reportValidator = z.object({
  id: z.string().nullable(),
  ...counts,
  rejected: z.int(),
  errors: z.array(rowProblem),
  warnings: z.array(rowWarning),
  leftOut: z.array(rowWarning),
  notices: z.array(problemValidator),
  questions: z.array(
    problemValidator.extend({
      option: z.string(),
      choices: z.array(z.union([z.string(), z.boolean()])),
      column: z.string(),
      sample: z.string(),
    }),
  ),
  refusal: problemValidator.nullable(),
  layout,
  remembered: z.boolean(),
  sheets: z.array(
    z.object({ name: z.string(), isRead: z.boolean(), table: z.enum(['same', 'hidden', 'other', 'none']) }),
  ),
  columns: z.array(
    z.object({
      index: z.int(),
      header: z.string(),
      samples: z.array(z.string()),
      field: z.string().nullable(),
      source: z.enum(['sheet', 'title', 'month', 'year']).optional(),
    }),
  ),
  fields: z.array(z.object({ name: z.string(), required: z.boolean() })),
  reading: reading.extend({ currency: z.string(), encoding: z.enum(ENCODINGS) }).partial(),
  preview: z.array(
    z.object({
      file: z.string().optional(),
      sheet: z.string().optional(),
      row: z.int(),
      outcome: z.enum(['new', 'duplicate', 'error']),
      values: z.record(z.string(), z.unknown()),
    }),
  ),
  totals: z
    .object({
      fuelAmount: z.number(),
      energyAmount: z.number().optional(),
      massAmount: z.number().optional(),
      additiveAmount: z.number().optional(),
      totalExpense: z.number(),
      vehicles: z.int(),
      flagged: z.int(),
      startDate: z.string().nullable(),
      endDate: z.string().nullable(),
    })
    .nullable(),
  statedTotals: z.array(
    z.object({ field: z.string(), stated: z.number(), summed: z.number(), agrees: z.boolean() }),
  ),
  charges: z
    .object({
      total: z.number(),
      billed: z.number(),
      merged: z.int(),
      waiting: z.int(),
      newCards: z.int(),
      startDate: z.string().nullable(),
      endDate: z.string().nullable(),
    })
    .nullable(),
  offers: z.array(z.enum(IMPORT_OFFERS)),
  changes: z.array(rowChangeValidator.extend({ sheet: z.string().optional(), row: z.int() })),
  digest: z.string().nullable(),
  newVehicles: z.array(z.string()),
  passwordLinks: z.array(z.object({ name: z.string(), username: z.string(), url: z.string() })),
});

export const pastImportValidator = z.object({
  id: z.string(),
  resource: z.string(),
  fileName: z.string(),
  layout,
  ...counts,
  createdAt: z.iso.datetime(),
  createdBy: z.string(),
  createdByName: z.string(),
  undoneAt: z.iso.datetime().nullable(),
  canUndo: z.boolean(),
}) satisfies z.ZodType<PastImport>;
