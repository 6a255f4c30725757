import { canOpenPages, type Pointer } from '@/crud/rights';
import type { Viewer } from '@/domain/roles';
import { resources } from '@/resources/registry';
import { fieldsOfKind } from '@/schema/fields';
import type { Resource } from '@/schema/resource';
import type { AnyRow } from '@/schema/row';

/** The rows of `source` whose field `name` can point at a given row. */
export interface Relation {
  source: Resource;
  name: string;
  field: Pointer;
}

function canPointAt(field: Pointer, resource: Resource, row: AnyRow): boolean {
  // An inverse only mirrors a reference that the row itself shows.
  if (field.target !== resource.name || (field.kind === 'links' && field.inverseOf)) return false;
  return Object.entries(field.filter ?? {}).every(([name, value]) => row[name] === value);
}

/** Lists with a period, such as logs, come after those without one, such as tires. */
export function relationsTo(resource: Resource, row: AnyRow, viewer: Viewer): Relation[] {
  return resources
    .filter((source) => !source.root && canOpenPages(source, viewer))
    .toSorted((one, other) => Number('period' in one.list) - Number('period' in other.list))
    .flatMap((source) =>
      fieldsOfKind(source, 'reference', 'links')
        .filter(([, field]) => canPointAt(field, resource, row))
        .map(([name, field]) => ({ source, name, field })),
    );
}
