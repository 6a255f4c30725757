import * as z from 'zod';
import { FUEL_TYPES } from '@/domain/fuel/fuel-types';
import type { FuelReport } from '@/domain/fuel/report';
import { dateValidator, idValidator } from '@/schema/field-validator';
import { periodParameters } from '@server/crud/list-parameters';
import { dashboardValidator, measuresValidator } from '@server/modules/dashboard/contracts';
import { progressParameter } from '@server/platform/sheets/progress';

export const filterValidator = z.object({
  ...periodParameters,
  fleetId: idValidator().optional(),
  vehicleId: idValidator().optional(),
  fuelType: z
    .enum(FUEL_TYPES)
    .optional()
    .describe('The fills of this fuel, and the consumptions of the vehicles that take it.'),
});

export type ReportFilter = z.infer<typeof filterValidator>;

export const fileValidator = filterValidator.extend(progressParameter);

export const datedFileValidator = fileValidator.extend({
  generationDate: z
    .union([dateValidator(), z.iso.datetime({ offset: true })])
    .optional()
    .describe('A day or an instant, printed on a PDF as when it was made. By default, now.'),
});

const peers = z.object({
  vehicles: z.int(),
  economy: z.number(),
  difference: z.number().nullable().describe("How far the vehicle's economy is above theirs, in percent."),
});

export const reportValidator = dashboardValidator
  .pick({ period: true, totals: true, daily: true, byFuelType: true })
  .extend({
    vehicles: z.array(
      measuresValidator.extend({
        vehicleId: z.string(),
        label: z.string(),
        model: z.string().nullable(),
        peers: peers.nullable().describe("The other vehicles of its model in the caller's scope, together."),
      }),
    ),
  }) satisfies z.ZodType<FuelReport>;
