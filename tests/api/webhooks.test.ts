import { Webhook } from 'standardwebhooks';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '@/domain/calendar';
import { createCompany, createStaffedCompany, logIn, PASSWORD, vehicleFields } from '@tests/support/company';
import { eventually } from '@tests/support/drivers';
import { dailyFills, sendImport } from '@tests/support/imports';
import { startReceiver } from '@tests/support/receiver';
import { startServer } from '@tests/support/server';
import { booksOf, IN_UTC, march } from './matching/books';

const server = await startServer({ WEBHOOK_PRIVATE: 'on' });
const guarded = await startServer();
const drain = () => server.services.queue.drain();

async function addWebhook({ api, base }, url: string, events: string[]) {
  const webhook = await api.post(`${base}/webhook`, { url, events });
  const path = `${base}/webhook/${webhook.id}`;
  return { ...webhook, path, deliveries: () => api.get(`${path}/delivery`) };
}

describe('a delivery', () => {
  test('is signed for the standard’s library, and holds the row with its figures', async () => {
    const [company, receiver] = await Promise.all([createStaffedCompany(server.origin), startReceiver()]);
    const { api, base, vehicle, operator } = company;
    await company.addFill(vehicle, 1000, 40, { occurredAt: new Date(Date.now() - DAY).toISOString() });
    const { secret, deliveries } = await addWebhook(company, receiver.url, ['fuel-logs.created']);
    const log = await company.addFill(vehicle, 1400, 40, { notes: 'ñ <b> 加油' }, operator);
    await drain();

    const [{ body, headers }, ...others] = receiver.requests;
    const row = await api.get(`${base}/vehicle/fuel-log/${log.id}`);
    expect(row.distance).toBe(400);
    const event = { type: 'fuel-logs.created', timestamp: row.createdAt, data: row };
    expect(new Webhook(secret).verify(body, headers)).toEqual(event);
    expect(others).toEqual([]);
    expect(await deliveries()).toMatchObject([
      { id: headers['webhook-id'], state: 'delivered', attempts: 1, status: 204, body },
    ]);
  });

  test('goes out for each event that was asked for, of this business, and of no refused write', async () => {
    const [company, receiver] = await Promise.all([createCompany(server.origin), startReceiver()]);
    const { api, base } = company;
    await addWebhook(company, receiver.url, ['vehicles.updated', 'vehicles.deleted', 'fuel-logs.flagged']);
    const [vehicle, spare] = [await company.addVehicle(), await company.addVehicle()];
    const stranger = await createCompany(server.origin);
    await stranger.api.put(`${stranger.base}/vehicle/${(await stranger.addVehicle()).id}`, { brand: 'Kia' });
    const taken = { plateNumber: spare.plateNumber };
    expect((await api.send('PUT', `${base}/vehicle/${vehicle.id}`, taken)).status).toBe(409);
    await api.put(`${base}/vehicle/${vehicle.id}`, { brand: 'Hino' });
    await api.put(`${base}/vehicle/${vehicle.id}`, { brand: 'Hino' });
    await company.addFill(vehicle, 1000, 20, { occurredAt: new Date(Date.now() - DAY).toISOString() });
    const overfull = await company.addFill(vehicle, 1400, 95);
    await api.delete(`${base}/vehicle/${spare.id}`);
    await drain();

    expect(receiver.requests.map(({ event }) => event)).toMatchObject([
      { type: 'vehicles.updated', data: { id: vehicle.id, brand: 'Hino' } },
      { type: 'fuel-logs.flagged', data: { id: overfull.id, status: 'flagged' } },
      { type: 'vehicles.deleted', data: { id: spare.id } },
    ]);
  });

  test('is one for an import, and one for its undoing', async () => {
    const [company, receiver] = await Promise.all([createCompany(server.origin), startReceiver()]);
    const { plateNumber } = await company.addVehicle();
    const events = ['created', 'updated', 'deleted', 'flagged'].map((type) => `fuel-logs.${type}`);
    await addWebhook(company, receiver.url, [...events, 'stations.created']);
    const { id } = (await sendImport(company, dailyFills([plateNumber], 700))).body.data;
    await company.api.delete(`${company.base}/import/${id}`);
    await drain();

    expect(receiver.requests.map(({ event }) => event)).toMatchObject([
      { type: 'fuel-logs.imported', data: { importId: id, imported: 700 } },
      { type: 'fuel-logs.import-undone', data: { importId: id } },
    ]);
  });

  test('tells once of each log that a statement flags', async () => {
    const [books, receiver] = [booksOf(await createCompany(server.origin, IN_UTC)), await startReceiver()];
    const vehicle = await books.addVehicle();
    await books.log(vehicle, 1);
    const [unbilled, differing] = [await books.log(vehicle, 10), await books.log(vehicle, 20)];
    await addWebhook(books, receiver.url, ['fuel-logs.flagged']);
    await books.statement([
      [vehicle.plateNumber, march(1), 40, 50],
      [vehicle.plateNumber, march(20), 40, 58],
    ]);
    await books.correct(differing, { notes: 'Asked the station' });
    await drain();
    const told = receiver.requests.map(({ event: { data } }) => [data.id, data.flags.at(-1)]);
    expect(told.sort()).toEqual(
      [
        [unbilled.id, 'notBilled'],
        [differing.id, 'billedDiffers'],
      ].sort(),
    );
  });

  test('tells of a log made from a charge, and of many as one import', async () => {
    const [company, receiver] = await Promise.all([createCompany(server.origin), startReceiver()]);
    const { api, base } = company;
    const { id: vehicleId } = await company.addVehicle();
    const addCharge = (days: number) => {
      const occurredAt = new Date(Date.now() - days * DAY).toISOString();
      return api.post(`${base}/charge`, { occurredAt, vehicleId, fuelAmount: 30 + days, total: 40 + days });
    };
    const [first, ...others] = [await addCharge(9), await addCharge(6), await addCharge(3)];
    await addWebhook(company, receiver.url, ['fuel-logs.created', 'charges.updated']);
    const { logId } = await api.post(`${base}/charge/${first.id}/log`, {});
    await drain();
    expect(receiver.requests.map(({ event }) => event)).toMatchObject([
      { type: 'fuel-logs.created', data: { id: logId, fuelAmount: 39 } },
      { type: 'charges.updated', data: { id: first.id, logId } },
    ]);

    await api.post(`${base}/charge/log`, {});
    await drain();
    const made = await Promise.all(
      others.map(async ({ id }) => (await api.get(`${base}/charge/${id}`)).logId),
    );
    expect(receiver.requests.slice(2).map(({ event }) => event)).toMatchObject([
      { type: 'fuel-logs.imported', data: { imported: 2, logIds: expect.arrayContaining(made) } },
    ]);
  });

  test('tells that the next reminder is gone when marking one as done is undone', async () => {
    const [company, receiver] = await Promise.all([createCompany(server.origin), startReceiver()]);
    const { api, base } = company;
    const { id: vehicleId } = await company.addVehicle();
    const policy = { vehicleId, kind: 'insurance', dueOn: '2024-07-20', repeatMonths: 12 };
    const done = `${base}/reminder/${(await api.post(`${base}/reminder`, policy)).id}/done`;
    await addWebhook(company, receiver.url, ['reminders.created', 'reminders.deleted']);
    const { nextId } = await api.post(done, { doneOn: '2024-07-01' });
    await api.delete(done);
    await drain();
    expect(receiver.requests.map(({ event }) => [event.type, event.data.id])).toEqual([
      ['reminders.created', nextId],
      ['reminders.deleted', nextId],
    ]);
  });

  test('keeps only the id of someone who has deleted their account', async () => {
    const [company, receiver] = await Promise.all([createStaffedCompany(server.origin), startReceiver()]);
    const { api, base, operator, supervisor } = company;
    const { deliveries } = await addWebhook(company, receiver.url, ['users.updated', 'users.deleted']);
    for (const { id } of [operator, supervisor]) await api.put(`${base}/user/${id}`, { name: 'Renamed' });
    await operator.api.delete('/account', { currentPassword: PASSWORD });
    await drain();
    const rows = (await deliveries()).map(({ body }) => JSON.parse(body).data);
    expect(rows.filter(({ id }) => id === operator.id)).toEqual([{ id: operator.id }, { id: operator.id }]);
    expect(rows.filter(({ id }) => id === supervisor.id)).toMatchObject([{ name: 'Renamed' }]);
  });

  test('is tried again after 5 s and 15 s, for over a day, and can then be sent again', async () => {
    let status = 500;
    const [company, receiver] = await Promise.all([
      createCompany(server.origin),
      startReceiver(() => status),
    ]);
    const { path } = await addWebhook(company, receiver.url, ['vehicles.created']);
    await company.addVehicle();
    const triesAfter = async (wait: number) => {
      await drain();
      server.clock.advance(wait);
      await drain();
      return receiver.requests.length;
    };
    expect([await triesAfter(5000), await triesAfter(15_000)]).toEqual([2, 3]);
    const [job] = await server.db
      .selectFrom('queuedJobs')
      .select('runAt')
      .where('businessId', '=', company.business.id)
      .where('name', '=', 'deliver-webhook')
      .execute();
    expect(job.runAt - server.clock.now()).toBeGreaterThan(30_000);
    for (let tries = 4; tries <= 13; tries++) expect(await triesAfter(6 * HOUR)).toBe(tries);
    expect(await triesAfter(6 * HOUR)).toBe(13);

    const { api } = await logIn(server.origin, company.owner.username);
    const [failed] = await api.get(`${path}/delivery?state=failed`);
    expect(failed).toMatchObject({ attempts: 13, status: 500, fault: 'refused' });
    expect(JSON.stringify(failed)).not.toContain('what the receiver said');
    status = 200;
    await api.post(`${path}/delivery/${failed.id}/resend`);
    await drain();
    expect(await api.get(`${path}/delivery`)).toMatchObject([{ state: 'delivered', fault: null }]);
    expect(new Set(receiver.requests.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);

    server.clock.advance(31 * DAY);
    await server.runJobs();
    const later = await logIn(server.origin, company.owner.username);
    expect(await later.api.get(`${path}/delivery`)).toEqual([]);
    server.clock.set(Date.now());
  });

  test('follows no redirect', async () => {
    const [company, elsewhere] = await Promise.all([createCompany(server.origin), startReceiver()]);
    const receiver = await startReceiver(() => 307, { location: elsewhere.url });
    const { path, deliveries } = await addWebhook(company, receiver.url, ['vehicles.created']);
    await company.api.post(`${path}/test`);
    await drain();
    expect(await deliveries()).toMatchObject([
      { type: 'webhooks.test', state: 'failed', fault: 'redirected' },
    ]);
    expect([receiver.requests.length, elsewhere.requests.length]).toEqual([1, 0]);
  });

  test('does not reach a private address, by number or by name', async () => {
    const [company, receiver] = await Promise.all([createCompany(guarded.origin), startReceiver()]);
    for (const host of ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]']) {
      const url = `http://${host}:${receiver.port}/hook`;
      const { path, deliveries } = await addWebhook(company, url, ['vehicles.created']);
      await company.api.post(`${path}/test`);
      await guarded.services.queue.drain();
      expect(await deliveries(), host).toMatchObject([{ state: 'failed', fault: 'privateAddress' }]);
    }
    expect(receiver.requests).toEqual([]);
  });

  test('that hangs holds up no save, and no other webhook', async () => {
    const [hanging, prompt] = await Promise.all([startReceiver(() => undefined), startReceiver()]);
    const companies = await Promise.all([1, 2, 3, 4, 5].map(() => createCompany(server.origin)));
    const stuck = [];
    for (const company of companies) {
      stuck.push(await addWebhook(company, hanging.url, ['vehicles.created']));
      await company.api.post(`${stuck.at(-1).path}/test`);
    }
    await eventually(() => expect(hanging.requests).toHaveLength(5));
    await addWebhook(companies[0], prompt.url, ['fleets.created']);
    await companies[0].addFleet();
    await eventually(() => expect(prompt.types()).toEqual(['fleets.created']));
    expect(await stuck[4].deliveries()).toMatchObject([{ state: 'pending', attempts: 0 }]);

    hanging.hangUp();
    await drain();
    expect(await stuck[4].deliveries()).toMatchObject([{ state: 'failed' }]);
  });
});

