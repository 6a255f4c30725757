import { extend, lazyPart, type Extension } from '@/crud/extensions/extension';
import { fuelLogs } from '@/resources/fuel-logs';

export const extensions: Extension[] = [
  extend(fuelLogs, {
    summaries: [lazyPart(async () => (await import('./outbox/outbox-panel')).OutboxPanel)],
  }),
];
