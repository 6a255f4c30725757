import { MEMBERS, type Expectations } from '@tests/api/route-walk/world';

export const expectations: Expectations = {
  'GET B/notice': { allowed: MEMBERS },
  'GET B/notice/count': { allowed: MEMBERS },
  'POST B/notice/read': { allowed: MEMBERS },
};
