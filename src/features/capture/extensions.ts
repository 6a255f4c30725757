import { extend, type Extension } from '@/crud/extensions/extension';
import { lazyPart } from '@/crud/extensions/lazy-part';
import { fuelLogs } from '@/resources/fuel-logs';

export const extensions: Extension[] = [
  extend(fuelLogs, {
    summaries: [lazyPart(async () => (await import('./outbox/outbox-panel')).OutboxPanel)],
  }),
];
