import type { Compilable } from 'kysely';
import type { Actor } from '@server/platform/actor';
import { newQueryKey, runBuiltOnce } from '@server/platform/database/compiled';
import type { Reader } from './reader';

interface MemberKey {
  businessId: string;
  userId: string;
}

export type MemberQuery<Values, Row> = (reader: Reader, values: Values) => Promise<Row[]>;

/**
 * Like `prebuilt`, for a query that goes by the actor's business and scope. It is built once for each role. The actor
 * that `build` gets has nothing else that could differ between members, so any other fact must come as a value.
 */
export function memberQuery<Values extends object, Row>(
  build: (reader: Reader, values: Values) => Compilable<Row>,
): MemberQuery<Values, Row> {
  const key = newQueryKey();
  return ({ services, db, actor: { role, userId, business, stagedImport } }, values) => {
    const staging = stagedImport && { isSeen: stagedImport.isSeen === true };
    return runBuiltOnce<Values & MemberKey, Row>(
      db,
      `${key} ${role} ${staging?.isSeen}`,
      (_db, slots) => {
        const actor = {
          role,
          userId: slots.userId,
          business: { id: slots.businessId },
          stagedImport: staging,
        };
        return build({ services, db, actor: actor as Actor }, slots);
      },
      { ...values, businessId: business.id, userId },
    );
  };
}
