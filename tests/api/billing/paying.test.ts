import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { MINUTE } from '@/domain/calendar';
import { CARDHOLDER } from '@tests/support/payphone';
import { runJobsOf, startShop } from './shop';

const { server, payphone, customer, withOtherProcess } = await startShop();

const confirmsOf = (ids: { clientTransactionId: string }) =>
  payphone.confirms.filter((id) => id === ids.clientTransactionId).length;
const follow = async (path: string) => (await server.anonymous.send('GET', path)).headers.get('location');

describe('a payment that goes well', () => {
  test('is priced by the server, and grants the plan only once verified', async () => {
    const shop = await customer();
    const { subscription, paymentUrl, appPaymentUrl } = await shop.choose('pro', 'annual');
    expect(appPaymentUrl).toBe(`${payphone.settings.PAYPHONE_URL}/app/${paymentUrl.split('/').at(-1)}`);
    expect(subscription.plan).toBe('free');
    expect(payphone.orderAt(paymentUrl)).toMatchObject({
      amount: 19_000,
      responseUrl: `${server.origin}/api/payphone/return`,
    });
    const back = await payphone.visit(paymentUrl, server.origin);
    expect(await shop.plan()).toBe('free');
    expect(await shop.verify(Object.fromEntries(back.searchParams))).toMatchObject({
      subscription: { plan: 'pro', state: 'active', period: 'annual', nextBillingDate: '2028-04-01' },
      payment: { status: 'paid', amount: 190 },
    });
    expect(await shop.plan()).toBe('pro');
    expect(JSON.stringify(await server.db.selectFrom('payments').selectAll().execute())).not.toContain(
      CARDHOLDER,
    );
  });

  test.each(['clientTransactionId', 'clientTransactionID'])(
    'is confirmed on return with no session, by %s',
    async (key) => {
      const shop = await customer();
      const ids = await shop.pay('plus');
      expect(await follow(`/payphone/return?id=${ids.id}&${key}=${ids.clientTransactionId}&extra=1`)).toBe(
        `/payment?business=${shop.business.id}&id=${ids.id}&clientTransactionId=${ids.clientTransactionId}`,
      );
      expect(await shop.plan()).toBe('plus');
      server.clock.advance(30 * MINUTE);
      expect((await shop.verify(ids)).subscription.nextBillingDate).toBe('2027-05-01');
      expect(confirmsOf(ids)).toBe(1);
    },
  );

  test('grants once to simultaneous verifications, returns and jobs', async () => {
    const shop = await customer();
    const ids = await shop.pay('plus');
    await withOtherProcess(async (other) => {
      const [answers] = await Promise.all([
        Promise.all([1, 2, 3, 4].map(() => shop.verify(ids))),
        follow(`/payphone/return?id=${ids.id}&clientTransactionId=${ids.clientTransactionId}`),
        runJobsOf(other),
      ]);
      expect(answers.map((answer) => answer.subscription.nextBillingDate)).toEqual(
        Array(4).fill('2027-05-01'),
      );
    });
    expect(confirmsOf(ids)).toBe(1);
  });

  test('two orders that are both paid both count', async () => {
    const shop = await customer();
    const [first, second] = [await shop.pay('plus'), await shop.pay('plus')];
    await Promise.all([shop.verify(first), shop.verify(second)]);
    expect((await shop.subscription()).nextBillingDate).toBe('2027-06-01');
  });

  test.for([
    ['en', ['Receipt', 'Pro · Monthly', '$19.00', '-$9.00', '$10.00', 'April 1, 2027 to April 30, 2027']],
    ['zh', ['收据', '专业版', '10.00', '2027年4月30日']],
  ] as const)('has a receipt in %s, which later edits leave alone', async ([language, words], { skip }) => {
    const shop = await customer('2027-04-01', language);
    await shop.buy('plus');
    await shop.buy('pro');
    await shop.choose('enterprise');
    await shop.api.put(shop.base, { legalName: 'Otro Nombre S.A.' });
    const [open, paid] = await shop.payments();
    const page = await shop.api.send('GET', `${shop.base}/payment?page=2&pageSize=2`);
    expect(page.body).toMatchObject({ total: 3, data: [{ plan: 'plus' }] });
    expect(await shop.api.refusal('GET', `${shop.base}/payment/${open.id}/receipt`)).toEqual([
      404,
      'notFound',
    ]);
    const other = await customer();
    expect(await other.api.refusal('GET', `${other.base}/payment/${paid.id}/receipt`)).toEqual([
      404,
      'notFound',
    ]);
    const { headers, bytes } = await shop.api.send('GET', `${shop.base}/payment/${paid.id}/receipt`);
    expect(headers.get('content-type')).toBe('application/pdf');
    const read = spawnSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' });
    skip(Boolean(read.error) && !process.env.CI, 'Reading the receipt needs pdftotext, from poppler-utils.');
    for (const word of [...words, 'Transportes del Sur S.A.', paid.clientTransactionId])
      expect(read.stdout).toContain(word);
  });
});

