import { extend, lazyPart, PANEL_ORDER } from '@/crud/extensions/extension';
import { businesses } from '@/resources/businesses';
import { webhooks } from '@/resources/webhooks';

export const extensions = [
  extend(businesses, {
    panels: [
      {
        order: PANEL_ORDER.related + 1,
        Panel: lazyPart(async () => (await import('./webhooks-section')).WebhooksSection),
      },
    ],
  }),
  extend(webhooks, {
    inputs: { events: lazyPart(async () => (await import('./events')).EventsInput) },
    cells: { events: lazyPart(async () => (await import('./events')).EventsCell) },
    shownElsewhere: ['secret'],
    afterCreate: [lazyPart(async () => (await import('./secret')).NewSecretDialog)],
    headerActions: [lazyPart(async () => (await import('./secret')).RenewSecretButton)],
    panels: [
      {
        order: PANEL_ORDER.fields + 1,
        Panel: lazyPart(async () => (await import('./deliveries-panel')).DeliveriesPanel),
      },
    ],
  }),
];
