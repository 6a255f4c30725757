import type { TokenAccess } from '@/domain/api-tokens';
import { findResource, MEMBERS } from '@/resources/registry';
import type { Session } from '@server/platform/accounts/sessions';
import { Refusal } from '@server/platform/refusal';
import type { Route } from './route';

/**
 * By default a token reads what is inside its business, and writes its records. It never writes members, since
 * whoever can make a login or change an email has a way in that outlives the token.
 */
function isOpenByDefault({ audience, method, resource }: Route): boolean {
  if (audience !== 'member') return false;
  if (method === 'GET') return true;
  const declared = findResource(resource ?? '');
  return declared !== undefined && !declared.root && declared.name !== MEMBERS;
}

/** The least access with which an API token may call a route, or none if the route is closed to tokens. */
export function tokenAccessFor(route: Route): TokenAccess | undefined {
  if (!(route.apiTokens ?? isOpenByDefault(route))) return undefined;
  return route.method === 'GET' ? 'read' : 'write';
}

/** This only narrows. The rights of the token's creator are checked afterwards, as for any session. */
export function requireTokenReach({ apiToken }: Session, route: Route, businessId: string | undefined): void {
  if (!apiToken) return;
  if (businessId !== undefined && businessId !== apiToken.businessId) throw new Refusal('notFound');
  const needed = tokenAccessFor(route);
  if (!needed || (needed === 'write' && apiToken.access !== 'write')) throw new Refusal('forbidden');
}
