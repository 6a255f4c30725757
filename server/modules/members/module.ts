import type { ServerModule } from '@server/crud/module';
import { handoverRoute } from './handover';
import { invitationRoutes } from './invitation-routes';
import { inviteeRoutes } from './invitee-routes';
import { leaveRoute, leaverHooks } from './leave';
import { userHooks } from './user-hooks';

export const serverModule = {
  routes: [...invitationRoutes, ...inviteeRoutes, handoverRoute, leaveRoute],
  hooks: [userHooks, leaverHooks],
} satisfies ServerModule;