describe('a webhook', () => {
  test('shows its secret once, and signs with a new one after it is replaced', async () => {
    const [company, receiver] = await Promise.all([createCompany(server.origin), startReceiver()]);
    const { api, base } = company;
    const { secret, path } = await addWebhook(company, receiver.url, ['vehicles.created']);
    expect(secret).toMatch(/^whsec_/);
    const later = [
      await api.get(path),
      await api.get(`${base}/webhook`),
      await api.put(path, { events: ['vehicles.updated'] }),
      await api.get(`${path}/history`),
      Buffer.from((await api.send('GET', `${base}/export/webhooks?format=csv`)).bytes).toString(),
    ];
    expect(later.at(-1)).toContain(receiver.url);
    expect(JSON.stringify(later)).not.toContain(secret.slice(6));

    const renewed = await api.post(`${path}/secret`);
    await api.post(`${path}/test`);
    await drain();
    const [{ body, headers }] = receiver.requests;
    expect(() => new Webhook(secret).verify(body, headers)).toThrow();
    expect(new Webhook(renewed.secret).verify(body, headers)).toMatchObject({ type: 'webhooks.test' });
  });

  test.each([
    [{ url: 'ftp://127.0.0.1/hook' }, 'invalidWebAddress', 'url'],
    [{ url: '127.0.0.1/hook' }, 'invalidWebAddress', 'url'],
    [{ url: 'http://[oops/' }, 'invalidWebAddress', 'url'],
    [{ url: 'http://tanqueo:100%sure@127.0.0.1/hook' }, 'invalidWebAddress', 'url'],
    [{ events: [] }, 'required', 'events'],
    [{ events: ['vehicles.flagged'] }, 'unknownEvent', 'events'],
  ])('refuses %j', async (fields, code, field) => {
    const { api, base } = await createCompany(server.origin);
    const body = { url: `${server.origin}/hook`, events: ['vehicles.created'], ...fields };
    expect(await api.refusal('POST', `${base}/webhook`, body)).toEqual([400, code, field]);
  });

  test.each(['demoted', 'removed'])('is switched off when whoever set it up is %s', async (fate) => {
    const [company, receiver] = await Promise.all([createStaffedCompany(server.origin), startReceiver()]);
    const { api, base, admin } = company;
    const { path } = await addWebhook({ api: admin.api, base }, receiver.url, ['vehicles.created']);
    if (fate === 'demoted') await api.put(`${base}/user/${admin.id}`, { role: 2 });
    else await api.delete(`${base}/user/${admin.id}`);
    await company.addVehicle();
    await drain();
    expect([(await api.get(path)).active, receiver.requests]).toEqual([false, []]);

    await api.put(path, { active: true });
    await api.post(`${base}/vehicle`, vehicleFields());
    await drain();
    expect(receiver.types()).toEqual(['vehicles.created']);
  });

  test('takes its waiting deliveries with it when it is deleted', async () => {
    const [company, receiver] = await Promise.all([createCompany(server.origin), startReceiver(() => 503)]);
    const { path } = await addWebhook(company, receiver.url, ['vehicles.created']);
    await company.addVehicle();
    await drain();
    await company.api.delete(path);
    const sent = receiver.requests.length;
    server.clock.advance(60_000);
    await drain();
    expect([sent > 0, receiver.requests.length]).toEqual([true, sent]);
  });
});
