/* eslint-disable @typescript-eslint/no-explicit-any -- rows of any resource, as the API gives them */
import { ROLE_NAMES, ROLES, roleName, type Role, type RoleName } from '@/domain/roles';
import { MEMBERS, resourceNamed } from '@/resources/registry';
import type { FieldOf } from '@/schema/field-types';
import { appliesTo, writableFields, type WriteMode } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import { alternativesOf } from '@/schema/scope';
import { createCompany, type Person } from '@tests/support/company';
import { excluded, FIXED_VALUES, sampleValue } from './samples';

export type Row = Record<string, any>;

/** An `inside` row is made to be within the scopes of the inside staff, and an `outside` one beyond them. */
export type Side = 'inside' | 'outside';

export interface SampleOptions {
  side?: Side;
  mode?: WriteMode;
  role?: RoleName;
  /** The resources whose samples are waiting for this one. */
  waiting?: string[];
}

function scopesOn(resource: Resource, name: string) {
  return ROLE_NAMES.flatMap((role) =>
    Object.values(resource.access[role] ?? {})
      .flatMap(alternativesOf)
      .flatMap((scope) => (scope.field === name ? [{ role, scope }] : [])),
  );
}

/**
 * The references that need a new target for each sample. Their unique set has no value that differs every time:
 * "one of a kind for a vehicle" would run out of kinds on a single vehicle.
 */
function singleUseReferences(resource: Resource) {
  const { name: entity, fields, unique = [] } = resource;
  const differs = (name: string) =>
    ['text', 'date', 'instant'].includes(fields[name].kind) && !(name in (FIXED_VALUES[entity] ?? {}));
  return unique.flatMap((names) =>
    names.some(differs) ? [] : names.filter((name) => fields[name].kind === 'reference'),
  );
}

/** A business with two sets of staff, which can make a row of any resource from its declaration. */
export async function createWorld(origin: string) {
  const company = await createCompany(origin);
  const hire = async (): Promise<Record<RoleName, Person>> => ({
    admin: await company.addMember(ROLES.admin),
    supervisor: await company.addMember(ROLES.supervisor),
    operator: await company.addMember(ROLES.operator),
    accountant: await company.addMember(ROLES.accountant),
  });
  const staff = { inside: await hire(), outside: await hire() };
  const anchors = new Map<string, Row>();
  const serials = new Map<string, number>();

  const listPath = (resource: Resource) => (resource.root ? '/business' : `${company.base}/${resource.path}`);
  const rowPath = (resource: Resource, row: Row) => `${listPath(resource)}/${row.id}`;

  /** The row that samples on one side point at. */
  async function pointee(
    resource: Resource,
    name: string,
    field: FieldOf<'reference' | 'links'>,
    options: SampleOptions,
  ) {
    const { side = 'inside', waiting = [] } = options;
    const isSingleUse = singleUseReferences(resource).includes(name);
    if (field.target === MEMBERS) {
      const wanted = field.filter?.role as Role | undefined;
      // A scope on the field holds the staff alone.
      if (isSingleUse && scopesOn(resource, name).length === 0)
        return (await company.addMember(wanted ?? ROLES.operator)).id;
      return staff[side][wanted ? roleName(wanted) : (scopesOn(resource, name)[0]?.role ?? 'operator')].id;
    }
    const chain = [...waiting, resource.name];
    if (chain.includes(field.target)) return undefined;
    const key = JSON.stringify([field.target, side, field.filter]);
    const addTarget = () => add(resourceNamed(field.target), { side, waiting: chain }, field.filter);
    if (isSingleUse) return (await addTarget()).id;
    const anchor = anchors.get(key) ?? (await addTarget());
    anchors.set(key, anchor);
    return anchor.id;
  }

  /** Every field that the role may write, optional ones too. */
  async function sample(resource: Resource, options: SampleOptions = {}): Promise<Row> {
    const { side = 'inside', mode = 'create', role = 'admin' } = options;
    const serial = (serials.get(resource.name) ?? 0) + 1;
    serials.set(resource.name, serial);
    const kinds = resource.fields[resource.kindField ?? ''];
    const kind = kinds?.kind === 'choice' ? { [resource.kindField]: kinds.options[0] } : {};
    const values: Row = {};
    for (const [place, [name, field]] of writableFields(resource, ROLES[role], mode).entries()) {
      if (!appliesTo(resource, field, kind) || (field.transient && field.optional)) continue;
      if (excluded(resource.name).includes(name)) continue;
      const [where] = scopesOn(resource, name).flatMap(({ scope }) =>
        scope.kind === 'where' ? [scope] : [],
      );
      let value;
      if (field.kind === 'reference') value = await pointee(resource, name, field, options);
      // The other side of an assignment would take its rows from the other samples.
      else if (field.kind === 'links')
        value = field.table ? [(await pointee(resource, name, field, options)) ?? []].flat() : [];
      // A switch that opens a row to others is left as it is by an update, which they may be the ones to make.
      else if (where && field.kind === 'boolean')
        value = mode === 'create' ? Boolean(where.value) === (side === 'inside') : undefined;
      else if (where && field.kind === 'choice')
        value = field.options.find((option) => (option === where.value) === (side === 'inside'));
      else
        value =
          kind[name] ?? FIXED_VALUES[resource.name]?.[name] ?? (await sampleValue(field, serial, place));
      if (value !== undefined) values[name] = value;
    }
    return values;
  }

  /** A create's path and body. A value that the path names moves into it. */
  function creation(resource: Resource, values: Row): [path: string, body: Row] {
    const body = { ...values };
    const templates = resource.paths?.create ?? [];
    const fits = (path: string) => [...path.matchAll(/:(\w+)/g)].every(([, name]) => values[name]);
    const template = templates.find(fits) ?? templates[0];
    const path = template?.replace(/:(\w+)/g, (_match, name) => {
      body[name] = undefined;
      return values[name];
    });
    return [path ? `${company.base}/${path}` : listPath(resource), body];
  }

  async function add(resource: Resource, options?: SampleOptions, given: Row = {}): Promise<Row> {
    const values = { ...(await sample(resource, options)), ...given };
    for (const name of excluded(resource.name, given)) values[name] = undefined;
    return asReadLater(resource, await company.api.post(...creation(resource, values)));
  }

  const count = async (resource: Resource): Promise<number> =>
    (await company.api.send('GET', `${listPath(resource)}?pageSize=1`)).body.total;

  return { ...company, origin, staff, listPath, rowPath, sample, creation, add, count };
}

export type World = Awaited<ReturnType<typeof createWorld>>;

/** What each part of the suite is given. `other` is a second business on the same server. */
export interface Subject {
  resource: Resource;
  world: World;
  other: World;
}

/** A new row, without what only its first answer holds. */
export function asReadLater({ fields }: Resource, row: Row): Row {
  const gone = Object.keys(fields).filter((name) => fields[name].shownOnce);
  return { ...row, ...Object.fromEntries(gone.map((name) => [name, null])) };
}

/** What a row must read as after these values were written to it. */
export function readBack(resource: Resource, values: Row): Row {
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => !resource.fields[name]?.transient && !(value instanceof Blob),
    ),
  );
}
