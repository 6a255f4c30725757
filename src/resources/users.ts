import { PASSWORD_LENGTH, USERNAME_LENGTH } from '@/domain/credentials';
import { ACCOUNT_TYPES, ROLES } from '@/domain/roles';
import { field } from '@/schema/field';
import { defineResource } from '@/schema/resource';
import type { Row } from '@/schema/row';
import { manage, scope } from '@/schema/scope';

const ACCOUNT_LOCKS = {
  name: 'forbidden',
  email: 'forbidden',
  username: 'forbidden',
  password: 'forbidden',
  profilePicture: 'forbidden',
  preferences: 'forbidden',
} as const;

/** A member of a business. The id is the account's; rights and archiving belong to the membership. */
export const users = defineResource({
  name: 'users',
  path: 'user',
  title: ['name'],
  planLimit: 'users',
  fields: {
    name: field.text(),
    email: field.text({ format: 'email', optional: true }),
    username: field.text({ format: 'username', ...USERNAME_LENGTH }),
    password: field.text({
      format: 'password',
      max: PASSWORD_LENGTH.max,
      transient: true,
      importOptional: true,
    }),
    profilePicture: field.image({ picture: true, optional: true }),
    /** The account's, so it is the same in every business. */
    preferences: field.data('preferences', { external: true }),
    role: field.choice(Object.values(ROLES)),
    useQR: field.boolean({ default: true }),
    usePlateNumber: field.boolean({ default: true }),
    useGallery: field.boolean({ default: true }),
    /** Reads as every module of the role, on or off. Only those that are off are stored. */
    modules: field.data('switches'),
    custom: field.custom(),
    owner: field.boolean({ source: 'derived' }),
    type: field.choice(Object.values(ACCOUNT_TYPES), { source: 'derived' }),
  },
  access: {
    admin: manage(scope.business),
    supervisor: { read: scope.where('role', ROLES.operator) },
  },
  fieldAccess: { supervisor: { reads: ['name', 'profilePicture', 'role'] } },
  check: ({ useQR, usePlateNumber }) =>
    useQR === false && usePlateNumber === false
      ? { code: 'needsQrOrPlate', field: 'usePlateNumber' }
      : undefined,
  allows: (action, user, { viewer }) => {
    if (action === 'delete') return !user.owner && user.id !== viewer.userId;
    return action !== 'update' || !user.owner || viewer.owner;
  },
  // People change their own account in their profile, with their password, and never their own rights.
  locks: (user, { viewer }) => {
    if (user.id === viewer.userId) return { ...ACCOUNT_LOCKS, role: 'forbidden', modules: 'forbidden' };
    return user.type === ACCOUNT_TYPES.independent ? ACCOUNT_LOCKS : {};
  },
  page: { module: 'users', roles: ['admin', 'supervisor'], icon: 'people' },
  list: {
    columns: ['profilePicture', 'name', 'username', 'email', 'role'],
    filters: ['role'],
    search: ['name', 'username', 'email'],
  },
});

export type User = Row<typeof users>;
