import type { ApiToken, TokenAccess } from '@/domain/api-tokens';
import { MINUTE } from '@/domain/calendar';
import type { Services } from '@server/platform/services';
import { hashToken, newToken } from './secrets';
import type { Session } from './sessions';

declare module '@server/platform/database/tables' {
  interface Tables {
    apiTokens: Pick<ApiToken, 'id' | 'name' | 'access' | 'ending' | 'createdBy'> & {
      businessId: string;
      tokenHash: string;
      createdAt: number;
      lastUsedAt: number | null;
    };
  }
}

declare module './sessions' {
  interface Session {
    /** Set when a program calls with an API token. The account is then that of the token's creator. */
    apiToken?: { businessId: string; access: TokenAccess };
  }
}

/** Tells an API token from a session's, for us and for the scanners that look for leaked secrets. */
const PREFIX = 'tanqueo_';

/** Noting a use is a write, so it happens no more often than this. */
const USE_STEP = 5 * MINUTE;

export function newApiToken(): string {
  return PREFIX + newToken();
}

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

/** The session that an API token stands for during one request. */
export async function openApiSession(
  { database, now, log }: Services,
  token: string,
): Promise<Session | undefined> {
  const tokenHash = hashToken(token);
  const found = await database.read
    .selectFrom('apiTokens')
    .innerJoin('accounts', 'accounts.id', 'apiTokens.createdBy')
    .selectAll('accounts')
    .select(['apiTokens.id as tokenId', 'businessId', 'access', 'lastUsedAt'])
    .where('tokenHash', '=', tokenHash)
    .executeTakeFirst();
  if (!found) return undefined;
  const { tokenId, businessId, access, lastUsedAt, ...account } = found;
  if (now() - (lastUsedAt ?? 0) >= USE_STEP) {
    database.write
      .updateTable('apiTokens')
      .set({ lastUsedAt: now() })
      .where('tokenHash', '=', tokenHash)
      .execute()
      .catch((error: unknown) => log.warn({ err: error }, "An API token's use could not be noted"));
  }
  return { id: tokenId, account, lifetime: 0, expiresAt: now(), apiToken: { businessId, access } };
}
