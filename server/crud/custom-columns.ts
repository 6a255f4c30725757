import { sql, type RawBuilder } from 'kysely';
import type { NamedField } from '@/schema/fields';
import type { Caller } from './reader';

/**
 * A field in a query. A custom one is taken out of the row's JSON, and has the values that a column of its kind would:
 * thousandths for a number, and 0 or 1 for a boolean. It has no parameters, so a `group by` can repeat it.
 */
export function columnOf(
  { services }: Pick<Caller, 'services'>,
  [name, field]: NamedField,
  table?: string,
): RawBuilder<unknown> {
  const column = (own: string): RawBuilder<unknown> => sql.ref(table ? `${table}.${own}` : own);
  if (!field.custom) return column(name);
  const { key } = field.custom;
  if (services.database.kind === 'sqlite') {
    const value = sql`(${column('custom')} ->> ${sql.lit(`$."${key}"`)})`;
    return field.kind === 'quantity' ? sql`cast(round(${value} * 1000) as integer)` : value;
  }
  const text = sql`(${column('custom')}::json ->> ${sql.lit(key)})`;
  if (field.kind === 'quantity') return sql`((${text}::numeric * 1000)::bigint)`;
  return field.kind === 'boolean' ? sql`(${text}::boolean::integer)` : text;
}
