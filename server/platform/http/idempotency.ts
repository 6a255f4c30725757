import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from 'node:crypto';
import { DAY, HOUR } from '@/domain/calendar';
import type { Values } from '@/schema/row';
import type { Db } from '@server/platform/database/database';
import type { Job } from '@server/platform/jobs';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { Upload } from './uploads';

declare module '@server/platform/database/tables' {
  interface Tables {
    idempotencyKeys: {
      keyHash: string;
      accountId: string | null;
      businessId: string | null;
      /** A `Receipt`, encrypted with the key, which only the caller has: an answer can hold a token. */
      sealed: string;
      createdAt: number;
    };
  }
}

export const KEY_DAYS = 7;

const CIPHER = 'aes-256-gcm';

/** Stores a create's answer under the request's key, if it has one. Call it in the transaction that stores the row. */
export type Remember = <Answer extends { data: unknown }>(transaction: Db, answer: Answer) => Promise<Answer>;

export const rememberNothing: Remember = async (_transaction, answer) => answer;

export interface KeyedRequest {
  key: string;
  path: string;
  /** Absent at sign-up. */
  accountId?: string;
  params: Record<string, string>;
}

interface Receipt {
  fingerprint: string;
  answer: { data: unknown };
}

/** What a request asks for. A `progressId` only says where to report, and each attempt has its own. */
function fingerprintOf({ params }: KeyedRequest, { progressId, ...body }: Values): string {
  const fields = Object.keys(body)
    .sort()
    .map((name) => [name, body[name] instanceof Upload ? body[name].sha256 : body[name]]);
  return createHash('sha256')
    .update(JSON.stringify([params, fields]))
    .digest('base64url');
}

function derive({ key, path, accountId, params }: KeyedRequest, purpose: 'find' | 'seal'): Buffer {
  return createHmac('sha256', key)
    .update(JSON.stringify([purpose, accountId ?? null, params.businessId ?? null, path]))
    .digest();
}

/** The sealed answer to an earlier request with the same key, if there was one. */
export async function findEarlier(
  { database }: Services,
  request: KeyedRequest,
): Promise<string | undefined> {
  const keys = database.read.selectFrom('idempotencyKeys').select('sealed');
  const stored = keys.where('keyHash', '=', derive(request, 'find').toString('base64url'));
  return (await stored.executeTakeFirst())?.sealed;
}

function seal(receipt: Receipt, secret: Buffer): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(receipt)), cipher.final()]);
  return [nonce, cipher.getAuthTag(), text].map((part) => part.toString('base64url')).join('.');
}

function unseal(sealed: string, secret: Buffer): Receipt {
  const parts = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  const [nonce, tag, text] = parts as [Buffer, Buffer, Buffer];
  const decipher = createDecipheriv(CIPHER, secret, nonce).setAuthTag(tag);
  return JSON.parse(Buffer.concat([decipher.update(text), decipher.final()]).toString()) as Receipt;
}

/**
 * Runs a create once for each key, and answers a repeat as the first was answered. Of two that run at the same
 * time, in any processes, the table's primary key lets one commit. The other rolls back and becomes a repeat.
 */
export async function createOnce<Answer>(
  services: Services,
  request: KeyedRequest,
  body: Values,
  create: (remember: Remember) => Promise<Answer>,
): Promise<Answer | Receipt['answer']> {
  const accountId = request.accountId ?? null;
  const businessId = request.params.businessId ?? null;
  const keyHash = derive(request, 'find').toString('base64url');
  const fingerprint = fingerprintOf(request, body);

  async function recall(): Promise<Receipt['answer'] | undefined> {
    const sealed = await findEarlier(services, request);
    if (!sealed) return undefined;
    const receipt = unseal(sealed, derive(request, 'seal'));
    if (receipt.fingerprint === fingerprint) return receipt.answer;
    const { id } = receipt.answer.data as Values;
    throw new Refusal({ code: 'alreadySaved', ...(typeof id === 'string' && { params: { id } }) });
  }

  const remember: Remember = async (transaction, answer) => {
    const sealed = seal({ fingerprint, answer }, derive(request, 'seal'));
    await transaction
      .insertInto('idempotencyKeys')
      .values({ keyHash, accountId, businessId, sealed, createdAt: services.now() })
      .execute();
    return answer;
  };

  return (
    (await recall()) ??
    create(remember).catch(async (error: unknown) => {
      // Of two simultaneous requests with one key, the slower may fail before it stores the key, because the faster has
      // taken the plate or the plan's last free place. It then gets the faster one's answer.
      const answer = await recall();
      if (answer) return answer;
      throw error;
    })
  );
}

export const pruneIdempotencyKeys: Job = {
  name: 'prune-idempotency-keys',
  every: HOUR,
  async run({ database, now }) {
    await database.write
      .deleteFrom('idempotencyKeys')
      .where('createdAt', '<', now() - KEY_DAYS * DAY)
      .execute();
  },
};
