import { READERS, type Expectations } from '@tests/api/route-walk/world';

export const expectations: Expectations = {
  'GET B/statement': { allowed: READERS },
  'GET B/statement/count': { allowed: READERS },
  'GET B/statement/rows': { allowed: READERS },
};
