import type { Viewer } from '@/domain/roles';
import {
  fieldPaths,
  holderOf,
  isPathReadable,
  storedReferences,
  type FieldPath,
} from '@/resources/field-paths';
import { customFieldsOf, type Customiser } from '@/schema/custom-fields';
import type { Resource } from '@/schema/resource';

/** A field that a list's URL can name, under a key such as `brand`, `vehicleId.brand` or `custom.costCentre`. */
export interface ListPath extends FieldPath {
  key: string;
  /** The resource that has it. */
  holder: Resource;
  isReadable: boolean;
}

/** Every stored field of a resource and of those that it refers to, with the business's own, archived ones too. */
export function listPaths(resource: Resource, viewer: Viewer, business?: Customiser): Map<string, ListPath> {
  const custom = [undefined, ...storedReferences(resource)].flatMap((through) =>
    customFieldsOf(holderOf(resource, { through }), business, { archived: true }).map(
      ([name, field]): [string, FieldPath] => [
        through ? `${through[0]}.${name}` : name,
        { name, field, through },
      ],
    ),
  );
  return new Map(
    [...fieldPaths(resource), ...custom].map(([key, path]) => [
      key,
      { ...path, key, holder: holderOf(resource, path), isReadable: isPathReadable(resource, viewer, path) },
    ]),
  );
}
