import type { FastifyBaseLogger } from 'fastify';
import type { Database } from './database/database';
import type { Live } from './live/live';
import type { Mailer } from './mailer';
import type { PhotoStore } from './photos/photo-store';
import type { JobQueue } from './queue/job-queue';
import type { Settings } from './settings';
import type { Workers } from './workers/workers';

/** Epoch milliseconds. Every rule about time reads this, so that tests can move it. */
export type Clock = () => number;

/** What routes, hooks and jobs work with. `crud/hooks.ts` adds the resources' hooks. */
export interface Services {
  settings: Settings;
  now: Clock;
  log: FastifyBaseLogger;
  database: Database;
  photos: PhotoStore;
  mailer: Mailer;
  live: Live;
  queue: JobQueue;
  workers: Workers;
}
