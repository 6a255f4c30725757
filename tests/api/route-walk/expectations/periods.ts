import { ADMINS, type Expectations, type Who, type World } from '@tests/api/route-walk/world';

const BOOKKEEPERS: Who[] = ['accountant', ...ADMINS];

let year = 1990;
const unusedMonth = () => `${year--}-06`;

async function closedMonth({ api, base }: World) {
  const month = unusedMonth();
  await api.post(`${base}/period`, { month });
  return { params: { month } };
}

export const expectations: Expectations = {
  'GET B/period': { allowed: BOOKKEEPERS },
  'POST B/period': { allowed: ADMINS, attempt: () => ({ body: { month: unusedMonth() } }) },
  'GET B/period/:month': { allowed: BOOKKEEPERS, attempt: closedMonth },
  'GET B/period/:month/pdf': { allowed: BOOKKEEPERS, attempt: closedMonth },
  'GET B/period/:month/xlsx': { allowed: BOOKKEEPERS, attempt: closedMonth },
  'DELETE B/period/:month': {
    allowed: ADMINS,
    attempt: async (world) => ({ ...(await closedMonth(world)), body: { reason: 'A receipt was wrong' } }),
  },
};
