import type {
  BooleanOptions,
  ChoiceOptions,
  Dimension,
  DataOptions,
  FieldOptions,
  ImageOptions,
  LinksOptions,
  NumberOptions,
  QuantityOptions,
  ReferenceOptions,
  Structures,
  TextOptions,
} from './field-types';

/** Keeps the literal types of the given options, which row types are inferred from, and refuses unknown ones. */
type Exact<Given, Allowed> = Given & Record<Exclude<keyof Given, keyof Allowed>, never>;
type Built<Base, Given> = Base & NoInfer<Given>;

function build<Base extends object, Given>(base: Base, options: Given | undefined): Base & Given {
  return { ...base, ...options } as Base & Given;
}

/** The builders of a declaration's fields. A field is plain data: validators and columns derive from it. */
export const field = {
  text: <const Given extends TextOptions = object>(
    options?: Exact<Given, TextOptions>,
  ): Built<{ kind: 'text' }, Given> => build({ kind: 'text' as const }, options),

  integer: <const Given extends NumberOptions = object>(
    options?: Exact<Given, NumberOptions>,
  ): Built<{ kind: 'integer' }, Given> => build({ kind: 'integer' as const }, options),

  /** A number with up to three decimals, stored as whole thousandths. */
  quantity: <const Given extends QuantityOptions = object>(
    dimension: Dimension,
    options?: Exact<Given, QuantityOptions>,
  ): Built<{ kind: 'quantity'; dimension: Dimension }, Given> =>
    build({ kind: 'quantity' as const, dimension }, options),

  boolean: <const Given extends BooleanOptions = object>(
    options?: Exact<Given, BooleanOptions>,
  ): Built<{ kind: 'boolean' }, Given> => build({ kind: 'boolean' as const }, options),

  choice: <const Option extends string | number, const Given extends ChoiceOptions<NoInfer<Option>> = object>(
    choices: readonly Option[],
    options?: Exact<Given, ChoiceOptions>,
  ): Built<{ kind: 'choice'; options: readonly NoInfer<Option>[] }, Given> =>
    build({ kind: 'choice' as const, options: choices }, options),

  /** A calendar day, `YYYY-MM-DD`. */
  date: <const Given extends FieldOptions = object>(
    options?: Exact<Given, FieldOptions>,
  ): Built<{ kind: 'date' }, Given> => build({ kind: 'date' as const }, options),

  /** A moment, ISO 8601 with an offset. */
  instant: <const Given extends FieldOptions = object>(
    options?: Exact<Given, FieldOptions>,
  ): Built<{ kind: 'instant' }, Given> => build({ kind: 'instant' as const }, options),

  /** The id of one row of `target`, in the same business. */
  reference: <const Given extends ReferenceOptions = object>(
    target: string,
    options?: Exact<Given, ReferenceOptions>,
  ): Built<{ kind: 'reference'; target: string }, Given> =>
    build({ kind: 'reference' as const, target }, options),

  /** The ids of any number of rows of `target`. */
  links: <const Given extends LinksOptions>(
    target: string,
    options: Exact<Given, LinksOptions>,
  ): Built<{ kind: 'links'; target: string }, Given> => build({ kind: 'links' as const, target }, options),

  /** Written as a file, read as a URL path. */
  image: <const Given extends ImageOptions = object>(
    options?: Exact<Given, ImageOptions>,
  ): Built<{ kind: 'image' }, Given> => build({ kind: 'image' as const }, options),

  /** A PDF or an image, told apart by its content. Written as a file, read as a URL path. */
  file: <const Given extends FieldOptions = object>(
    options?: Exact<Given, FieldOptions>,
  ): Built<{ kind: 'file' }, Given> => build({ kind: 'file' as const }, options),

  /** A small structure, stored as JSON. Only a list of codes can be filtered and sorted by. */
  data: <const Structure extends keyof Structures, const Given extends DataOptions = object>(
    structure: Structure,
    options?: Exact<Given, DataOptions>,
  ): Built<{ kind: 'data'; structure: NoInfer<Structure> }, Given> =>
    build({ kind: 'data' as const, structure }, options),

  /** The values of the fields that each business adds for itself. It must be named `custom`. */
  custom: (options?: Pick<DataOptions, 'lateWhen'>): { kind: 'data'; structure: 'custom' } =>
    build({ kind: 'data' as const, structure: 'custom' as const }, options),
};
