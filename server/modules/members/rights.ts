import type { Role } from '@/domain/roles';
import type { Work } from '@server/crud/work';

/** Once the work is committed, a member's open sockets follow their new role. Without one they leave the business. */
export function announceRights(work: Work, userId: string, role: Role | undefined): void {
  work.afterCommit(() => work.services.live.changeRights(work.actor.business.id, userId, role));
}
