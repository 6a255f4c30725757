/** Which of a business's rows a grant covers. A row outside it answers as one that does not exist. */
export type Scope<FieldName extends string = string> = { kind: 'business' } | FieldScope<FieldName>;

export type FieldScope<FieldName extends string = string> = (
  { kind: 'mine' } | { kind: 'through' } | { kind: 'where'; value: string | number }
) & {
  field: FieldName;
  /** Further scopes, whose rows it covers too. */
  or?: readonly FieldScope<FieldName>[];
};

export const scope = {
  /** Every row of the business. */
  business: { kind: 'business' } satisfies Scope<never>,
  /** Rows whose reference or links hold the caller. */
  mine: <const Name extends string>(field: Name): FieldScope<Name> => ({ kind: 'mine', field }),
  /** Rows whose reference points at a row that the caller may read. */
  through: <const Name extends string>(field: Name): FieldScope<Name> => ({ kind: 'through', field }),
  /** Rows with this value. */
  where: <const Name extends string>(field: Name, value: string | number | boolean): FieldScope<Name> => ({
    kind: 'where',
    field,
    // As its column holds it.
    value: typeof value === 'boolean' ? Number(value) : value,
  }),
  /** Rows that any of these scopes covers. */
  either: <const Name extends string>(
    first: FieldScope<Name>,
    ...or: FieldScope<Name>[]
  ): FieldScope<Name> => ({
    ...first,
    or,
  }),
};

/** The scope of each action that a role may take. Besides the standard ones, a resource can name its own. */
export type Grants<FieldName extends string = string> = Readonly<
  Partial<Record<'read' | 'create' | 'update' | 'delete' | 'history' | (string & {}), Scope<FieldName>>>
>;

/** Grants every standard action within one scope. Restoring goes with `delete`. */
export function manage<const Name extends string = never>(within: Scope<Name>): Grants<NoInfer<Name>> {
  return { read: within, create: within, update: within, delete: within, history: within };
}

/** The scopes that `either` has joined, each by itself. The whole business has none. */
export function alternativesOf(whole: Scope | undefined): FieldScope[] {
  if (!whole || whole.kind === 'business') return [];
  const { or = [], ...first } = whole;
  return [first, ...or.flatMap(alternativesOf)];
}
