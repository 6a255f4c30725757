import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { DAY } from '@/domain/calendar';
import { untyped } from '@server/platform/database/database';
import {
  businessFields,
  createCompany,
  fillFields,
  PASSWORD,
  signUp,
  unique,
  userFields,
  vehicleFields,
} from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();
const company = await createCompany(server.origin);
const { api, base } = company;
const vehicle = await company.addVehicle();
const fleetsPath = `${base}/vehicle/fleet`;

const keyed = (client = api, key: string = randomUUID()) => client.with({ 'idempotency-key': key });
const rowsOf = (table: string) => untyped(server.db).selectFrom(table).selectAll().execute();
const csv = (text: string) => new File([text], 'rows.csv');

describe('a create with an Idempotency-Key', () => {
  const username = unique('user');
  const oil = { vehicleId: vehicle.id, changedOn: '2024-01-10', mileage: 10, oilType: '15W-40' };
  it.each([
    ['fleets', fleetsPath, () => ({ fleetNumber: 'North' })],
    ['vehicles', `${base}/vehicle`, vehicleFields],
    ['users', `${base}/user`, userFields],
    ['oilChanges', `${base}/oil-change`, () => oil],
    ['fuelLogs', `${base}/vehicle/${vehicle.id}/fuel-log`, () => fillFields(1000)],
    ['businesses', '/business', businessFields],
    ['labels', `${base}/label`, () => ({ amount: 1 })],
    ['apiTokens', `${base}/api-token`, () => ({ name: 'Payroll', access: 'read' })],
    [
      'invitations',
      `${base}/invitation`,
      async () => ({ login: (await signUp(server.origin)).username, role: 2 }),
    ],
    ['imports', `${base}/import/fleets`, () => ({ file: csv('fleetNumber\nEast\nWest\n') })],
    [
      'accounts',
      '/auth/register',
      () => ({ name: 'Ana', username, email: 'ana@example.com', password: PASSWORD }),
    ],
  ])('adds one row to %s, sent three times at once and once more', async (table, path, fields) => {
    const body = await fields();
    const before = (await rowsOf(table)).length;
    const client = keyed();
    const send = () => client.send('POST', path, body);
    const answers = [...(await Promise.all([send(), send(), send()])), await send()];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    for (const answer of answers) expect(answer.body).toEqual(answers[0].body);
    expect(await rowsOf(table)).toHaveLength(before + 1);
  });

  it('names the stored row when the body has changed, and stores nothing', async () => {
    const client = keyed();
    const { id } = await client.post(fleetsPath, { fleetNumber: 'Coast' });
    const { status, body } = await client.send('POST', fleetsPath, { fleetNumber: 'Coastal' });
    expect([status, body.code, body.params]).toEqual([409, 'alreadySaved', { id }]);
    expect(await api.get(`${fleetsPath}?q=Coast`)).toMatchObject([{ fleetNumber: 'Coast' }]);
  });

  it('tells files by their content, whatever the progress id', async () => {
    const client = keyed();
    const send = (name: string) =>
      client.send('POST', `${base}/import/fleets`, {
        file: csv(`fleetNumber\n${name}\n`),
        progressId: randomUUID(),
      });
    expect((await send('Hill')).data.imported).toBe(1);
    expect((await send('Hill')).data.imported).toBe(1);
    expect((await send('Vale')).body.code).toBe('alreadySaved');
  });

  it('leaves the key free when it is refused', async () => {
    const client = keyed();
    expect(await client.refusal('POST', fleetsPath, {})).toEqual([400, 'required', 'fleetNumber']);
    expect(await client.post(fleetsPath, { fleetNumber: 'Late' })).toMatchObject({ fleetNumber: 'Late' });
  });

  it("is each caller's own", async () => {
    const colleague = await company.addMember(1);
    const ids = [];
    for (const client of [api, colleague.api])
      ids.push((await keyed(client, 'same').post(fleetsPath, { fleetNumber: 'Shared' })).id);
    expect(ids[0]).not.toBe(ids[1]);
  });

  it('stores neither the key nor a secret where they can be read', async () => {
    const key = randomUUID();
    const { token } = await keyed(api, key).post(`${base}/api-token`, { name: 'Ledger', access: 'write' });
    const rows = await rowsOf('idempotencyKeys');
    const decoded = rows.flatMap(({ sealed }) =>
      String(sealed)
        .split('.')
        .map((part) => Buffer.from(part, 'base64url')),
    );
    const stored = JSON.stringify(rows) + decoded.join();
    for (const secret of [key, token, 'Ledger']) expect(stored).not.toContain(secret);
  });

  it('is in the document of every route that creates', async () => {
    const { paths } = (await api.send('GET', '/openapi.json')).body;
    const without = Object.keys(paths).filter(
      (path) =>
        paths[path].post && !paths[path].post.parameters.some(({ name }) => name === 'Idempotency-Key'),
    );
    const creating = Object.keys(paths).filter((path) =>
      /^(Create|Make|Invite|Import|Sign up)/.test(paths[path].post?.summary),
    );
    expect(creating.length).toBeGreaterThan(10);
    expect(creating.filter((path) => without.includes(path))).toEqual([]);
  });

  it('goes with its business, and otherwise after a week', async () => {
    const other = await createCompany(server.origin);
    const before = (await rowsOf('idempotencyKeys')).length;
    await keyed(other.api).post(`${other.base}/label`, { amount: 1 });
    await other.api.delete(other.base, { currentPassword: PASSWORD });
    server.clock.advance(6 * DAY);
    await server.runJobs();
    expect(await rowsOf('idempotencyKeys')).toHaveLength(before);
    server.clock.advance(2 * DAY);
    await server.runJobs();
    expect(await rowsOf('idempotencyKeys')).toEqual([]);
  });
});
