import { findResource, resources } from '@/resources/registry';
import { views } from '@/resources/views';
import { can } from '@/schema/access';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import { businessRows, isIn } from '@server/crud/rows';
import { fold } from '@server/platform/database/text';
import { Refusal } from '@server/platform/refusal';

/** How many views one member may save in one business. */
const MOST_VIEWS = 200;

const viewHooks = defineHooks(views, {
  async beforeWrite(work, { id, before, values }) {
    if (!before) {
      const listed = findResource(values.resource ?? '');
      if (!listed || listed.root) throw new Refusal({ code: 'invalid', field: 'resource' });
      if (!can(listed, work.actor, 'read')) throw new Refusal({ code: 'forbidden', field: 'resource' });
      Object.assign(values, { ownerId: work.actor.userId, shared: values.shared ?? false });
    }
    const { ownerId, resource, name } = { ...before, ...values };
    const others = await businessRows(work, views)
      .select(['resource', 'name'])
      .where('ownerId', '=', ownerId)
      .where('id', '!=', id)
      .execute();
    if (others.some((other) => other.resource === resource && fold(other.name) === fold(name)))
      throw new Refusal({ code: 'duplicate', field: 'name' });
    if (others.length >= MOST_VIEWS) throw new Refusal({ code: 'tooManyViews', params: { max: MOST_VIEWS } });
  },
  // A shared view is of no use to a member who cannot open its list.
  narrow: ({ actor }) => [
    isIn(
      'resource',
      resources.filter((resource) => can(resource, actor, 'read')).map(({ name }) => name),
    ),
  ],
});

export const serverModule = { hooks: [viewHooks] } satisfies ServerModule;
