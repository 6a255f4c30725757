import * as z from 'zod';
import { DUE_KINDS, DUE_STATES, type DueItem } from '@/domain/due/due-item';
import { METERS } from '@/domain/fuel/log';
import { DISTANCE_UNITS } from '@/domain/units';
import { reminders } from '@/resources/reminders';
import { idValidator } from '@/schema/field-validator';
import { withTotal } from '@server/crud/contracts';
import { DEFAULT_PAGE_SIZE, pageParameters } from '@server/crud/list-parameters';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { actionOn } from '@server/crud/routes';
import { memberRoute } from '@server/platform/http/route';
import { listDue } from './list-due';
import { checkDue, tellDue } from './tell-due';

const id = z.string().nullable();
const date = z.iso.date().nullable();
const figure = z.number().nullable();

const itemValidator = z.object({
  kind: z.enum(DUE_KINDS),
  state: z.enum(DUE_STATES),
  vehicleId: id,
  userId: id,
  label: z.string().describe('The vehicle’s plate, or the person’s name.'),
  title: z.string().nullable(),
  reminderId: id,
  oilChangeId: id.describe('The last change, which the next is counted from.'),
  dueOn: date.describe('For a silent vehicle, the day from which it counts as silent.'),
  dueMileage: figure,
  repeatMonths: figure,
  repeatDistance: figure,
  expectedOn: date.describe('When the mileage will be reached, at the vehicle’s recent use.'),
  daysLeft: figure.describe('Below zero once the day has passed.'),
  distanceLeft: figure.describe('Below zero once the mileage has passed.'),
  dueBy: z.enum(['date', 'mileage']).describe('The limit that gives it its state.'),
  lastLogOn: date,
  usualGap: figure.describe('The days that a silent vehicle usually goes between logs.'),
  meter: z.enum(METERS).nullable().describe('With `hours`, the mileage and what is left are hours.'),
  meterUnit: z.enum(DISTANCE_UNITS).nullable(),
}) satisfies z.ZodType<DueItem>;

const dueRoute = memberRoute({
  method: 'GET',
  path: '/due',
  summary:
    'List the reminders, oil changes and silent vehicles that are overdue or soon, the most urgent first',
  ...actionOn(reminders, 'read'),
  query: z.object({
    fleetId: idValidator().optional(),
    vehicleId: idValidator().optional(),
    userId: idValidator().optional(),
    kind: z.array(z.enum(DUE_KINDS)).optional(),
    state: z.enum(DUE_STATES).optional(),
    ...pageParameters,
  }),
  response: z.array(itemValidator),
  beside: {
    ...withTotal,
    overdue: z.int().describe('How many of the total are overdue.'),
    kinds: z
      .partialRecord(z.enum(DUE_KINDS), z.int())
      .describe('How many there are of each, whatever `kind` asks.'),
  },
  async handle(call) {
    const { kind, state, page, pageSize, ...filter } = call.query;
    const all = (await listDue(readerFor(call), filter)).filter(
      (item) => item.state === (state ?? item.state),
    );
    const kinds: Partial<Record<string, number>> = {};
    for (const item of all) kinds[item.kind] = (kinds[item.kind] ?? 0) + 1;
    const items = all.filter((item) => kind?.includes(item.kind) ?? true);
    const overdue = items.filter((item) => item.state === 'overdue').length;
    // The list is worked out whole, so it comes whole unless a page is asked for.
    const size = pageSize ?? (page ? DEFAULT_PAGE_SIZE : items.length);
    const first = ((page ?? 1) - 1) * size;
    return { data: items.slice(first, first + size), total: items.length, overdue, kinds };
  },
});

export const serverModule = {
  routes: [dueRoute],
  jobs: [checkDue],
  queuedJobs: [tellDue],
} satisfies ServerModule;
