import type { Expression, SqlBool } from 'kysely';
import type * as z from 'zod';
import type { EventType } from '@/domain/live';
import type { FieldOf, Fields } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Draft, RowFrom, Values } from '@/schema/row';
import type { StoredPhoto } from '@server/platform/photos/photos';
import type { ListParameters } from './list-parameters';
import type { Reader } from './reader';
import type { RowQuery } from './rows';
import type { Work } from './work';

/** One row's create or update, on its way through the write path. */
export interface Write<Stored = AnyRow, Entered = Values> {
  id: string;
  /** The row as it was. A create has none. */
  before: Stored | undefined;
  /** What is being set, as the API spells it. A hook may change it, and may add derived fields. */
  values: Entered;
  /** The photos that came with it, by field. */
  photos: Readonly<Record<string, StoredPhoto>>;
  /** Values for the table's private columns, as the database holds them. */
  columns: Values;
}

export interface SummedField {
  name: string;
  field: FieldOf<'quantity'>;
  stored: Expression<unknown>;
}

/** What some rows add to a field's total, in thousandths. `basis` is the meter, fuel type or unit that they share. */
export interface PartialSum {
  name: string;
  basis: unknown;
  thousandths: number | null;
}

/**
 * What has happened to a resource in a transaction. The engine raises `created`, `updated` and `deleted` with each
 * entry of the history, and modules raise the others. An import names no rows: it is one event, with `facts`.
 */
export type ResourceEvent =
  { type: EventType; ids: readonly string[] } | { type: 'imported' | 'import-undone'; facts: Values };

const silenced = new WeakSet<Work>();

/** For an import's writes that are made without its `importId`. */
export async function withoutRowEvents(work: Work, write: () => Promise<void>): Promise<void> {
  silenced.add(work);
  await write().finally(() => silenced.delete(work));
}

/** What a module adds to a declared resource. Hooks that take a `Work` run inside the write's transaction. */
export interface Hooks<Stored = AnyRow, Entered = Values> {
  /** A create may bring its own `id`. Its author can then send it again and gets the stored row. */
  clientIds?: true;
  /**
   * A write normally locks its whole business. With this, it locks only its row's value of this field, as a log locks
   * its vehicle. The resource must then have no plan limit and no unique field.
   */
  lockBy?: string;
  /** @deprecated Another name for `lockBy`. */
  turnsBy?: string;
  /**
   * Rows with a `beforeWrite` are stored one by one, so that it finds the earlier ones in the database. This says that
   * it need not find the other rows of an import, which are then stored hundreds at a time.
   */
  importsInBatches?: true;
  /** The same for every write: this `beforeWrite` looks at no other row of its resource. */
  inBatches?: true;
  /** The table has an `importId`, by which a staged import hides its rows: see `hidden-rows.ts`. */
  hiddenWhileStaged?: true;
  /**
   * Does for a change that is made without the form, to many rows or by a file, what the row's form would: it may add
   * the values that follow from the given ones, or throw a `Refusal`. The values have not been parsed yet.
   */
  completeChange?(reader: Reader, row: Stored, stored: object, values: Values): void;
  /** Slow work on the parsed values, before the transaction starts. */
  prepare?(values: Entered): Promise<void>;
  /** Sees the rows that are stored together, ahead of `beforeWrite`: the place to look something up once for them all. */
  beforeBatch?(work: Work, writes: readonly Write<Stored, Entered>[]): Promise<void>;
  /** After the declaration's checks. Throw a `Refusal` to refuse. */
  beforeWrite?(work: Work, write: Write<Stored, Entered>): Promise<void> | void;
  afterWrite?(work: Work, write: Write<Stored, Entered>): Promise<void> | void;
  /**
   * Sees every change to the table, derived columns included, as the database holds them: the place to keep sums.
   * An insert has no `before`, and its `after` has only the columns that were given. A delete has no `after`.
   */
  afterStore?(work: Work, before: object | undefined, after: object | undefined): void;
  /** Hears each event that is raised about the resource. Whatever takes a query, it defers. */
  onEvent?(work: Work, event: ResourceEvent): void;
  /** Reasons to archive rather than delete, besides the rows that refer to it. */
  hasHistory?(work: Work, row: Stored): Promise<boolean>;
  afterRemove?(work: Work, row: Stored, archived: boolean): Promise<void> | void;
  afterRestore?(work: Work, row: Stored): Promise<void> | void;
  /** Fills in the virtual fields of rows that are being read. `stored` has the same rows as the database holds them. */
  present?(reader: Reader, rows: Stored[], stored: readonly object[]): Promise<void> | void;
  /** By id, the values that an export of these rows needs in order to stand without the rows that it leaves out. */
  amendExport?(reader: Reader, rows: RowQuery): Promise<Map<string, Values>>;
  /** Fields that this business has no use for, which its exports leave out. */
  unusedFields?(reader: Reader): Promise<readonly string[]>;
  /** List parameters beyond those that the fields give. */
  parameters?: z.ZodRawShape;
  /** Conditions that a list adds, given all its parameters. */
  narrow?(reader: Reader, parameters: ListParameters): Expression<SqlBool>[];
  /** Fields, other than references, by which an index finds rows in the list's own order. */
  indexed?: readonly string[];
  /**
   * Fields whose index finds rows all over the table, which is slower than a scan unless they are few. SQLite cannot
   * tell, so a filter uses that index only where the parameters name the field as their `rareField`.
   */
  scattered?: readonly string[];
  /** A list's page of stored rows, where the module has a quicker way to the same ones. */
  page?(reader: Reader, parameters: ListParameters): Promise<{ data: Values[]; total: number } | undefined>;
  /** A list's total, where the module knows it without counting the rows. */
  total?(reader: Reader, parameters: ListParameters): Promise<number> | undefined;
  /** The totals of a list's columns, where the module has a quicker way, or alone knows each row's unit. */
  sums?(reader: Reader, parameters: ListParameters, fields: SummedField[]): Promise<PartialSum[]>;
  /** What a list answers beside `data` and `total`, given a query for every row of its filter. */
  summary?: {
    shape: z.ZodRawShape;
    compute(reader: Reader, rows: RowQuery, parameters: Values): Promise<Values>;
  };
}

