/** Which of a business's rows a grant covers. A row outside it answers as one that does not exist. */
export type Scope<FieldName extends string = string> =
  | { kind: 'business' }
  | { kind: 'mine'; field: FieldName }
  | { kind: 'through'; field: FieldName; or?: FieldName }
  | { kind: 'where'; field: FieldName; value: string | number };

export const scope = {
  /** Every row of the business. */
  business: { kind: 'business' } satisfies Scope<never>,
  /** Rows whose reference or links hold the caller. */
  mine: <const Name extends string>(field: Name): Scope<Name> => ({ kind: 'mine', field }),
  /** Rows whose reference points at a row that the caller may read. Of two references, either will do. */
  through: <const Name extends string>(field: Name, or?: Name): Scope<Name> => ({
    kind: 'through',
    field,
    ...(or && { or }),
  }),
  /** Rows with this value. */
  where: <const Name extends string>(field: Name, value: string | number): Scope<Name> => ({
    kind: 'where',
    field,
    value,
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

/** The scopes of one field each that together cover the same rows. */
export function alternativesOf(whole: Scope): Scope[] {
  return whole.kind === 'through' && whole.or
    ? [scope.through(whole.field), scope.through(whole.or)]
    : [whole];
}
