import * as z from 'zod';
import { DEFAULT_DIGEST, DIGEST_FREQUENCIES, type DigestFrequency } from '@/domain/digest';
import { inTransaction } from '@server/crud/work';
import { findAccount, mergedPreferences, updateAccount } from '@server/modules/accounts/account-store';
import { preferencesOf } from '@server/platform/accounts/account';
import { newToken } from '@server/platform/accounts/secrets';
import { publicRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';

declare module '@server/platform/database/tables' {
  interface Tables {
    /**
     * Every digest links with the same key, so it is stored unhashed. It can do nothing but set how often they come.
     */
    digestKeys: { accountId: string; key: string };
  }
}

export async function digestKeyOf({ database: { write } }: Services, accountId: string): Promise<string> {
  const { key } = await write
    .insertInto('digestKeys')
    .values({ accountId, key: newToken() })
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet({ accountId }))
    .returning('key')
    .executeTakeFirstOrThrow();
  return key;
}

export const switchRoute = publicRoute({
  method: 'POST',
  path: '/digest',
  summary: 'Stop the digest, or set how often it comes, with the key of a mailed link',
  query: z.object({ token: z.string(), digest: z.enum(DIGEST_FREQUENCIES).optional() }),
  // A mail program's own button posts a form that says nothing more (RFC 8058).
  ignoresBody: true,
  response: z.object({ was: z.enum(DIGEST_FREQUENCIES) }),
  async handle({ services, query: { token, digest = 'never' } }) {
    const { read } = services.database;
    const found = await read.selectFrom('digestKeys').selectAll().where('key', '=', token).executeTakeFirst();
    const account = found && (await findAccount(read, found.accountId));
    if (!account) throw new Refusal({ code: 'invalidResetToken', field: 'token' });
    await inTransaction(services, async (transaction) => {
      const preferences = await mergedPreferences(transaction, account.id, { digest });
      await updateAccount(transaction, account.id, { preferences });
    });
    const was: DigestFrequency = preferencesOf(account).digest ?? DEFAULT_DIGEST;
    return { data: { was } };
  },
});
