import * as z from 'zod';
import { FIELD_KEYS, PIVOT_MEASURES, TIME_KEYS, type Pivot } from '@/domain/fuel/pivot';
import { WEEKDAYS } from '@/domain/fuel/working-hours';
import { LIMITS } from '@/domain/limits';
import { planHas } from '@/domain/plans';
import { hasModule } from '@/domain/roles';
import { fuelLogs } from '@/resources/fuel-logs';
import { textValidator } from '@/schema/text-validator';
import { sheetReaderOf } from '@server/crud/export/export-routes';
import { defineHooks, hooksOf, type ResourceHooks } from '@server/crud/hooks';
import { requireOrderedPeriod, withDates } from '@server/crud/list-filter';
import { filterShape, type ListParameters } from '@server/crud/list-parameters';
import { longReader } from '@server/crud/long-reader';
import type { ServerModule } from '@server/crud/module';
import { readerFor, type Caller } from '@server/crud/reader';
import { where } from '@server/crud/rows';
import { logMeasuresValidator, measuresValidator } from '@server/modules/dashboard/contracts';
import { wordingFor } from '@server/modules/fuel-reports/wording';
import type { Actor } from '@server/platform/actor';
import { memberRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { progressParameter } from '@server/platform/sheets/progress';
import { MEDIA_TYPES, sendFile } from '@server/platform/sheets/send-file';
import { writeXlsx } from '@server/platform/sheets/write-xlsx';
import { buildPivot } from './build-pivot';
import { resolveKeys, weekdayOfLog } from './group-keys';
import type { Question } from './sum-groups';
import { pivotSheets } from './workbook';

const overpaid = z
  .number()
  .describe('What was paid above the business’s median price for that fuel in that month.');

const rowValidator = logMeasuresValidator.extend({
  co2Kg: measuresValidator.shape.co2Kg,
  keys: z.array(z.union([z.string(), z.number(), z.boolean()]).nullable()),
  labels: z.array(z.string().nullable()),
  overpaid,
});

const pivotValidator = z.object({
  period: z.object({ startDate: z.string(), endDate: z.string() }),
  rows: z.array(rowValidator),
  subtotals: z.array(z.array(rowValidator)).describe('With two keys, the rows of each key alone.'),
  totals: measuresValidator.extend({ overpaid }),
}) satisfies z.ZodType<Pivot>;

const groupBy = z
  .array(z.string().max(LIMITS.nameLength))
  .min(1)
  .describe(`One or two of ${[...FIELD_KEYS, ...TIME_KEYS].join(', ')}, vehicleId.<field> and custom.<key>.`);

async function openQuestion(
  caller: Caller,
  query: ListParameters & { groupBy: string[] },
): Promise<Question> {
  if (!planHas(caller.actor.business.plan, 'reports')) throw new Refusal('planFeature');
  const reader = await longReader(readerFor(caller), fuelLogs);
  const { groupBy: names, sort, withTotals, measure, progressId, ...filter } = query;
  const parameters = withDates(reader, filter);
  requireOrderedPeriod(parameters);
  return { reader, parameters, keys: resolveKeys(reader, names) };
}

const REPORT = {
  method: 'GET',
  resource: fuelLogs.name,
  permits: (actor: Actor) => hasModule(actor, 'reports'),
} as const;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `server/api.ts` reads the routes' own types.
function routes(hooks: readonly ResourceHooks[]) {
  const query = z.object({ ...filterShape(fuelLogs, hooksOf({ hooks }, fuelLogs)), groupBy });
  return [
    memberRoute({
      ...REPORT,
      path: '/report/pivot',
      summary: 'Read the measures of any filter of logs, grouped by one or two keys',
      query,
      response: pivotValidator,
      handle: async (call) => ({
        data: await buildPivot(await openQuestion(call, call.query), sheetReaderOf(call).translate),
      }),
    }),
    memberRoute({
      ...REPORT,
      path: '/report/pivot/excel',
      summary: 'Download the same groups as an Excel workbook',
      query: query.extend({
        ...progressParameter,
        measure: z.enum(PIVOT_MEASURES).optional().describe('The one that leads. By default, cost.'),
      }),
      produces: MEDIA_TYPES.xlsx,
      async handle(call) {
        const question = await openQuestion(call, call.query);
        const pivot = await buildPivot(question, sheetReaderOf(call).translate);
        const wording = wordingFor(call);
        const { startDate, endDate } = pivot.period;
        const name = [wording.t('analysis.title'), call.actor.business.name, startDate, endDate];
        const chunks = writeXlsx(pivotSheets(pivot, question.keys, call.query.measure ?? 'cost', wording));
        return sendFile(call.reply, { name, extension: 'xlsx', chunks });
      },
    }),
  ];
}

/** With these, every group of an analysis is a filter of the list. */
const groupFilters = defineHooks(fuelLogs, {
  parameters: {
    weekday: z.array(z.enum(WEEKDAYS)).optional().describe('In the business’s time zone.'),
    lacks: textValidator()
      .optional()
      .describe(
        'Fields, with commas between, that are empty or belong to a vehicle outside the caller’s scope.',
      ),
  },
  narrow: (reader, { weekday, lacks }) => [
    ...(weekday ? [where(weekdayOfLog(reader), 'in', weekday as string[])] : []),
    ...(lacks ? resolveKeys(reader, [lacks as string], 'lacks') : []).map(({ path, value }) =>
      where(path?.value ?? value, 'is', null),
    ),
  ],
});

export const serverModule = { routes, hooks: [groupFilters] } satisfies ServerModule;
