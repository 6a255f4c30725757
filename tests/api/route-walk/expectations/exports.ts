import { resources } from '@/resources/registry';
import { isImportable } from '@/schema/access';
import { hasSums } from '@/schema/sums';
import { ADMINS, OWNER, type Expectations } from '@tests/api/route-walk/world';

const EXPORTERS = ['accountant', 'supervisor'] as const;

export const expectations: Expectations = {
  ...Object.fromEntries(
    resources
      .filter(({ root }) => !root)
      .flatMap(({ name, access }) => [
        [`GET B/export/${name}`, { allowed: [...EXPORTERS.filter((role) => access[role]?.read), ...ADMINS] }],
      ]),
  ),
  ...Object.fromEntries(
    resources.filter(isImportable).map(({ name }) => [`GET B/export/${name}/template`, { allowed: ADMINS }]),
  ),
  ...Object.fromEntries(
    resources
      .filter(hasSums)
      .map(({ name, access }) => [
        `GET B/sums/${name}`,
        { allowed: [...[...EXPORTERS, 'operator' as const].filter((role) => access[role]?.read), ...ADMINS] },
      ]),
  ),
  'GET B/archive': { allowed: OWNER },
};