describe('a payment that goes wrong leaves the plan as it was', () => {
  test('a refusal, after which the same form can still be paid', async () => {
    const shop = await customer();
    const { paymentUrl } = await shop.choose('plus');
    const attempt = async (choice: 'decline' | 'pay') =>
      Object.fromEntries((await payphone.visit(paymentUrl, server.origin, choice)).searchParams);
    expect(await shop.refusal(await attempt('decline'))).toEqual([400, 'paymentRefused']);
    expect([await shop.plan(), (await shop.payments())[0].status]).toEqual(['free', 'refused']);
    expect((await shop.verify(await attempt('pay'))).subscription.plan).toBe('plus');
  });

  test('a cancellation, and an error on the form', async () => {
    const shop = await customer();
    const { paymentUrl } = await shop.choose('plus');
    const [failed, left] = [
      await payphone.visit(paymentUrl, server.origin, 'fail'),
      await payphone.visit(paymentUrl, server.origin, 'cancel'),
    ];
    expect(await follow(failed.pathname + failed.search)).toBe('/payment?outcome=failed');
    expect(await follow(left.pathname)).toBe(`/payment?business=${shop.business.id}&outcome=cancelled`);
    expect([await shop.plan(), (await shop.payments())[0].status]).toEqual(['free', 'cancelled']);
  });

  test('an unknown id, which does not spoil the real one', async () => {
    const shop = await customer();
    const ids = await shop.pay('plus');
    expect(await shop.refusal({ ...ids, id: 5 })).toEqual([404, 'paymentUnknown']);
    expect(await shop.refusal({ ...ids, clientTransactionId: 'NO\0SUCH' })).toEqual([404, 'paymentUnknown']);
    expect(await shop.refusal({ ...ids, id: 'five' })).toEqual([400, expect.any(String), 'id']);
    expect(await follow('/payphone/return?id=1&id=2&clientTransactionId=NONE')).toBe(
      '/payment?outcome=unknown',
    );
    expect([await shop.plan(), (await shop.payments())[0].status]).toEqual(['free', 'open']);
    expect((await shop.verify(ids)).subscription.plan).toBe('plus');
  });

  test("another business's order, and a cheaper order's transaction", async () => {
    const [shop, other] = [await customer(), await customer()];
    const cheap = await shop.pay('plus');
    expect(await other.refusal(cheap)).toEqual([404, 'paymentUnknown']);
    expect(confirmsOf(cheap)).toBe(0);
    const { clientTransactionId } = payphone.orderAt((await shop.choose('enterprise')).paymentUrl);
    expect(await shop.refusal({ id: cheap.id, clientTransactionId })).toEqual([404, 'paymentUnknown']);
    expect([await shop.plan(), await other.plan(), await other.payments()]).toEqual(['free', 'free', []]);
  });

  test.each([{ amount: 899 }, { currency: 'EUR' }, { clientTransactionId: 'OTHER' }, { transactionId: 1 }])(
    'an approval with %o',
    async (fault) => {
      const shop = await customer();
      const ids = await shop.pay('plus');
      payphone.faults.confirm = fault;
      expect(await shop.refusal(ids)).toEqual([400, 'paymentMismatch']);
      expect(await shop.refusal(ids)).toEqual([400, 'paymentMismatch']);
      expect([await shop.plan(), (await shop.payments())[0].status]).toEqual(['free', 'mismatch']);
      expect((await shop.mail()).map(({ text }) => text)).toEqual([
        expect.stringContaining(ids.clientTransactionId),
      ]);
    },
  );

  test('an order that the provider does not take', async () => {
    const shop = await customer();
    const order = () => shop.api.refusal('PUT', `${shop.base}/subscription`, { plan: 'plus' });
    for (const fault of ['html', 'lost', { payWithCard: 'not an address' }] as const) {
      payphone.faults.prepare = fault;
      expect(await order()).toEqual([502, 'providerUnavailable']);
    }
    Object.assign(payphone, { faults: {}, token: 'another' });
    expect(await order()).toEqual([502, 'providerUnavailable']);
    expect([await shop.plan(), await shop.payments()]).toEqual(['free', []]);
  });

  test('an amount other than the one shown', async () => {
    const shop = await customer();
    expect(
      await shop.api.refusal('PUT', `${shop.base}/subscription`, { plan: 'plus', expectedAmount: 1 }),
    ).toEqual([409, 'priceChanged']);
    expect(await shop.payments()).toEqual([]);
  });
});