export type HooksOf<Declaration extends { fields: Fields }> = Hooks<
  RowFrom<Declaration['fields']> & Values,
  Draft<Declaration['fields']>
>;

export type WriteOf<Declaration extends { fields: Fields }> = Write<
  RowFrom<Declaration['fields']> & Values,
  Draft<Declaration['fields']>
>;

export interface ResourceHooks extends Hooks {
  resource: string;
}

/** Any number of modules can hook one resource. */
export function defineHooks<Declared extends Fields>(
  resource: Resource<string, Declared>,
  hooks: NoInfer<HooksOf<{ fields: Declared }>>,
): ResourceHooks {
  // The engine hands a resource's hooks only that resource's rows.
  return { ...(hooks as unknown as Hooks), resource: resource.name };
}

declare module '@server/platform/services' {
  interface Services {
    hooks: readonly ResourceHooks[];
  }
}

export function hooksOf({ hooks }: { hooks: readonly ResourceHooks[] }, resource: Resource): Hooks[] {
  return hooks.filter((entry) => entry.resource === resource.name);
}

/** The field whose value a write to the resource locks, where it does not lock the whole business. */
export function lockedFieldOf(
  services: { hooks: readonly ResourceHooks[] },
  resource: Resource,
): string | undefined {
  return hooksOf(services, resource).flatMap((hooks) => hooks.lockBy ?? hooks.turnsBy ?? [])[0];
}

/** Passes an event to the resource's `onEvent` hooks. An import's rows raise none, unless `evenInImport`. */
export function raise(
  work: Work,
  resource: Resource,
  event: ResourceEvent,
  { evenInImport = false } = {},
): void {
  const isSilent = !evenInImport && (work.importId || silenced.has(work));
  if ('ids' in event && (isSilent || event.ids.length === 0)) return;
  for (const hooks of hooksOf(work.services, resource)) hooks.onEvent?.(work, event);
}
