import { sql } from 'kysely';
import * as z from 'zod';
import { LIMITS } from '@/domain/limits';
import { fromThousandths } from '@/domain/units';
import { can } from '@/schema/access';
import { withCustomFields } from '@/schema/custom-fields';
import { dimensionFor } from '@/schema/dimensions';
import type { Dimension } from '@/schema/field-types';
import { fieldNamed, hasColumn, readableFields } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { isSummed, type Sum, type Sums } from '@/schema/sums';
import { memberRoute, type Route } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { hooksOf, type PartialSum, type ResourceHooks, type SummedField } from './hooks';
import { matchingRows } from './list';
import { resolveField } from './list-fields';
import { listCondition, withDates } from './list-filter';
import { filterShape, type ListParameters } from './list-parameters';
import { longReader } from './long-reader';
import { readerFor, type Reader } from './reader';

const MOST_SUMS = 60;

function summedField(reader: Reader, resource: Resource, name: string): SummedField {
  const { field, stored, through } = resolveField(reader, resource, name);
  // Through a reference, each target would count once for every row that refers to it.
  if (through || !isSummed(field)) throw new Refusal({ code: 'invalid', field: 'sum' });
  return { name, field, stored };
}

/** One pass over the rows, grouped by the fields that say what the quantities are measured in. */
async function sumRows(
  reader: Reader,
  resource: Resource,
  parameters: ListParameters,
  fields: SummedField[],
): Promise<PartialSum[]> {
  const bases = [...new Set(fields.flatMap(({ field }) => field.unitFrom ?? []))];
  const unstored = bases.find((name) => !hasColumn(fieldNamed(resource, name)));
  if (unstored)
    throw new Error(
      `A summed field of "${resource.name}" has its unit from "${unstored}", which has no column. Give it a "sums" hook.`,
    );
  const groups = await matchingRows(reader, resource, parameters)
    .select([...bases, ...fields.map(({ stored }, at) => sql`sum(${stored})`.as(`_${at}`))])
    .$if(bases.length > 0, (rows) => rows.groupBy(bases))
    .execute();
  return groups.flatMap((group) =>
    fields.map(({ name, field }, at) => ({
      name,
      basis: field.unitFrom?.map((base) => group[base]).find(Boolean),
      thousandths: group[`_${at}`] as number | null,
    })),
  );
}

/** The declared unit comes first. A zero is a line only where there is no other. */
function linesOf({ name, field }: SummedField, parts: PartialSum[]): Sum[] {
  const lines = new Map<string, Sum>();
  for (const { basis, thousandths } of parts.filter((part) => part.name === name)) {
    if (thousandths === null) continue;
    const dimension = dimensionFor(field.dimension, basis);
    const isAdditive = basis === 'adblue' && dimension === 'volume';
    const key = `${Number(dimension !== field.dimension)} ${dimension} ${isAdditive}`;
    const value = (lines.get(key)?.value ?? 0) + thousandths;
    lines.set(key, { value, dimension, ...(isAdditive && { additive: true }) });
  }
  const all = [...lines.keys()].sort().flatMap((key) => lines.get(key) ?? []);
  const telling = all.filter(({ value }) => value !== 0);
  return (telling.length > 0 ? telling : all.slice(0, 1)).map((line) => ({
    ...line,
    value: fromThousandths(line.value),
  }));
}

async function sumColumns(
  reader: Reader,
  resource: Resource,
  given: ListParameters,
  asked?: string[],
): Promise<Sums> {
  const { business, role } = reader.actor;
  const names =
    asked ??
    readableFields(withCustomFields(resource, business), role).flatMap(([name, field]) =>
      isSummed(field) ? name : [],
    );
  const fields = [...new Set(names)].map((name) => summedField(reader, resource, name));
  // A filter that the list would refuse is refused here too, even with nothing to add up.
  listCondition(reader, resource, given);
  if (fields.length === 0) return {};
  const [finder, parameters] = [await longReader(reader, resource), withDates(reader, given)];
  const own = hooksOf(reader.services, resource).find((hooks) => hooks.sums);
  const parts = await (own?.sums?.(finder, parameters, fields) ??
    sumRows(finder, resource, parameters, fields));
  return Object.fromEntries(fields.map((summed) => [summed.name, linesOf(summed, parts)]));
}

const sumValidator = z.object({
  value: z.number(),
  dimension: z
    .string()
    .describe('What it measures, such as money, volume, energy (kWh) or mass (kg).') as z.ZodType<Dimension>,
  additive: z.literal(true).optional().describe('It is AdBlue.'),
}) satisfies z.ZodType<Sum>;

/** Apart from the list, so that turning its pages does not add everything up again. */
export function sumsRoute(resource: Resource, hooks: readonly ResourceHooks[]): Route {
  const names = z.array(z.string().max(LIMITS.nameLength)).min(1).max(MOST_SUMS);
  return memberRoute({
    method: 'GET',
    path: `/sums/${resource.name}`,
    summary: `Add up fields of the ${resource.name} of a filter`,
    resource: resource.name,
    permits: (actor) => can(resource, actor, 'read'),
    query: z.object({
      ...filterShape(resource, hooksOf({ hooks }, resource)),
      sum: names.optional().describe('The fields to add up. By default, all that have a total.'),
    }),
    response: z.record(z.string(), z.array(sumValidator)),
    async handle(call) {
      const { sum, ...parameters } = call.query;
      return { data: await sumColumns(readerFor(call), resource, parameters, sum) };
    },
  });
}
