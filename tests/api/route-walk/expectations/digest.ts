import { digestKeyOf } from '@server/modules/digest/switch-digest';
import { ANYONE, type Expectations } from '@tests/api/route-walk/world';

export const expectations: Expectations = {
  'POST /digest': {
    allowed: ANYONE,
    attempt: async ({ server, owner }) => ({
      query: `token=${await digestKeyOf(server.services, owner.id)}`,
    }),
  },
};
