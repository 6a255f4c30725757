import { fieldsOfKind } from '@/schema/fields';
import { parseInput } from '@/schema/parse-input';
import type { Resource } from '@/schema/resource';
import type { AnyRow, Values } from '@/schema/row';
import { photoUrl, storePhoto, type StoredPhoto } from '@server/platform/photos/photos';
import { accept } from '@server/platform/refusal';
import { hooksOf, type Write } from './hooks';
import type { Caller } from './reader';

/** Input that has been parsed, and whose photos are durable. */
export type Prepared = Pick<Write, 'values' | 'photos'>;

interface PrepareOptions {
  before?: AnyRow;
  imported?: boolean;
  /** The list that `withPhotos` gave, so that a refused write leaves no photo behind. */
  stored?: StoredPhoto[];
}

/** The slow part of a write, done before its transaction so that nobody waits for it. */
export async function prepareWrite(
  { services, actor }: Pick<Caller, 'services'> & { actor: Pick<Caller['actor'], 'role'> },
  resource: Resource,
  input: Values,
  { before, imported, stored }: PrepareOptions = {},
): Promise<Prepared> {
  const values = accept(parseInput(resource, input, { role: actor.role, stored: before, imported }));
  const photos: Record<string, StoredPhoto> = {};
  for (const [name, field] of fieldsOfKind(resource, 'image', 'links', 'instant')) {
    const value = values[name];
    // One spelling for each value, so that an unchanged one is seen to be unchanged.
    if (Array.isArray(value)) values[name] = [...new Set(value)].sort();
    else if (typeof value === 'string') values[name] = new Date(value).toISOString();
    else if (field.kind === 'image' && value instanceof Blob) {
      const photo = await storePhoto(services, value, name, field.picture ? 'picture' : 'photo');
      stored?.push(photo);
      photos[name] = photo;
      values[name] = photoUrl(photo.id);
    }
  }
  for (const hooks of hooksOf(services, resource)) await hooks.prepare?.(values);
  return { values, photos };
}
