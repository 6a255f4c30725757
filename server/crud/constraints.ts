import { codeOf } from '@/domain/coded-text';
import { matchKey } from '@/domain/match-key';
import { hasRoomFor, PLANS } from '@/domain/plans';
import { resourceNamed } from '@/resources/registry';
import { scopeFor } from '@/schema/access';
import type { Field } from '@/schema/field-types';
import { fieldNamed, fieldsOfKind, type NamedField } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { chunksOf } from '@server/platform/database/chunks';
import { Refusal } from '@server/platform/refusal';
import { decode, decodeLabel, encode } from './codec';
import { seeingHidden } from './hidden-rows';
import type { Write } from './hooks';
import { countRows } from './list';
import type { Reader } from './reader';
import { businessRows, isIn, pickableRows, scopedRows, where } from './rows';

/* Each check takes a batch of rows, and asks the database once for each field. */

/** Told of a row that fails a check. */
export type Refuse = (id: string, refusal: Refusal) => void;

/** The usual outcome: one refused row fails the whole write. */
export const refuseAll: Refuse = (_id, refusal) => {
  throw refusal;
};

export function countActive(reader: Reader, resource: Resource): Promise<number> {
  return countRows(businessRows(reader, resource).where('archived', '=', 0));
}

export async function requirePlanRoom(reader: Reader, resource: Resource, added = 1): Promise<void> {
  const { plan } = reader.actor.business;
  const entity = resource.planLimit;
  const limit = entity && added > 0 ? PLANS[plan].limits[entity] : null;
  if (
    !entity ||
    limit === null ||
    hasRoomFor(plan, entity, await countActive(seeingHidden(reader), resource), added)
  )
    return;
  throw new Refusal({ code: 'planLimit', params: { entity, limit, plan } });
}

/** A value as it is compared: a text without its case, spaces and dashes, or as its code. */
export function uniqueForm(field: Field, value: unknown): unknown {
  if (field.kind !== 'text' || typeof value !== 'string') return encode(field, value);
  return (!field.unique && codeOf(field.codes, value)) || matchKey(value);
}

/** A unique value, or set of values, must be free among the stored rows, and among the earlier ones of the batch. */
export async function checkUnique(
  reader: Reader,
  resource: Resource,
  writes: readonly (Pick<Write, 'id' | 'values'> & { before?: AnyRow })[],
  refuse = refuseAll,
): Promise<void> {
  const alone = fieldsOfKind(resource, 'text').flatMap(([name, { unique }]) => (unique ? [[name]] : []));
  for (const names of [...alone, ...(resource.unique ?? [])]) {
    const fields = names.map((name): NamedField => [name, fieldNamed(resource, name)]);
    const claims = writes.flatMap(({ id, before, values }) => {
      const draft = { ...before, ...values };
      Object.assign(draft, resource.derive?.(draft));
      const forms = fields.map(([name, field]) => uniqueForm(field, draft[name]));
      const isChanged = !before || names.some((name) => draft[name] !== before[name]);
      return isChanged && !forms.includes(null) ? { id, forms } : [];
    });
    if (claims.length === 0) continue;
    // The database narrows the rows by all but the texts that have no key column, which are compared here.
    const narrowing = fields.flatMap(([name, field], index) => {
      if (field.kind === 'text' && !field.unique) return [];
      return isIn(
        field.kind === 'text' ? `${name}Key` : name,
        claims.map(({ forms }) => forms[index]),
      );
    });
    const rivals = await businessRows(seeingHidden(reader), resource)
      .select(['id', ...names])
      .where(where.and(narrowing))
      .where('archived', '=', 0)
      .execute();
    const keyOf = (stored: Values): string =>
      JSON.stringify(fields.map(([name, field]) => uniqueForm(field, decode(field, stored[name]))));
    const holders = new Map(rivals.map((stored) => [keyOf(stored), stored.id]));
    const together = names.length > 1 && { params: { fields: names.join(',') } };
    for (const { id, forms } of claims) {
      const key = JSON.stringify(forms);
      if ((holders.get(key) ?? id) === id) holders.set(key, id);
      else refuse(id, new Refusal({ code: 'duplicate', field: names.at(-1), ...together }));
    }
  }
}

function addedIds({ before, values }: Write, name: string): string[] {
  const value = (values[name] ?? []) as string | string[];
  const ids = typeof value === 'string' ? [value] : value;
  if (!before) return ids;
  const held = new Set([before[name]].flat());
  return ids.filter((id) => !held.has(id));
}

/** Each id that a write adds must be one that the actor could pick. Answers with their labels. */
export async function checkReferences(
  reader: Reader,
  resource: Resource,
  writes: readonly Write[],
  refuse: Refuse,
): Promise<Record<string, string>> {
  const labels: Record<string, string> = {};
  for (const [name, field] of fieldsOfKind(resource, 'reference', 'links')) {
    const target = resourceNamed(field.target);
    const missing = new Set(writes.flatMap((write) => addedIds(write, name)));
    const isOpen = field.kind === 'reference' && field.checkedByHook;
    const allowed = isOpen
      ? businessRows(reader, target).where('archived', '=', 0)
      : pickableRows(reader, field);
    for (const ids of chunksOf([...missing])) {
      const found = await allowed
        .select(['id', ...target.title])
        .where(isIn('id', ids))
        .execute();
      for (const stored of found) {
        missing.delete(stored.id as string);
        labels[stored.id as string] = decodeLabel(target, stored);
      }
    }
    for (const write of missing.size > 0 ? writes : []) {
      if (addedIds(write, name).some((id) => missing.has(id)))
        refuse(write.id, new Refusal({ code: 'invalidReference', field: name }));
    }
  }
  return labels;
}

/** Once stored, the rows must be in the scope of the action: nobody creates or moves a row out of their own reach. */
export async function requireStillInScope(
  reader: Reader,
  resource: Resource,
  action: string,
  writes: readonly Write[],
): Promise<void> {
  if (scopeFor(resource, reader.actor.role, action)?.kind === 'business') return;
  const ids = writes.map(({ id }) => id);
  const found = await countRows(scopedRows(reader, resource, action).where(isIn('id', ids)));
  if (found < ids.length) throw new Refusal('forbidden');
}

export function requireVersion(row: AnyRow, version: number | undefined): void {
  if (version !== undefined && version !== row.version)
    throw new Refusal({ code: 'stale', field: 'version' });
}
