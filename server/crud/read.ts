import { can } from '@/schema/access';
import type { Fields } from '@/schema/field-types';
import type { Resource } from '@/schema/resource';
import type { AnyRow, RowFrom } from '@/schema/row';
import { Refusal } from '@server/platform/refusal';
import { hydrate, visibleParts } from './hydrate';
import type { Caller, Reader } from './reader';
import { scopedRows, type RowQuery } from './rows';

/** A row of a resource, typed by its declaration where the compiler knows it. */
export type RowOf<Declared extends Fields> = string extends keyof Declared
  ? AnyRow
  : RowFrom<Declared> & AnyRow;

export function requireGrant({ actor }: Caller, resource: Resource, action: string): void {
  if (!can(resource, actor, action)) throw new Refusal('forbidden');
}

export async function findRow(
  reader: Reader,
  resource: Resource,
  among: RowQuery,
  id: string,
): Promise<AnyRow | undefined> {
  const stored = await among.selectAll().where('id', '=', id).execute();
  return (await hydrate(reader, resource, stored))[0];
}

/** The whole row, for an action on it: 403 without the grant, 404 outside its scope, 403 if the row's rule says no. */
export async function authoriseRow<Declared extends Fields>(
  reader: Reader,
  resource: Resource<string, Declared>,
  action: string,
  id: string,
): Promise<RowOf<Declared>> {
  requireGrant(reader, resource, action);
  const row = await findRow(reader, resource, scopedRows(reader, resource, action), id);
  if (!row) throw new Refusal('notFound');
  if (!can(resource, reader.actor, action, { row, now: reader.services.now() }))
    throw new Refusal('forbidden');
  return row as RowOf<Declared>;
}

/** One row as the actor may see it. */
export async function getRow<Declared extends Fields>(
  reader: Reader,
  resource: Resource<string, Declared>,
  id: string,
): Promise<RowOf<Declared>> {
  const row = await authoriseRow(reader, resource, 'read', id);
  return visibleParts(reader, resource, [row])[0] as RowOf<Declared>;
}
