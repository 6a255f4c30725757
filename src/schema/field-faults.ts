import type { Field, FieldOf } from './field-types';
import { fieldValidator } from './field-validator';
import { defaultOf } from './fields';
import type { Resource } from './resource';

export interface Registry {
  resources: readonly Resource[];
  /** The name of the resource whose rows are a business's members. */
  members: string;
}

function pointerFault(
  field: FieldOf<'reference' | 'links'>,
  owner: Resource,
  { resources }: Registry,
): string | undefined {
  const target = resources.find(({ name }) => name === field.target);
  if (!target) {
    const names = resources.map(({ name }) => name).join(', ');
    return `no resource is named "${field.target}". Add it to the registry, or use one of ${names}.`;
  }
  const stranger = Object.keys(field.filter ?? {}).find((name) => !Object.hasOwn(target.fields, name));
  if (stranger) return `its filter names "${stranger}". Name a field of "${target.name}".`;
  if (field.kind !== 'links' || field.inverseOf === undefined) return undefined;
  const back = target.fields[field.inverseOf];
  if (back?.kind === 'reference' && back.target === owner.name && back.optional) return undefined;
  return `inverseOf names "${field.inverseOf}". Name an optional reference of "${target.name}" to "${owner.name}".`;
}

function kindFault({ only }: Field, { kindField, fields }: Resource): string | undefined {
  if (only === undefined) return undefined;
  const kinds = fields[kindField ?? ''];
  if (kinds?.kind !== 'choice')
    return '"only" needs kinds of row. Set kindField to the choice that holds them.';
  return kinds.options.includes(only)
    ? undefined
    : `no kind is "${only}". Use one of ${kinds.options.join(', ')}.`;
}

function valueFault(field: Field): string | undefined {
  if (field.kind === 'choice' && new Set(field.options).size < Math.max(1, field.options.length)) {
    return 'its options are missing or repeated. List each once.';
  }
  if ('min' in field && (field.min ?? -Infinity) > (field.max ?? Infinity)) {
    return 'min is above max, so no value passes. Mend one of them.';
  }
  const preset = defaultOf(field);
  if (preset === undefined || fieldValidator(field).safeParse(preset).success) return undefined;
  return `it refuses its own default, ${JSON.stringify(preset)}. Give one that passes.`;
}

/** What is wrong with one field, and how to mend it. */
export function fieldFault(field: Field, owner: Resource, registry: Registry): string | undefined {
  if (field.kind === 'reference' || field.kind === 'links') {
    return pointerFault(field, owner, registry) ?? kindFault(field, owner);
  }
  return valueFault(field) ?? kindFault(field, owner);
}
