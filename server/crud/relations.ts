import { resourceNamed, resources } from '@/resources/registry';
import type { FieldOf } from '@/schema/field-types';
import { fieldsOfKind } from '@/schema/fields';
import type { Resource } from '@/schema/resource';

export interface Relation {
  owner: Resource;
  name: string;
  field: FieldOf<'reference' | 'links'>;
}

/** Every reference and links field, in any resource, that points at this one. */
export function relationsTo(target: Resource): Relation[] {
  return resources.flatMap((owner) =>
    fieldsOfKind(owner, 'reference', 'links')
      .filter(([, field]) => field.target === target.name)
      .map(([name, field]) => ({ owner, name, field })),
  );
}

/** A reference that its target lists as links is an assignment, which can be undone from either side. */
export function isAssignment({ owner, name, field }: Relation): boolean {
  return fieldsOfKind(resourceNamed(field.target), 'links').some(
    ([, links]) => links.target === owner.name && links.inverseOf === name,
  );
}

type OnDelete = NonNullable<FieldOf<'reference'>['onDelete']>;

/** The references to a resource that do one of these things when its row is deleted. An assignment is cleared. */
export function referencesThat(target: Resource, ...outcomes: OnDelete[]): Relation[] {
  return relationsTo(target).filter(
    (relation) =>
      relation.field.kind === 'reference' &&
      outcomes.includes(relation.field.onDelete ?? (isAssignment(relation) ? 'clear' : 'archive')),
  );
}

/** Every resource, each before those that it refers to, and the businesses last: an order to delete them in. */
export function referrersFirst(): Resource[] {
  const ordered = new Set<Resource>();
  const visited = new Set<Resource>();
  const visit = (resource: Resource): void => {
    if (visited.has(resource)) return;
    visited.add(resource);
    for (const { owner, field } of relationsTo(resource)) if (field.kind === 'reference') visit(owner);
    ordered.add(resource);
  };
  resources.toSorted((first, second) => Number(first.root ?? 0) - Number(second.root ?? 0)).forEach(visit);
  return [...ordered];
}
