/* eslint-disable @typescript-eslint/no-explicit-any -- it reads any JSON Schema */
import { isDeepStrictEqual } from 'node:util';

export type Schema = Record<string, any>;

/** What a program sends may only be taken more freely. What it receives may only gain fields and values. */
export type Direction = 'input' | 'output';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const STRUCTURE = ['type', 'enum', 'properties', 'required', 'additionalProperties', 'items'];
const PROSE = ['description', 'title', 'examples', 'deprecated', 'readOnly'];
const UNDERSTOOD = [...LOWER_BOUNDS, ...UPPER_BOUNDS, ...STRUCTURE, ...PROSE];

/** A schema as a list of choices, each of one type and at most one value. */
function variantsOf(schema: Schema): Schema[] {
  const { anyOf, oneOf, const: only, ...rest } = schema;
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((part: Schema) => variantsOf({ ...rest, ...part }));
  const values: unknown[] | undefined = 'const' in schema ? [only] : rest.enum;
  return [rest.type]
    .flat()
    .flatMap((type) =>
      values ? values.map((value) => ({ ...rest, type, enum: [value] })) : { ...rest, type },
    );
}

function typeHolds(wider: Schema, narrower: Schema) {
  return (
    !wider.type || wider.type === narrower.type || (wider.type === 'number' && narrower.type === 'integer')
  );
}

function limitChanges(before: Schema, after: Schema, direction: Direction) {
  // "At least 0" takes all that "above 0" did.
  const lowest = (key: string) => before[key] ?? (key === 'minimum' ? before.exclusiveMinimum : undefined);
  const tightened = [
    ...LOWER_BOUNDS.filter((key) => after[key] > (lowest(key) ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => after[key] < (before[key] ?? Infinity)),
  ];
  // A format, a pattern, a default, or a keyword that this does not know. Only a loosening is let through.
  const others = Object.keys({ ...before, ...after }).filter((key) => {
    if (UNDERSTOOD.includes(key) || isDeepStrictEqual(before[key], after[key])) return false;
    return key === 'default' ? key in before : key in (direction === 'input' ? after : before);
  });
  return [...(direction === 'input' ? tightened : []), ...others].map(
    (key) =>
      `${key} went from ${JSON.stringify(before[key]) ?? 'none'} to ${JSON.stringify(after[key]) ?? 'none'}`,
  );
}

function fieldChanges(before: Schema, after: Schema, direction: Direction, at: string) {
  const [was, is]: string[][] = [before.required ?? [], after.required ?? []];
  const fields = after.properties ?? {};
  const kept = Object.entries<Schema>(before.properties ?? {}).flatMap(([name, field]) =>
    fields[name] ? schemaChanges(field, fields[name], direction, `${at}.${name}`) : `${at}.${name}: removed`,
  );
  const presence =
    direction === 'input'
      ? is.filter((name) => !was.includes(name)).map((name) => `${at}.${name}: now required`)
      : was
          .filter((name) => fields[name] && !is.includes(name))
          .map((name) => `${at}.${name}: may now be absent`);
  const [others = {}, othersNow = {}] = [before.additionalProperties, after.additionalProperties];
  if (direction === 'input' && others && !othersNow) presence.push(`${at}: now refuses other fields`);
  const isMap = others && othersNow && (before.additionalProperties ?? after.additionalProperties);
  return [...kept, ...presence, ...(isMap ? schemaChanges(others, othersNow, direction, `${at}.*`) : [])];
}

function variantChanges(before: Schema, after: Schema, direction: Direction, at: string): string[] {
  const hasItems = before.items ?? after.items;
  return [
    ...(direction === 'input' && after.enum && !before.enum ? [`${at}: now only some values`] : []),
    ...limitChanges(before, after, direction).map((change) => `${at}: ${change}`),
    ...fieldChanges(before, after, direction, at),
    ...(hasItems ? schemaChanges(before.items ?? {}, after.items ?? {}, direction, `${at}[]`) : []),
  ];
}

/** How a schema without references has changed in ways that can break a program. */
export function schemaChanges(before: Schema, after: Schema, direction: Direction, at: string): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [olds, news] = [variantsOf(before), variantsOf(after)];
  const lost = olds.flatMap((old) => {
    const alike = news.filter((now) => typeHolds(now, old));
    // No reader is broken by a null that stops coming.
    if (alike.length === 0 && direction === 'output' && old.type === 'null') return [];
    if (alike.length === 0) return [`${at}: no longer ${old.type ?? 'of any type'}`];
    const heirs = alike.filter((now) => !old.enum || !now.enum || old.enum[0] === now.enum[0]);
    if (heirs.length === 0) return [`${at}: the value ${JSON.stringify(old.enum[0])} was removed`];
    const outcomes = heirs.map((now) => variantChanges(old, now, direction, at));
    return outcomes.sort((one, other) => one.length - other.length)[0];
  });
  const surprises = news
    .filter((now) => direction === 'output' && !olds.some((old) => typeHolds(old, now)))
    .map((now) => `${at}: may now be ${now.type ?? 'of any type'}`);
  return [...new Set([...lost, ...surprises])];
}
