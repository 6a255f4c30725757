import type { FastifyBaseLogger } from 'fastify';
import type { Database } from './database/database';
import type { Live } from './live/live';
import type { PhotoStore } from './photos/photo-store';
import type { Settings } from './settings';

/** Epoch milliseconds. Every rule about time reads this, so that tests can move it. */
export type Clock = () => number;

/** What routes, hooks and jobs work with. A service that itself uses this, such as the mailer, is added with `declare module`. */
export interface Services {
  settings: Settings;
  now: Clock;
  log: FastifyBaseLogger;
  database: Database;
  photos: PhotoStore;
  live: Live;
}
