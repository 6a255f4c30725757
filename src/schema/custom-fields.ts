import type { CustomDefinition } from '@/domain/custom-fields';
import { LIMITS } from '@/domain/limits';
import type { Field } from './field-types';
import type { NamedField } from './fields';
import type { Resource } from './resource';
import type { Values } from './row';

/*
 * A business's custom fields, as ordinary fields named `custom.key`. Their values are together in the row's `custom`,
 * which a declaration gets with `custom: field.custom()`.
 */

const PREFIX = 'custom.';

/** A session that an earlier release stored has no definitions. */
export interface Customiser {
  customFields?: readonly CustomDefinition[];
}

export function takesCustomFields({ fields }: Resource): boolean {
  return fields.custom?.kind === 'data' && fields.custom.structure === 'custom';
}

/** The key in a name such as `custom.costCentre`. Any other name has none. */
export function customKeyOf(name: string): string | undefined {
  return name.startsWith(PREFIX) ? name.slice(PREFIX.length) : undefined;
}

export function customName(key: string): string {
  return PREFIX + key;
}

/** A row's value of a field, declared or custom. */
export function valueAt(row: object, name: string): unknown {
  const [values, key] = [row as Values, customKeyOf(name)];
  if (key === undefined || Object.hasOwn(values, name)) return values[name];
  const custom = (values.custom ?? {}) as Values;
  return Object.hasOwn(custom, key) ? custom[key] : null;
}

/** A row with each custom value under its own name too, as the other values are. */
export function spreadCustom<Row extends Values>(row: Row): Row {
  const custom = Object.entries(row.custom ?? {}).map(([key, value]) => [customName(key), value] as const);
  return custom.length > 0 ? { ...Object.fromEntries(custom), ...row } : row;
}

/** The reverse: the values that are named `custom.key` go into `custom`. */
export function gatherCustom(values: Values): Values {
  const entries = Object.entries(values);
  const custom = entries.flatMap(([name, value]) => {
    const key = customKeyOf(name);
    return key === undefined ? [] : [[key, value] as const];
  });
  if (custom.length === 0) return values;
  const others = entries.filter(([name]) => customKeyOf(name) === undefined);
  return {
    ...Object.fromEntries(others),
    custom: { ...(values.custom ?? {}), ...Object.fromEntries(custom) },
  };
}

function fieldOf({ resource, kind, options, ...custom }: CustomDefinition): Field {
  const shared = { optional: true, custom: { ...custom, required: custom.required && !custom.archived } };
  if (kind === 'number') return { ...shared, kind: 'quantity', dimension: 'plain', min: -LIMITS.quantity };
  if (kind === 'choice') return { ...shared, kind, options: [...options, ...custom.archivedOptions] };
  return { ...shared, kind };
}

function expand(resource: Resource, definitions: readonly CustomDefinition[]): Resource {
  const added = definitions.map((definition): NamedField => [
    customName(definition.key),
    fieldOf(definition),
  ]);
  const names = (list?: readonly string[]): string[] | undefined =>
    list?.flatMap((name) => (name === 'custom' ? added.map(([own]) => own) : name));
  const fields = Object.entries(resource.fields).flatMap((entry) =>
    entry[0] === 'custom' ? added : [entry],
  );
  const access = Object.entries(resource.fieldAccess ?? {}).map(
    ([role, { reads, writes }]) => [role, { reads: names(reads), writes: names(writes) }] as const,
  );
  return { ...resource, fields: Object.fromEntries(fields), fieldAccess: Object.fromEntries(access) };
}

const NONE: readonly CustomDefinition[] = [];
const expansions = new WeakMap<object, Map<string, Resource>>();
const declarations = new WeakMap<Resource, Resource>();

/**
 * A resource with the business's custom fields in the place of `custom`. The same definitions give the same object.
 * It describes fields: the server's engine still reads and writes rows by the declaration itself.
 */
export function withCustomFields(
  given: Resource,
  business: Customiser | undefined,
  { archived = false } = {},
): Resource {
  const resource = declarations.get(given) ?? given;
  if (!takesCustomFields(resource)) return resource;
  const all = business?.customFields?.length ? business.customFields : NONE;
  const known = expansions.get(all) ?? new Map<string, Resource>();
  const key = `${resource.name} ${archived}`;
  const expanded =
    known.get(key) ??
    expand(
      resource,
      all.filter((definition) => definition.resource === resource.name && (archived || !definition.archived)),
    );
  expansions.set(all, known.set(key, expanded));
  declarations.set(expanded, resource);
  return expanded;
}

/** Only the custom fields of a resource. */
export function customFieldsOf(...given: Parameters<typeof withCustomFields>): NamedField[] {
  return Object.entries(withCustomFields(...given).fields).filter(([, field]) => field.custom);
}

/** The custom fields of a resource that take their default from another's: those of the same key, both in use. */
export function inheritedFields(heir: Resource, source: Resource, business: Customiser): NamedField[] {
  if (!business.customFields?.length) return [];
  const { fields } = withCustomFields(source, business);
  const isText = (kind?: string): boolean => kind === 'text' || kind === 'choice';
  return customFieldsOf(heir, business).filter(
    ([name, { kind }]) => fields[name]?.kind === kind || (isText(kind) && isText(fields[name]?.kind)),
  );
}
