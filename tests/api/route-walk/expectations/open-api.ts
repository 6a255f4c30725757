import { ADMINS, ANYONE, type Expectations } from '@tests/api/route-walk/world';

const body = { name: 'Accounting', access: 'read' };

export const expectations: Expectations = {
  'GET /openapi.json': { allowed: ANYONE },
  'GET /docs': { allowed: ANYONE },
  'GET /docs/:file': { allowed: ANYONE, attempt: () => ({ params: { file: 'swagger-ui.css' } }) },
  'GET B/api-token': { allowed: ADMINS },
  'POST B/api-token': { allowed: ADMINS, attempt: () => ({ body }) },
  'DELETE B/api-token/:id': {
    allowed: ADMINS,
    attempt: async ({ api, base }) => ({ params: { id: (await api.post(`${base}/api-token`, body)).id } }),
  },
};
