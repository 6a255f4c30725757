/** Roles are held per business. The numbers are what the API carries. */
export const ROLES = { admin: 1, supervisor: 2, operator: 3, accountant: 4 } as const;

export type RoleName = keyof typeof ROLES;
export type Role = (typeof ROLES)[RoleName];

export const ROLE_NAMES = [
  'admin',
  'supervisor',
  'operator',
  'accountant',
] as const satisfies readonly RoleName[];

const NAMES: Record<Role, RoleName> = { 1: 'admin', 2: 'supervisor', 3: 'operator', 4: 'accountant' };

export function roleName(role: Role): RoleName {
  return NAMES[role];
}

/** An independent account signed up alone; a managed one was created inside one business. */
export const ACCOUNT_TYPES = { independent: 1, managed: 2 } as const;

export type AccountType = (typeof ACCOUNT_TYPES)[keyof typeof ACCOUNT_TYPES];

/** A member of one business, as far as rights are concerned. */
export interface Viewer {
  userId: string;
  role: Role;
  owner: boolean;
  modules: Readonly<Record<string, boolean>>;
}

/** Access is granted when no module is asked for, or its flag is on. */
export function hasModule(viewer: Pick<Viewer, 'modules'>, module?: string): boolean {
  return module === undefined || viewer.modules[module] === true;
}
