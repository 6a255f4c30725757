import {
  ADMINS,
  LOGGERS,
  READERS,
  resourceExpectations,
  type Expectations,
} from '@tests/api/route-walk/world';
import { unique } from '@tests/support/company';

const rights = { read: READERS, create: ADMINS, update: ADMINS, delete: ADMINS, history: ADMINS };
const fields = () => ({ name: unique('Station ') });

export const expectations: Expectations = {
  ...resourceExpectations('station', rights, fields),
  'GET B/station/recent': { allowed: LOGGERS },
  'POST B/station/:id/merge': {
    allowed: ADMINS,
    attempt: async ({ api, base }) => {
      const add = async () => (await api.post(`${base}/station`, fields())).id;
      return { params: { id: await add() }, body: { intoId: await add() } };
    },
  },
};
