import { extend, lazyPart, PANEL_ORDER, type Extension } from '@/crud/extensions/extension';
import { fuelLogs } from '@/resources/fuel-logs';

export const extensions: Extension[] = [
  extend(fuelLogs, {
    summaries: [
      lazyPart(async () => (await import('./outbox/outbox-panel')).OutboxPanel),
      lazyPart(async () => (await import('./questions/own-questions')).OwnQuestions),
    ],
    panels: [
      {
        order: PANEL_ORDER.fields - 12,
        Panel: lazyPart(async () => (await import('./questions/own-thread')).OwnThread),
      },
    ],
  }),
];
