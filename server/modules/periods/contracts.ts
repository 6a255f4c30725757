import * as z from 'zod';
import type { MonthFigures } from '@/domain/closing';
import { reconciliationValidator } from '@server/modules/matching/report';

export const monthValidator = z
  .string()
  .regex(/^[1-9]\d{3}-(0[1-9]|1[0-2])$/)
  .describe('YYYY-MM');

const tally = z.object({ count: z.int(), total: z.number() });

const spending = z.object({
  net: z.number(),
  tax: z.number(),
  total: z.number(),
  fuelBought: z.number(),
  energyBought: z.number(),
  massBought: z.number(),
  additiveBought: z.number(),
});

const lines = z.array(spending.extend({ id: z.string().nullable(), label: z.string().nullable() }));

const figuresValidator = z.object({
  totals: spending,
  withoutTax: tally.describe('The fills that give no tax, and so count whole as net.'),
  byStation: lines,
  byFleet: lines,
  byVehicle: lines,
  reconciliation: reconciliationValidator,
}) satisfies z.ZodType<MonthFigures>;

export const closedMonthValidator = z.object({
  month: monthValidator,
  closedAt: z.iso.datetime(),
  closedBy: z.string().describe('A name.'),
  totals: spending,
});

const lateRow = z.object({
  id: z.string(),
  date: z.iso.date(),
  arrivedAt: z.iso.datetime(),
  vehicle: z.string().nullable(),
  total: z.number().nullable(),
});

const lateRows = tally.extend({ latest: z.array(lateRow).describe('The last few to arrive.') });

export const monthReportValidator = figuresValidator.extend({
  month: monthValidator,
  status: z.enum(['open', 'closed']).describe('The figures of a closed month are those that were stored.'),
  closedAt: z.iso.datetime().nullable(),
  closedBy: z.string().nullable(),
  open: z.object({ flagged: tally, differs: tally, unlogged: tally }).describe('What waits for someone now.'),
  afterClosing: z
    .object({
      logs: lateRows,
      charges: lateRows,
      reconciliation: reconciliationValidator.describe('As it is now.'),
    })
    .nullable(),
  earlier: z
    .array(
      closedMonthValidator.extend({
        reopenedAt: z.iso.datetime(),
        reopenedBy: z.string(),
        reason: z.string(),
      }),
    )
    .describe('The closings that were reopened, the latest first.'),
});

export type ClosedMonth = z.infer<typeof closedMonthValidator>;
export type MonthReport = z.infer<typeof monthReportValidator>;
