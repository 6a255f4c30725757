import { MANAGERS, MEMBERS, READERS, type Expectations } from '@tests/api/route-walk/world';

export const expectations: Expectations = {
  'GET B/report/dashboard': { allowed: READERS },
  'GET B/report/budget': { allowed: READERS },
  'GET B/report/pivot': { allowed: READERS, attempt: () => ({ query: 'groupBy=month' }) },
  'GET B/report/pivot/excel': { allowed: READERS, attempt: () => ({ query: 'groupBy=month' }) },
  'GET B/review': { allowed: MANAGERS },
  'GET B/review/count': { allowed: MANAGERS },
  'POST B/review': {
    allowed: MANAGERS,
    attempt: ({ log }) => ({ body: { logs: [{ id: log.id }], status: 'reopened' } }),
  },
  'GET B/vehicle/fuel-log/:id/context': {
    allowed: MEMBERS,
    attempt: ({ log }) => ({ params: { id: log.id } }),
  },
};
