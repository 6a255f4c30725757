import type { LimitedEntity } from '@/domain/plans';
import type { Problem } from '@/domain/problem';
import type { RoleName, Viewer } from '@/domain/roles';
import type { ErrorCode } from '@locales/error-code';
import type { Field, Fields } from './field-types';
import type { AnyRow, Draft, RowFrom, Values } from './row';
import type { Grants } from './scope';

// So that a declaration needs one import.
export { field } from './field';
export { manage, scope } from './scope';

export interface RuleContext {
  viewer: Viewer;
  /** Epoch milliseconds. */
  now: number;
  /** The business's date. Only a form gives it, so a rule that uses it is stricter there than in the API. */
  today?: string;
}

interface Shape<FieldName extends string, Stored, Entered> {
  /** Under `/business/{id}/` in the API, and under `/` in the browser. */
  path: string;
  /** Where an action's API path differs from `path`. `:name` takes the value of that field. */
  paths?: { create?: readonly string[] };
  /** The resource whose rows are the businesses themselves. */
  root?: boolean;
  /** The first of these fields that has a value is the row's label. */
  title: readonly [FieldName, ...FieldName[]];
  /** The choice that says which kind a row is, for fields that have `only`. */
  kindField?: FieldName;
  planLimit?: LimitedEntity;
  /** Deleting archives a row even if nothing refers to it. */
  alwaysArchives?: true;
  /**
   * Sets of fields whose values no two unarchived rows of a business share. Texts are compared as a `unique` one is,
   * and a row that lacks one of the values is compared with none.
   */
  unique?: readonly (readonly [FieldName, ...FieldName[]])[];
  /** What is not granted here is refused. */
  access: Partial<Record<RoleName, Grants<FieldName>>>;
  /** The only fields that a role reads, or writes, when that is not all of them. */
  fieldAccess?: Partial<Record<RoleName, { reads?: readonly FieldName[]; writes?: readonly FieldName[] }>>;
  page: {
    /** Switching this module off for a user closes the resource's pages and routes. */
    module: string;
    /** The roles that get the pages. Another role with a grant has the API alone. */
    roles: readonly RoleName[];
    icon: string;
    /** The browser route, when it is not `/<path>`. */
    route?: string;
    /** `false` keeps it out of the side menu, and `more` puts it there among what is seldom opened. */
    menu?: false | 'more';
    /**
     * With no `roles`: its rows are written and shown only on the screens of others. It takes no import, and its module
     * closes it to every role.
     */
    embedded?: true;
  };
  /** Left out, it follows from the fields: see `usualList`. */
  list?: {
    columns: readonly FieldName[];
    filters?: readonly FieldName[];
    /** Text parameters that a server module adds, for a link to filter by. Each is named as a field is. */
    parameters?: readonly string[];
    /** What `q` looks in: texts, and the labels of references. By default, the title. */
    search?: readonly FieldName[];
    /** By default, the title. */
    sort?: FieldName | `-${FieldName}`;
    /** What orders the rows that have the same value of `sort`'s field. An empty value counts as the least. */
    ties?: readonly FieldName[];
    /** The date that `startDate` and `endDate` filter by. */
    period?: FieldName;
    /** A second name for the `justBasicInfo` parameter. */
    basicAlias?: string;
  };
  /** A rule across fields, run by the form and by the server after each field has passed. */
  check?(draft: Entered, context: RuleContext): Problem | undefined;
  /** The values of derived fields that follow from the row alone. */
  derive?(draft: Entered): Entered;
  /** Narrows a granted action on one row. */
  allows?(action: string, row: Stored, context: RuleContext): boolean;
  /** Why nobody can change one row for now, if that is so. An archived row is closed already. */
  closed?(row: Stored): ErrorCode | undefined;
  /** Fields that cannot be changed on one row, each with the reason. */
  locks?(row: Stored, context: RuleContext): Partial<Record<FieldName, ErrorCode>>;
}

/** A declared entity, as the engines see it. */
export interface Resource<Name extends string = string, Declared extends Fields = Fields> extends Shape<
  string,
  AnyRow,
  Values
> {
  /** Plural, in kebab case. Its table is the same in camel case. */
  name: Name;
  fields: Declared;
  list: NonNullable<Shape<string, AnyRow, Values>['list']>;
}

type Declaration<Name extends string, Declared extends Fields> = { name: Name; fields: Declared } & NoInfer<
  Shape<keyof Declared & string, RowFrom<Declared>, Draft<Declared>>
>;

const MOST_COLUMNS = 7;

/** Shows the short fields, filters by what is picked, searches what is written, and puts the newest first. */
function usualList({ title: [title], fields }: Resource): Resource['list'] {
  const stored = Object.entries(fields).filter(
    ([, { transient, external, source }]) => !transient && !external && source !== 'virtual',
  );
  const ofKind = (...kinds: Field['kind'][]): string[] =>
    stored.filter(([, { kind }]) => kinds.includes(kind)).map(([name]) => name);
  const bulky = ofKind('image', 'file', 'data');
  const short = stored.filter(([name, field]) => !bulky.includes(name) && !('multiline' in field));
  return {
    columns: [...new Set([title, ...short.map(([name]) => name)])].slice(0, MOST_COLUMNS),
    filters: ofKind('reference', 'links', 'choice', 'boolean'),
    search: ofKind('text', 'reference'),
    sort: ofKind('date', 'instant').includes(title) ? `-${title}` : undefined,
    period: ofKind('date').find((name) => !fields[name]?.optional),
  };
}

/** Declares an entity once, for the server and the browser alike. */
export function defineResource<const Name extends string, const Declared extends Fields>(
  declaration: Declaration<Name, Declared>,
): Resource<Name, Declared> {
  // The rules were written against this resource's own rows, and the engines hand them no others.
  const resource = declaration as unknown as Resource<Name, Declared>;
  return declaration.list ? resource : { ...resource, list: usualList(resource) };
}

export function routeOf(resource: Resource): string {
  return resource.page.route ?? `/${resource.path}`;
}

export function labelOf(resource: Resource, row: Values): string {
  const title = resource.title
    .map((name) => row[name])
    .find((value) => value !== null && value !== undefined);
  return typeof title === 'string' || typeof title === 'number' ? String(title) : '';
}
