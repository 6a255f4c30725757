import type { Role } from '@/domain/roles';

/** The names of socket.io rooms. A socket that has joined a business is in `business`, `member` and both `role` rooms. */
export const rooms = {
  session: (sessionId: string): string => `session:${sessionId}`,
  general: (accountId: string): string => `general:${accountId}`,
  business: (businessId: string): string => `business:${businessId}`,
  member: (businessId: string, userId: string): string => `business:${businessId}:member:${userId}`,
  /** Everyone with a role, or one member for as long as they hold it. */
  role: (businessId: string, role: Role, userId?: string): string =>
    `business:${businessId}:role:${role}${userId ? `:${userId}` : ''}`,
};

export function roleRooms(businessId: string, userId: string, role: Role): string[] {
  return [rooms.role(businessId, role), rooms.role(businessId, role, userId)];
}

/** The businesses that a socket in these rooms has joined. */
export function businessesAmong(joined: Iterable<string>): string[] {
  return [...joined].flatMap((room) => /^business:([^:]+)$/.exec(room)?.[1] ?? []);
}
