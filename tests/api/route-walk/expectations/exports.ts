import { resources } from '@/resources/registry';
import { ADMINS, MANAGERS, OWNER, type Expectations } from '@tests/api/route-walk/world';

export const expectations: Expectations = {
  ...Object.fromEntries(
    resources
      .filter(({ root }) => !root)
      .flatMap(({ name, access }) => [
        [`GET B/export/${name}`, { allowed: access.supervisor?.read ? MANAGERS : ADMINS }],
        [`GET B/export/${name}/template`, { allowed: ADMINS }],
      ]),
  ),
  'GET B/archive': { allowed: OWNER },
};
