import { ROLE_NAMES, roleName, type Role, type RoleName } from '@/domain/roles';
import { resources } from './registry';

interface ModuleRule {
  roles: readonly RoleName[];
  requireOwner?: boolean;
  /** It leads out of the business, to the member's own and others, so no switch closes it. */
  alwaysOn?: boolean;
}

type ModuleRules = Readonly<Record<string, ModuleRule>>;

const PAGE_MODULES: ModuleRules = {
  dashboard: { roles: ['admin', 'supervisor', 'accountant'] },
  reports: { roles: ['admin', 'supervisor', 'accountant'] },
  general: { roles: ROLE_NAMES, alwaysOn: true },
  pricing: { roles: ['admin'], requireOwner: true },
  payment: { roles: ['admin'], requireOwner: true },
};

/**
 * Who has each module unless an administrator switches it off: those of pages, then those that entities declare.
 * Entities that share a module give it to every role that has the pages of any of them.
 */
export const MODULE_RULES: ModuleRules = resources.reduce((rules, { page }) => {
  const known = rules[page.module];
  const roles = [...new Set([...(known?.roles ?? []), ...page.roles])];
  return { ...rules, [page.module]: { ...known, roles } };
}, PAGE_MODULES);

export function modulesOfRole(role: Role, owner: boolean): string[] {
  return Object.entries(MODULE_RULES)
    .filter(([, rule]) => rule.roles.includes(roleName(role)) && (owner || !rule.requireOwner))
    .map(([module]) => module);
}

export function isSwitchable(module: string): boolean {
  return !MODULE_RULES[module]?.alwaysOn;
}

/** Every module, on or off, for one member. */
export function effectiveModules(
  member: { role: Role; owner: boolean },
  switches: Readonly<Record<string, boolean>>,
): Record<string, boolean> {
  const granted = modulesOfRole(member.role, member.owner);
  return Object.fromEntries(
    Object.keys(MODULE_RULES).map((module) => [
      module,
      granted.includes(module) && (switches[module] !== false || !isSwitchable(module)),
    ]),
  );
}
