import type { AddressInfo } from 'node:net';
import { afterAll, afterEach, expect } from 'vitest';
import * as z from 'zod';
import { buildApp } from '@server/app';
import { jobs } from '@server/catalog';
import { runDueJobs } from '@server/platform/jobs';
import { readSettings } from '@server/platform/settings';
import { Client } from './client';
import { emptyStorage } from './storage';

/**
 * The real server on loopback, over empty storage, for one test file. Call it at the top of the file.
 * A test fails if any answer that it got differs from its route's contract, or was a 500.
 */
export async function startServer(environment: Record<string, string> = {}) {
  const storage = await emptyStorage();
  const settings = readSettings({ ...storage.settings, LOG_LEVEL: 'error', ...environment });
  let offset = 0;
  const clock = {
    now: () => Date.now() + offset,
    advance: (milliseconds: number) => void (offset += milliseconds),
    set: (instant: string | number) => void (offset = new Date(instant).getTime() - Date.now()),
  };
  const { http, services } = await buildApp(settings, { now: clock.now });

  const faults: string[] = [];
  http.addHook('preSerialization', async (request, reply, payload) => {
    const route = request.routeOptions.config.route;
    const name = `${request.method} ${route?.path}`;
    if (reply.statusCode === 500) faults.push(`${name} answered 500`);
    if (reply.statusCode >= 300 || !route?.response) return;
    const contract = z.strictObject({ success: z.literal(true), data: route.response, ...route.beside });
    const sent = JSON.parse(JSON.stringify(payload));
    const { error, data } = contract.safeParse(sent);
    if (error) faults.push(`${name} broke its contract: ${z.prettifyError(error)}`);
    // Parsing drops the fields that the contract does not list.
    else if (JSON.stringify(data).length !== JSON.stringify(sent).length)
      faults.push(`${name} sent unlisted fields`);
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await http.close();
    await storage.remove();
  });

  await http.listen({ host: '127.0.0.1', port: 0 });
  settings.PORT = (http.server.address() as AddressInfo).port;
  const origin = `http://127.0.0.1:${settings.PORT}`;
  return {
    origin,
    anonymous: new Client(origin),
    clock,
    services,
    db: services.database.read,
    runJobs: () => runDueJobs(services, jobs),
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
