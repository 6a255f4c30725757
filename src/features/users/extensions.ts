import { extend, lazyPart } from '@/crud/extensions/extension';
import { ROLES } from '@/domain/roles';
import { users } from '@/resources/users';

const ACCOUNT_LOCK = 'users.locks.account';
const RIGHTS_LOCK = 'users.locks.rights';
/** They shape the capture form, which an accountant does not have. */
const PERMISSIONS = ['useQR', 'usePlateNumber', 'useGallery'] as const;

export const extensions = [
  extend(users, {
    badges: [{ field: 'owner', tone: 'primary' }],
    tones: {
      role: {
        [ROLES.admin]: 'primary',
        [ROLES.supervisor]: 'info',
        [ROLES.operator]: 'default',
        [ROLES.accountant]: 'success',
      },
    },
    sections: [
      { label: 'users.access', fields: ['role', 'modules'] },
      { label: 'users.permissions', fields: PERMISSIONS },
    ],
    starts: [({ language }) => ({ preferences: { language } })],
    hides: [({ role }) => (role === ROLES.accountant ? PERMISSIONS : [])],
    inputs: {
      preferences: lazyPart(async () => (await import('./language-input')).LanguageInput),
      modules: lazyPart(async () => (await import('./modules-input')).ModulesInput),
    },
    lockReasons: {
      name: ACCOUNT_LOCK,
      email: ACCOUNT_LOCK,
      username: ACCOUNT_LOCK,
      password: ACCOUNT_LOCK,
      profilePicture: ACCOUNT_LOCK,
      preferences: ACCOUNT_LOCK,
      role: RIGHTS_LOCK,
      modules: RIGHTS_LOCK,
    },
    toolbarActions: [lazyPart(async () => (await import('./invite-button')).InviteButton)],
    summaries: [lazyPart(async () => (await import('./pending-invitations')).PendingInvitations)],
  }),
];
