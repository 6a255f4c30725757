import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { afterAll, afterEach } from 'vitest';
import { buildApp } from '@server/app';
import { jobs } from '@server/catalog';
import type { Services } from '@server/platform/services';
import { createCompany, logIn, signUp } from '@tests/support/company';
import { startPayphone } from '@tests/support/payphone';
import { startServer } from '@tests/support/server';

/** A server that charges, with the stand-in provider on the same clock. */
export async function startShop() {
  const payphone = await startPayphone();
  const server = await startServer({ ...payphone.settings, LOG_LEVEL: 'silent' });
  payphone.now = server.clock.now;
  afterEach(() => void Object.assign(payphone, { faults: {}, token: payphone.settings.PAYPHONE_TOKEN }));
  afterAll(() => payphone.close());

  /** A free business in Guayaquil, founded at noon on that day. */
  async function customer(date = '2027-04-01', language = 'en') {
    server.clock.set(`${date}T12:00:00-05:00`);
    const owner = await signUp(server.origin, { language });
    const company = await createCompany(server.origin, { plan: 'free', owner });
    const { base } = company;
    const self = {
      ...company,
      choose: (plan: string, period?: string) => self.api.put(`${base}/subscription`, { plan, period }),
      preview: (plan: string, period = 'monthly') =>
        self.api.get(`${base}/subscription/preview?plan=${plan}&period=${period}`),
      subscription: async () => (await self.api.get(`${base}/pricing`)).subscription,
      /** The plan whose limits the server enforces. */
      plan: async () => (await self.api.get(base)).plan,
      payments: () => self.api.get(`${base}/payment`),
      verify: (ids: object) => self.api.post(`${base}/payphone/verify-payment`, ids),
      refusal: (ids: object) => self.api.refusal('POST', `${base}/payphone/verify-payment`, ids),
      /** Orders and pays, and has not come back yet. */
      async pay(plan: string, period?: string, choice?: 'decline') {
        const back = await payphone.visit(
          (await self.choose(plan, period)).paymentUrl,
          server.origin,
          choice,
        );
        return {
          id: Number(back.searchParams.get('id')),
          clientTransactionId: back.searchParams.get('clientTransactionId'),
        };
      },
      buy: async (plan: string, period?: string) =>
        (await self.verify(await self.pay(plan, period))).subscription,
      /** Moves the clock to a local time, runs the jobs, and logs in again. */
      async goTo(day: string, time = '12:00') {
        server.clock.set(`${day}T${time}:00-05:00`);
        await runJobsOf(server.services);
        self.api = (await logIn(server.origin, owner.username)).api;
      },
      async mail() {
        await server.services.queue.drain();
        const folder = join(server.services.settings.DATA_DIR, 'mail');
        const names = (await readdir(folder).catch(() => [])).sort();
        const texts = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
        return Promise.all(
          texts.filter((text) => text.includes(owner.email)).map((text) => simpleParser(text)),
        );
      },
    };
    return self;
  }

  /** Another server over the same database, as after a restart or beside the first. */
  async function withOtherProcess(run: (services: Services) => Promise<unknown>, settings = {}) {
    const { http, services } = await buildApp(
      { ...server.services.settings, ...settings },
      { now: server.clock.now },
    );
    // Two SQLite writers in one thread would wait for each other for ever, so there the two share a connection.
    const { database, queue } = services.database.kind === 'sqlite' ? server.services : services;
    await run({ ...services, database, queue }).finally(() => http.close());
  }

  return { server, payphone, customer, withOtherProcess };
}

/** Runs the billing jobs without taking turns, which is the worst that several processes could do. */
export async function runJobsOf(services: Services) {
  for (const job of jobs.filter(({ name }) => /^(payment|subscription)-/.test(name))) await job.run(services);
}
