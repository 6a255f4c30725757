import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './database';

/* Building a simple query costs more than running it, so those that every request or save runs are built once. */

const MOST_KEPT = 300;
/** A statement with more parameters is kept only for as long as its transaction. */
const MOST_PARAMETERS_KEPT = 1000;

const kept = new Map<string, CompiledQuery>();
const keptTexts = new Set<string>();
const keptInTransaction = new WeakMap<Db, Map<string, CompiledQuery>>();

/** Whether this is the text of a query that is built once. PostgreSQL is asked to plan those only once, too. */
export function isKept(text: string): boolean {
  return keptTexts.has(text);
}

/** The query that `build` gave for this key, which must name all that its text depends on. The caller supplies the parameters. */
export function compiledOnce<Row>(db: Db, key: string, build: () => CompiledQuery<Row>): CompiledQuery<Row> {
  const name = `${db.getExecutor().adapter.constructor.name} ${key}`;
  const known = kept.get(name) ?? keptInTransaction.get(db)?.get(name);
  if (known) return known as CompiledQuery<Row>;
  const query = build();
  if (query.parameters.length <= MOST_PARAMETERS_KEPT) {
    if (kept.size >= MOST_KEPT) for (const store of [kept, keptTexts]) store.clear();
    kept.set(name, query);
    keptTexts.add(query.sql);
  } else if (db.isTransaction) {
    keptInTransaction.set(
      db,
      (keptInTransaction.get(db) ?? new Map<string, CompiledQuery>()).set(name, query),
    );
  }
  return query;
}

export type Prebuilt<Values, Row> = (db: Db, values: Values) => Promise<Row[]>;

/** Stands for a value while its query is built. */
class Slot {
  constructor(readonly name: PropertyKey) {}
}

const slots = new Proxy({}, { get: (_target, name) => new Slot(name) });
let keysGiven = 0;

export function newQueryKey(): string {
  return `prebuilt ${keysGiven++}`;
}

type Build<Values, Row> = (db: Db, values: Values) => Compilable<Row>;

/** Runs the query that `build` first gave for this key, with these values in the place of its stand-ins. */
export async function runBuiltOnce<Values extends object, Row>(
  db: Db,
  key: string,
  build: Build<Values, Row>,
  values: Values,
): Promise<Row[]> {
  const query = compiledOnce(db, key, () => build(db, slots as Values).compile());
  const parameters = query.parameters.map((given) =>
    given instanceof Slot ? values[given.name as keyof Values] : given,
  );
  return (await db.executeQuery<Row>({ ...query, parameters })).rows;
}

/**
 * A query whose text never changes. `build` is given stand-ins for the values, so it may pass them on but never look at
 * them. PostgreSQL may use one plan for all values, so it is only for rows that are found by a key.
 */
export function prebuilt<Values extends object, Row>(build: Build<Values, Row>): Prebuilt<Values, Row> {
  const key = newQueryKey();
  return (db, values) => runBuiltOnce(db, key, build, values);
}
