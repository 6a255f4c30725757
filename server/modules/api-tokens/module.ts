import * as z from 'zod';
import { TOKEN_ACCESS, TOKEN_NAME_LENGTH } from '@/domain/api-tokens';
import { users } from '@/resources/users';
import { textValidator } from '@/schema/text-validator';
import { withTotal } from '@server/crud/contracts';
import { defineHooks } from '@server/crud/hooks';
import type { ServerModule } from '@server/crud/module';
import { readerFor } from '@server/crud/reader';
import { transact } from '@server/crud/work';
import { memberRoute, param } from '@server/platform/http/route';
import {
  apiTokenValidator,
  createToken,
  listTokens,
  managesTokens,
  revokeToken,
  revokeTokensOf,
} from './token-store';

const forAdministrators = { permits: managesTokens, apiTokens: false };

const list = memberRoute({
  ...forAdministrators,
  method: 'GET',
  path: '/api-token',
  summary: "List the business's API tokens, without their secrets",
  response: z.array(apiTokenValidator),
  beside: withTotal,
  async handle(call) {
    const data = await listTokens(readerFor(call));
    return { data, total: data.length };
  },
});

const create = memberRoute({
  ...forAdministrators,
  method: 'POST',
  path: '/api-token',
  summary: 'Create an API token',
  idempotent: true,
  body: z.object({
    name: textValidator({ max: TOKEN_NAME_LENGTH }),
    access: z.enum(TOKEN_ACCESS).describe('`write` reads too.'),
  }),
  response: apiTokenValidator.extend({ token: z.string().describe('The secret. No other answer holds it.') }),
  handle: (call) =>
    transact(call, async (work) => call.remember(work.db, { data: await createToken(work, call.body) })),
});

const revoke = memberRoute({
  ...forAdministrators,
  method: 'DELETE',
  path: '/api-token/:id',
  summary: 'Revoke an API token',
  response: z.object({ archived: z.literal(false) }),
  async handle(call) {
    await transact(call, (work) => revokeToken(work, param(call, 'id')));
    return { data: { archived: false as const } };
  },
});

/** Restoring a member must not bring back secrets that everyone has forgotten. */
const leaveWithCreator = defineHooks(users, { afterRemove: (work, { id }) => revokeTokensOf(work, id) });

export const serverModule = {
  routes: [list, create, revoke],
  hooks: [leaveWithCreator],
} satisfies ServerModule;
