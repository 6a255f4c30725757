import { randomUUID } from 'node:crypto';
import { CALLERS, OWNER, type Expectations } from '@tests/api/route-walk/world';

/** This server takes no payments, so the owner, who alone gets past the door, finds none. */
const findsNone = { allowed: [], refused: { owner: 404 } };

export const expectations: Expectations = {
  'GET B/subscription/preview': { allowed: OWNER, attempt: () => ({ query: 'plan=plus' }) },
  'GET B/payment': { allowed: OWNER },
  'GET B/payment/:id/receipt': { ...findsNone, attempt: () => ({ params: { id: randomUUID() } }) },
  'POST B/payphone/verify-payment': {
    ...findsNone,
    attempt: () => ({ body: { id: 1, clientTransactionId: 'A' } }),
  },
  'GET /payphone/return': { allowed: [...CALLERS] },
  'GET /payphone/cancel/:reference': { allowed: [...CALLERS] },
};
