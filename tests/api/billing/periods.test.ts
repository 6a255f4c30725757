import { expect, test, vi } from 'vitest';
import { vehicleFields } from '@tests/support/company';
import { runJobsOf, startShop } from './shop';

const { server, customer, withOtherProcess } = await startShop();

test('an upgrade applies at once, with the unused days credited', async () => {
  const shop = await customer('2027-04-01');
  await shop.buy('plus');
  await shop.goTo('2027-04-11');
  expect(await shop.preview('pro')).toMatchObject({
    kind: 'upgrade',
    price: 19,
    credit: 6,
    amount: 13,
    appliesOn: '2027-04-11',
    nextBillingDate: '2027-05-11',
  });
  expect(await shop.buy('pro')).toMatchObject({ plan: 'pro', nextBillingDate: '2027-05-11' });
  expect(await shop.payments()).toMatchObject([{ amount: 13 }, { amount: 9 }]);
});

test('credit above the price needs no payment, and lengthens the period', async () => {
  const shop = await customer('2027-04-01');
  await shop.buy('plus', 'annual');
  // 90 dollars at 19 for 30 days are 142 whole days.
  expect(await shop.choose('pro')).toEqual({
    subscription: expect.objectContaining({ plan: 'pro', nextBillingDate: '2027-08-21' }),
  });
  expect(await shop.plan()).toBe('pro');
});

test('a downgrade waits for the end of the period, and applies once it is paid for', async () => {
  const shop = await customer('2028-01-31');
  await shop.buy('pro');
  expect(await shop.preview('plus')).toMatchObject({
    kind: 'downgrade',
    price: 9,
    amount: 0,
    appliesOn: '2028-02-29',
  });
  expect(await shop.choose('plus')).toEqual({
    subscription: expect.objectContaining({
      plan: 'pro',
      upcoming: { plan: 'plus', period: 'monthly', startsOn: '2028-02-29', paid: false },
    }),
  });
  expect(await shop.buy('plus')).toMatchObject({
    plan: 'pro',
    upcoming: { paid: true },
    nextBillingDate: '2028-03-31',
  });
  await shop.goTo('2028-02-28', '23:59');
  expect(await shop.plan()).toBe('pro');
  await shop.goTo('2028-02-29', '00:00');
  expect([await shop.plan(), await shop.mail()]).toEqual(['plus', []]);
});

test('a cancellation can be taken back, and otherwise ends on free with nothing deleted', async () => {
  const shop = await customer('2027-01-31');
  await shop.buy('plus');
  for (let count = 0; count < 4; count++) await shop.addVehicle();
  expect(await shop.preview('free')).toMatchObject({
    kind: 'cancellation',
    appliesOn: '2027-02-28',
    overLimit: [{ entity: 'vehicles', used: 4, limit: 3 }],
  });
  await shop.choose('free');
  expect(await shop.choose('plus')).toEqual({ subscription: expect.objectContaining({ upcoming: null }) });
  await shop.choose('free');
  await shop.goTo('2027-02-27');
  expect(await shop.plan()).toBe('plus');
  await shop.goTo('2027-02-28');
  expect(await shop.subscription()).toMatchObject({ plan: 'free', state: 'active', nextBillingDate: null });
  expect(await shop.api.get(`${shop.base}/vehicle`)).toHaveLength(4);
  expect(await shop.api.refusal('POST', `${shop.base}/vehicle`, vehicleFields())).toEqual([403, 'planLimit']);
  expect(await shop.mail()).toEqual([]);
});

test('a reminder and an expiry happen once, however many processes run', async () => {
  const shop = await customer('2028-02-29');
  await shop.buy('plus', 'annual');
  await shop.goTo('2029-02-20', '23:59');
  expect(await shop.mail()).toEqual([]);
  for (const day of ['21', '22', '28']) {
    server.clock.set(`2029-02-${day}T00:00:00-05:00`);
    await withOtherProcess((other) => Promise.all([runJobsOf(other), runJobsOf(server.services)]));
  }
  await shop.goTo('2029-03-01');
  const mail = await shop.mail();
  expect(mail.map(({ subject }) => subject)).toEqual([
    `Renew the plan of ${shop.business.name} before February 28, 2029`,
    `The subscription of ${shop.business.name} has expired`,
  ]);
  expect(mail[0].text).toContain(`${server.origin}/pricing?business=${shop.business.id}`);
  expect([await shop.plan(), await shop.subscription()]).toMatchObject([
    'free',
    { plan: 'plus', state: 'inactive' },
  ]);
  expect(await shop.api.get(`${shop.base}/history`)).toMatchObject([
    { actorName: 'Tanqueo', changes: [{ from: 'plus', to: 'free' }] },
    { changes: [{ from: 'free', to: 'plus' }] },
    { action: 'created' },
  ]);
  expect(await shop.buy('plus')).toMatchObject({ state: 'active', nextBillingDate: '2029-04-01' });
});

test('a reminder that could not be sent goes later, and renewing early loses no days', async () => {
  const shop = await customer('2026-01-31');
  await shop.buy('plus');
  vi.spyOn(server.services.mailer, 'send').mockRejectedValueOnce(new Error('The mail server is down'));
  await shop.goTo('2026-02-21');
  expect(await shop.mail()).toHaveLength(0);
  await shop.goTo('2026-02-22');
  expect(await shop.mail()).toHaveLength(1);
  expect((await shop.buy('plus')).nextBillingDate).toBe('2026-03-31');
  await shop.goTo('2026-03-24');
  expect([await shop.plan(), (await shop.mail()).length]).toEqual(['plus', 2]);
});

test('nothing expires once the provider is taken away', async () => {
  const shop = await customer();
  await shop.buy('plus');
  server.clock.set('2027-06-01');
  await withOtherProcess(runJobsOf, { PAYPHONE_TOKEN: undefined });
  const stored = server.db
    .selectFrom('subscriptions')
    .select('state')
    .where('businessId', '=', shop.business.id);
  expect(await stored.execute()).toEqual([{ state: 'active' }]);
});
