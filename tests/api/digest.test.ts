import { afterAll, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/domain/calendar';
import { Client } from '@tests/support/client';
import { createCompany, createStaffedCompany, logIn, unique } from '@tests/support/company';
import { startServer } from '@tests/support/server';
import { startSmtp } from '@tests/support/smtp';

const smtp = await startSmtp();
const server = await startServer({ SMTP_URL: smtp.url });
afterAll(smtp.close);

let weeks = 0;

/** Each test has a week of its own. It begins on the Sunday before, and `monday` is 07:00 in Guayaquil. */
function newWeek() {
  const monday = Date.parse('2031-03-10T07:00:00-05:00') + weeks++ * 28 * DAY;
  server.clock.set(monday - 12 * HOUR);
  return monday;
}

async function passTime(instant: number) {
  server.clock.set(instant);
  await server.runJobs();
  await server.services.queue.drain();
}

const digestsTo = (email: string) =>
  smtp.received.filter(({ to, headers }) => to.text === email && headers.has('list'));

async function withSomethingDue(business = {}) {
  const company = await createCompany(server.origin, {
    business: { timeZone: 'America/Guayaquil', ...business },
  });
  const { id: vehicleId } = await company.addVehicle();
  await company.api.post(`${company.base}/reminder`, { vehicleId, kind: 'insurance', dueOn: '2031-01-05' });
  return { ...company, count: () => digestsTo(company.owner.email).length };
}

test('tells each reader their own part, in their language, and each line links to its rows', async () => {
  const monday = newWeek();
  const business = { name: 'Flota <b>Sur</b>', timeZone: 'America/Guayaquil' };
  const company = await createStaffedCompany(server.origin, { business });
  const { api, base, vehicle, otherVehicle, supervisor, operator, fleet } = company;
  const [supervisorEmail, operatorEmail] = [`${unique()}@example.com`, `${unique()}@example.com`];
  await api.put(`${base}/user/${supervisor.id}`, { email: supervisorEmail, preferences: { language: 'it' } });
  await api.put(`${base}/user/${operator.id}`, { email: operatorEmail });
  await api.put('/account', { preferences: { language: 'en' } });
  await api.post(`${base}/budget`, { amount: 100, startMonth: '2031-01' });
  await api.post(`${base}/budget`, { amount: 1000, startMonth: '2031-01', fleetId: fleet.id });
  await company.addFill(vehicle, 1000, 40);
  await company.addFill(otherVehicle, 1000, 96);
  const unlogged = { vehicleId: otherVehicle.id, fuelType: 'diesel', fuelAmount: 20, total: 31.5 };
  await api.post(`${base}/charge`, { ...unlogged, occurredAt: '2031-03-02T15:00:00Z' });
  const reminder = { kind: 'insurance', dueOn: '2031-03-20' };
  const { id } = await api.post(`${base}/reminder`, { ...reminder, vehicleId: otherVehicle.id });
  await passTime(monday);

  const [{ subject, text, html }] = digestsTo(company.owner.email);
  const link = (path: string) =>
    `${server.origin}${path}${path.includes('?') ? '&' : '?'}business=${company.business.id}`;
  expect(subject).toBe('Flota <b>Sur</b>: your weekly digest');
  const march = '/fuel?from=2031-03-01&to=2031-03-31';
  for (const line of [
    `Budget for March\n- Flota <b>Sur</b>: $170.00 of $100.00\n  $70.00 over budget\n  ${link(march)}`,
    `$50.00 of $1,000.00\n  At this rate, $155.00 by the end of the month\n  ${link(`${march}&fleetId=${fleet.id}`)}`,
    'Money in doubt\n- 1 log to review',
    `- 1 charge that nobody logged\n  $31.50 at stake\n  ${link('/statements?part=unlogged')}`,
    `- ${otherVehicle.label} · Insurance\n  Due soon · Mar 20, 2031\n  ${link(`/reminder/${id}`)}`,
  ])
    expect(text).toContain(line);
  expect(html).not.toContain('<b>');

  const [theirs] = digestsTo(supervisorEmail);
  expect(theirs.text).toContain('Budget di marzo');
  expect(theirs.text).not.toMatch(new RegExp(`${otherVehicle.label}|170,00|31,50|verificare`));
  expect(digestsTo(operatorEmail)).toEqual([]);
});

test('goes out once, at 07:00 of the business’s Monday, and not with nothing to say', async () => {
  const monday = newWeek();
  const [west, east] = [await withSomethingDue(), await withSomethingDue({ timeZone: 'Europe/Rome' })];
  const quiet = await createCompany(server.origin);
  await quiet.addVehicle();
  const counts = async (instant: number) => (await passTime(instant), [west.count(), east.count()]);

  expect(await counts(monday - 11 * HOUR)).toEqual([0, 0]);
  expect(await counts(monday - HOUR)).toEqual([0, 1]);
  expect(await counts(monday)).toEqual([1, 1]);
  expect(await counts(monday + 3 * DAY)).toEqual([1, 1]);
  // The server was down on the next Monday.
  expect(await counts(monday + 9 * DAY)).toEqual([2, 2]);
  expect(digestsTo(quiet.owner.email)).toEqual([]);
});

test('comes daily when asked, and one click stops it', async () => {
  const monday = newWeek();
  const { api, owner, count } = await withSomethingDue();
  await api.put('/account', { preferences: { digest: 'daily' } });
  for (const day of [0, 1, 2]) await passTime(monday + day * DAY);
  expect(count()).toBe(3);

  const { url } = digestsTo(owner.email)[0].headers.get('list').unsubscribe;
  const answer = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams('List-Unsubscribe=One-Click'),
  });
  expect(await answer.json()).toMatchObject({ data: { was: 'daily' } });
  await passTime(monday + 7 * DAY);
  expect(count()).toBe(3);
  expect(await new Client(server.origin).refusal('POST', '/digest?token=guess')).toEqual([
    400,
    'invalidResetToken',
    'token',
  ]);
});

test('waits for a mail server that is down, and is then not sent to someone who has left', async () => {
  const monday = newWeek();
  const company = await withSomethingDue();
  const email = `${unique()}@example.com`;
  const leaver = await company.addMember(1, { email });
  smtp.isDown = true;
  await passTime(monday);
  const { api } = await logIn(server.origin, company.owner.username);
  await api.delete(`${company.base}/user/${leaver.id}`);
  expect(company.count()).toBe(0);

  smtp.isDown = false;
  await passTime(monday + 10 * MINUTE);
  expect([company.count(), digestsTo(email).length]).toEqual([1, 0]);
});
