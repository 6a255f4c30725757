import { defineResource, field, manage, scope } from '@/schema/resource';
import type { Row } from '@/schema/row';

const WEB_ADDRESS = /^https?:\/\/[^\s/]\S*$/i;

/** An address that is told what happens in the business: see `server/modules/webhooks`. */
export const webhooks = defineResource({
  name: 'webhooks',
  path: 'webhook',
  title: ['url'],
  fields: {
    url: field.text({ max: 2000 }),
    events: field.data('texts'),
    active: field.boolean({ default: true }),
    secret: field.text({ source: 'virtual', optional: true, shownOnce: true, exported: false }),
  },
  access: { admin: manage(scope.business) },
  page: { module: 'business_profile', roles: ['admin'], icon: 'key', menu: false },
  list: { columns: ['url', 'events', 'active'] },
  check({ url, events }) {
    if (url && !WEB_ADDRESS.test(url)) return { code: 'invalidWebAddress', field: 'url' };
    return events?.length ? undefined : { code: 'required', field: 'events' };
  },
});

export type Webhook = Row<typeof webhooks>;
