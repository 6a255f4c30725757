import { expect, test } from 'vitest';
import { createCompany } from '@tests/support/company';
import { startServer } from '@tests/support/server';

const server = await startServer();

test('with no provider a plan changes at once, costs nothing and never expires', async () => {
  const { api, base } = await createCompany(server.origin, { plan: 'free' });
  expect(await api.get(`${base}/subscription/preview?plan=pro`)).toMatchObject({ kind: 'switch', amount: 0 });
  expect(await api.put(`${base}/subscription`, { plan: 'pro' })).toEqual({
    subscription: {
      plan: 'pro',
      state: 'active',
      period: 'monthly',
      nextBillingDate: null,
      upcoming: null,
      renewal: null,
      resumable: null,
    },
  });
  expect(await api.get(`${base}/payment`)).toEqual([]);
  expect(
    await api.refusal('POST', `${base}/payphone/verify-payment`, { id: 1, clientTransactionId: 'A' }),
  ).toEqual([404, 'paymentUnknown']);
});