describe('a Confirm whose outcome is unknown', () => {
  test('a time-out is reported for either call, and the payment is granted on retry', async () => {
    const [shop, other] = [await customer(), await customer()];
    const ids = await shop.pay('plus');
    payphone.faults = { prepare: 'hang', confirm: 'hang' };
    expect(
      await Promise.all([
        shop.refusal(ids),
        other.api.refusal('PUT', `${other.base}/subscription`, { plan: 'plus' }),
      ]),
    ).toEqual([
      [409, 'paymentPending'],
      [502, 'providerUnavailable'],
    ]);
    payphone.faults = {};
    await server.runJobs();
    expect([await shop.plan(), await other.plan()]).toEqual(['plus', 'free']);
  });

  test.each(['html', 'lost', { statusCode: 1 }] as const)(
    '%o is retried by a restarted server',
    async (fault) => {
      const shop = await customer();
      const ids = await shop.pay('plus');
      payphone.faults.confirm = fault;
      expect(await shop.refusal(ids)).toEqual([409, 'paymentPending']);
      expect(await shop.api.refusal('PUT', `${shop.base}/subscription`, { plan: 'plus' })).toEqual([
        409,
        'paymentPending',
      ]);
      expect(await shop.plan()).toBe('free');
      payphone.faults = {};
      server.clock.advance(4 * MINUTE);
      await withOtherProcess((other) => Promise.all([runJobsOf(other), runJobsOf(server.services)]));
      expect(await shop.subscription()).toMatchObject({ plan: 'plus', nextBillingDate: '2027-05-01' });
      expect(confirmsOf(ids)).toBe(2);
    },
  );

  test('stays visible as unresolved after five minutes, is mailed once, and can still be settled', async () => {
    const shop = await customer();
    const ids = await shop.pay('plus');
    payphone.faults.confirm = 'lost';
    await shop.refusal(ids);
    server.clock.advance(5 * MINUTE);
    await runJobsOf(server.services);
    await runJobsOf(server.services);
    expect(confirmsOf(ids)).toBe(2);
    expect(await shop.refusal(ids)).toEqual([409, 'paymentUnresolved']);
    expect(await shop.payments()).toMatchObject([{ status: 'unresolved', transactionId: ids.id }]);
    expect((await shop.mail()).map(({ text }) => text)).toEqual([
      expect.stringContaining(ids.clientTransactionId),
    ]);
    expect(await shop.plan()).toBe('free');
    payphone.faults = {};
    expect((await shop.verify(ids)).subscription.plan).toBe('plus');
  });

  test('reads as refused once the provider has reversed it', async () => {
    const shop = await customer();
    const ids = await shop.pay('plus');
    payphone.faults.confirm = 'html';
    await shop.refusal(ids);
    payphone.faults = {};
    server.clock.advance(6 * MINUTE);
    await runJobsOf(server.services);
    expect([await shop.plan(), (await shop.payments())[0].status]).toEqual(['free', 'refused']);
  });
});
