import * as z from 'zod';
import { TOKEN_ACCESS, type ApiToken } from '@/domain/api-tokens';
import { businesses } from '@/resources/businesses';
import { can } from '@/schema/access';
import { recordAudit } from '@server/crud/audit';
import type { Reader } from '@server/crud/reader';
import type { Work } from '@server/crud/work';
import { newApiToken } from '@server/platform/accounts/api-tokens';
import { hashToken } from '@server/platform/accounts/secrets';
import type { Actor } from '@server/platform/actor';
import { newId } from '@server/platform/ids';
import { notFound, Refusal } from '@server/platform/refusal';

const ENDING_LENGTH = 4;

export const apiTokenValidator = z.object({
  id: z.string(),
  name: z.string(),
  access: z.enum(TOKEN_ACCESS),
  ending: z.string().describe("The secret's last characters."),
  createdAt: z.iso.datetime(),
  createdBy: z.string(),
  creatorName: z.string(),
  lastUsedAt: z.iso.datetime().nullable().describe('To within five minutes.'),
}) satisfies z.ZodType<ApiToken>;

export function managesTokens(actor: Actor): boolean {
  return can(businesses, actor, 'update');
}

export async function listTokens({ db, actor }: Reader): Promise<ApiToken[]> {
  const stored = await db
    .selectFrom('apiTokens as token')
    .innerJoin('accounts', 'accounts.id', 'token.createdBy')
    .select(['token.id', 'token.name', 'access', 'ending', 'token.createdAt', 'createdBy', 'lastUsedAt'])
    .select('accounts.name as creatorName')
    .where('businessId', '=', actor.business.id)
    .orderBy('token.id', 'desc')
    .execute();
  return stored.map((token) => ({
    ...token,
    createdAt: new Date(token.createdAt).toISOString(),
    lastUsedAt: token.lastUsedAt === null ? null : new Date(token.lastUsedAt).toISOString(),
  }));
}

async function record(work: Work, action: 'tokenCreated' | 'tokenRevoked', name: string): Promise<void> {
  const { id } = work.actor.business;
  await recordAudit(work, businesses, id, action, { reason: name });
  work.announcements.add(businesses, 'updated', [id]);
}

/** Answers with the secret, of which only a hash is stored. */
export async function createToken(
  work: Work,
  { name, access }: Pick<ApiToken, 'name' | 'access'>,
): Promise<ApiToken & { token: string }> {
  const { db, actor, now } = work;
  if (!managesTokens(actor)) throw new Refusal('forbidden');
  const token = newApiToken();
  const shown = {
    id: newId(),
    name,
    access,
    ending: token.slice(-ENDING_LENGTH),
    createdBy: actor.userId,
    lastUsedAt: null,
  };
  await db
    .insertInto('apiTokens')
    .values({ ...shown, businessId: actor.business.id, tokenHash: hashToken(token), createdAt: now })
    .execute();
  await record(work, 'tokenCreated', name);
  return { ...shown, createdAt: new Date(now).toISOString(), creatorName: actor.name, token };
}

async function revokeWhere(work: Work, column: 'id' | 'createdBy', value: string): Promise<number> {
  const revoked = await work.db
    .deleteFrom('apiTokens')
    .where('businessId', '=', work.actor.business.id)
    .where(column, '=', value)
    .returning('name')
    .execute();
  for (const { name } of revoked) await record(work, 'tokenRevoked', name);
  return revoked.length;
}

export async function revokeToken(work: Work, id: string): Promise<void> {
  if (!managesTokens(work.actor)) throw new Refusal('forbidden');
  if ((await revokeWhere(work, 'id', id)) === 0) throw notFound();
}

export async function revokeTokensOf(work: Work, userId: string): Promise<void> {
  await revokeWhere(work, 'createdBy', userId);
}
