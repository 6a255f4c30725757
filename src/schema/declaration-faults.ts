import { ROLE_NAMES, type RoleName } from '@/domain/roles';
import { fieldFault, type Registry } from './field-faults';
import type { FieldKind } from './field-types';
import { hasColumn } from './fields';
import type { Resource } from './resource';
import { META_NAMES } from './row';
import type { Scope } from './scope';

/** A mistake in a declaration that its types cannot show. */
export interface Fault {
  resource: string;
  /** A field, or the part of the declaration that is at fault. */
  field: string;
  /** What is wrong, and then how to mend it. */
  message: string;
}

type Finding = [field: string, message: string];

const SORTABLE: FieldKind[] = [
  'text',
  'integer',
  'quantity',
  'boolean',
  'choice',
  'date',
  'instant',
  'reference',
];

export function describeFault({ resource, field, message }: Fault): string {
  return `Resource "${resource}", "${field}": ${message}`;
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
function* purposeFaults({ title, kindField, list, fields }: Resource): Generator<Finding> {
  const uses: [part: string, names: readonly (string | undefined)[], kinds: FieldKind[]][] = [
    ['title', title, ['text', 'integer', 'date', 'instant']],
    ['kindField', [kindField], ['choice']],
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
  scope: Exclude<Scope, { kind: 'business' }>,
  registry: Registry,
  visited: Resource[] = [],
): string | undefined {
  const field = resource.fields[scope.field];
  if (scope.kind === 'where') {
    const fits = field?.kind === 'choice' && hasColumn(field) && field.options.includes(scope.value);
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
  return next.kind === 'through' ? scopeFault(target, role, next, registry, [...visited, target]) : undefined;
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
    for (const scope of new Set(Object.values(grants))) {
      if (!scope || scope.kind === 'business') continue;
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
    if (reserved.includes(name)) yield [name, 'the engine uses this name. Rename the field.'];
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
