import { ROLE_NAMES, ROLES, type RoleName } from '@/domain/roles';
import { fieldValidator, KINDS } from './field-kinds';
import type { Field, FieldKind, FieldOf } from './field-types';
import { defaultOf, hasColumn, isRequired, writableFields } from './fields';
import type { Resource } from './resource';
import { META_NAMES } from './row';
import { alternativesOf, type FieldScope } from './scope';

/** A mistake in a declaration that its types cannot show. */
export interface Fault {
  resource: string;
  /** A field, or the part of the declaration that is at fault. */
  field: string;
  /** What is wrong, and then how to mend it. */
  message: string;
}

type Finding = [field: string, message: string];

const SORTABLE = (Object.keys(KINDS) as FieldKind[]).filter((kind) => KINDS[kind].holds === 'one');

export function describeFault({ resource, field, message }: Fault): string {
  return `Resource "${resource}", "${field}": ${message}`;
}

interface Registry {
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
  if (field.kind === 'reference' && field.onDelete === 'clear' && !field.optional) {
    return 'onDelete clears it, but it may not be empty. Make it optional, or choose another onDelete.';
  }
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
function fieldFault(field: Field, owner: Resource, registry: Registry): string | undefined {
  if (field.kind === 'reference' || field.kind === 'links') {
    return pointerFault(field, owner, registry) ?? kindFault(field, owner);
  }
  return valueFault(field) ?? kindFault(field, owner);
}

function* identityFaults(resource: Resource, { resources }: Registry): Generator<Finding> {
  if (!/^[a-z][a-z\d]*(-[a-z][a-z\d]*)*$/.test(resource.name)) {
    yield ['name', 'it is not in kebab case. Write it as "oil-changes" is written.'];
  }
  if (!/^[a-z\d-]+(\/[a-z\d-]+)*$/.test(resource.path)) {
    yield [
      'path',
      `"${resource.path}" is not a path. Use lower case and dashes, with no slash at either end.`,
    ];
  }
  const earlier = resources.slice(0, resources.lastIndexOf(resource));
  for (const part of ['name', 'path'] as const) {
    const twin = earlier.find((other) => other[part] === resource[part]);
    if (twin) yield [part, `"${twin.name}" has the same. Choose another.`];
  }
}

/** The fields that a part of the declaration names must have columns, and be of the kinds that it can use. */
function* purposeFaults({ title, kindField, unique = [], list, fields }: Resource): Generator<Finding> {
  const uses: [part: string, names: readonly (string | undefined)[], kinds: FieldKind[]][] = [
    ['title', title, ['text', 'integer', 'date', 'instant', 'choice']],
    ['kindField', [kindField], ['choice']],
    ['unique', unique.flat(), SORTABLE],
    ['list.filters', list.filters ?? [], [...SORTABLE, 'links']],
    ['list.search', list.search ?? [], ['text', 'reference']],
    ['list.sort', [list.sort?.replace(/^-/, '')], SORTABLE],
    ['list.period', [list.period], ['date']],
  ];
  for (const [part, names, kinds] of uses) {
    for (const name of names.filter((given) => given !== undefined)) {
      const field = fields[name];
      if (field && kinds.includes(field.kind) && (hasColumn(field) || field.kind === 'links')) continue;
      yield [name, `${part} cannot use it. Name a stored field of kind ${kinds.join(', ')}.`];
    }
  }
}

function scopeFault(
  resource: Resource,
  role: RoleName,
  scope: FieldScope,
  registry: Registry,
  visited: Resource[] = [],
): string | undefined {
  const field = resource.fields[scope.field];
  if (scope.kind === 'where') {
    const options = field?.kind === 'choice' ? field.options : field?.kind === 'boolean' ? [0, 1] : [];
    const fits = field !== undefined && hasColumn(field) && options.includes(scope.value);
    return fits ? undefined : 'scope.where needs a stored choice. Name one, and one of its options.';
  }
  if (scope.kind === 'mine') {
    const fits =
      (field?.kind === 'reference' || field?.kind === 'links') && field.target === registry.members;
    return fits ? undefined : `scope.mine needs a reference or links to "${registry.members}". Name one.`;
  }
  if (field?.kind !== 'reference') return 'scope.through needs a reference. Name one.';
  const target = registry.resources.find(({ name }) => name === field.target);
  if (!target) return undefined;
  const next = target.access[role]?.read;
  if (!next) {
    return `the ${role} may not read "${target.name}", so scope.through holds no row. Grant that, or use another scope.`;
  }
  if (visited.includes(target)) return 'scope.through goes round in a circle. End it with another scope.';
  return alternativesOf(next)
    .filter(({ kind }) => kind === 'through')
    .map((one) => scopeFault(target, role, one, registry, [...visited, target]))
    .find(Boolean);
}

function* accessFaults(resource: Resource, registry: Registry): Generator<Finding> {
  for (const role of ROLE_NAMES) {
    const grants = resource.access[role] ?? {};
    if (resource.page.roles.includes(role) && !grants.read) {
      yield [
        'page.roles',
        `the ${role} has the pages, but may not read. Grant "read" in access, or take the role out.`,
      ];
    }
    for (const scope of [...new Set(Object.values(grants))].flatMap(alternativesOf)) {
      const message = scopeFault(resource, role, scope, registry);
      if (message) yield [scope.field, message];
    }
  }
}

function* fieldsFaults(resource: Resource, registry: Registry): Generator<Finding> {
  // What every row has, and the parameters that every list takes beside its filters.
  const reserved = [
    ...META_NAMES,
    'businessId',
    'page',
    'pageSize',
    'sort',
    'q',
    'startDate',
    'endDate',
    'from',
    'to',
    'size',
  ];
  for (const [name, field] of Object.entries(resource.fields)) {
    // A row's label is its title, so a title may have that name.
    const isLabel = name === 'label' && resource.title.join() === name;
    // A list cannot filter by a field named `sort`, which only an entity with no grid can do without.
    const isSpared = isLabel || (name === 'sort' && resource.page.embedded);
    if ((name === 'custom') !== (field.kind === 'data' && field.structure === 'custom'))
      yield [name, '"custom" is the name of field.custom(), and of no other field. Rename it.'];
    if (reserved.includes(name) && !isSpared) yield [name, 'the engine uses this name. Rename the field.'];
    if (!/^[a-z][a-zA-Z\d]*$/.test(name))
      yield [name, 'it is not in camel case. Write it as "fittedOn" is written.'];
    const message = fieldFault(field, resource, registry);
    if (message) yield [name, message];
  }
}

/** Every mistake in a registry's declarations. Only the server and the scaffolder load this. */
export function declarationFaults(registry: Registry): Fault[] {
  return registry.resources.flatMap((resource) =>
    [identityFaults, fieldsFaults, purposeFaults, accessFaults]
      .flatMap((find) => [...find(resource, registry)])
      .map(([field, message]) => ({ resource: resource.name, field, message })),
  );
}

/**
 * Warnings about declarations that are probably mistakes: a role must fill a reference, but its picker would have no
 * row to offer.
 */
export function declarationWarnings({ resources, members }: Registry): Fault[] {
  return resources.flatMap((resource) =>
    ROLE_NAMES.filter((role) => resource.access[role]?.create).flatMap((role) =>
      writableFields(resource, ROLES[role], 'create').flatMap(([name, field]) => {
        // Members can always name themselves.
        if (field.kind !== 'reference' || !isRequired(field) || field.target === members) return [];
        if (resources.find((target) => target.name === field.target)?.access[role]?.read) return [];
        const message = `the ${role} must fill it, but may not read "${field.target}". Grant that, or make it optional.`;
        return [{ resource: resource.name, field: name, message }];
      }),
    ),
  );
}
