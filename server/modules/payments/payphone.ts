import * as z from 'zod';
import { BILLING_CURRENCY } from '@/domain/billing/prices';
import type { Services } from '@server/platform/services';
import { publicUrl } from '@server/platform/settings';
import type { PaymentRow } from './payment-table';

/** Short enough for our own answer to reach a browser that waits ten seconds. */
export const PROVIDER_TIMEOUT = 7000;

const NO_SUCH_TRANSACTION = 20;
const STATUS_CODES = { refused: 2, approved: 3 };

const failure = z.object({ errorCode: z.number() });
const prepared = z.object({ payWithCard: z.url({ protocol: /^https?$/ }) });

// Parsing drops the cardholder's details, which are neither stored nor logged.
const confirmed = z.object({
  statusCode: z.number(),
  transactionId: z.number().nullish(),
  clientTransactionId: z.string().nullish(),
  amount: z.number().nullish(),
  currency: z.string().nullish(),
  authorizationCode: z.string().nullish(),
});

export type Verdict =
  | { outcome: 'approved'; authorizationCode: string | null }
  | { outcome: 'refused' | 'mismatch' | 'noSuchTransaction' | 'unknown' };

/** It never throws: no answer, an error and a page that is not JSON all come back without `data`. */
async function post<Data>(
  { settings, log }: Services,
  path: string,
  body: object,
  validator: z.ZodType<Data>,
): Promise<{ data?: Data; errorCode?: number }> {
  try {
    const response = await fetch(new URL(path, settings.PAYPHONE_URL), {
      method: 'POST',
      headers: { authorization: `Bearer ${settings.PAYPHONE_TOKEN}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(PROVIDER_TIMEOUT),
    });
    const answer: unknown = await response.json().catch(() => undefined);
    const data = response.ok ? validator.safeParse(answer).data : undefined;
    if (data) return { data };
    const errorCode = failure.safeParse(answer).data?.errorCode;
    log.warn({ path, status: response.status, errorCode }, 'PayPhone gave no usable answer');
    return { errorCode };
  } catch (error) {
    log.warn({ path, reason: String(error) }, 'PayPhone did not answer');
    return {};
  }
}

/** The address of the form on which an order is paid, if the provider gives one. */
export async function prepare(services: Services, order: PaymentRow): Promise<string | undefined> {
  const { amount, clientTransactionId } = order;
  const base = `${publicUrl(services.settings)}/api/payphone`;
  const body = {
    amount,
    amountWithoutTax: amount,
    amountWithTax: 0,
    tax: 0,
    currency: BILLING_CURRENCY,
    clientTransactionId,
    responseUrl: `${base}/return`,
    cancellationUrl: `${base}/cancel/${clientTransactionId}`,
    reference: `Tanqueo ${order.plan} (${order.period})`,
    storeId: services.settings.PAYPHONE_STORE_ID,
  };
  return (await post(services, '/api/button/Prepare', body, prepared)).data?.payWithCard;
}

/** Confirms a transaction, which keeps it from being reversed, and holds the answer against the order. */
export async function confirm(services: Services, order: PaymentRow, id: number): Promise<Verdict> {
  const body = { id, clientTxId: order.clientTransactionId };
  const { data, errorCode } = await post(services, '/api/button/V2/Confirm', body, confirmed);
  if (errorCode === NO_SUCH_TRANSACTION) return { outcome: 'noSuchTransaction' };
  if (data?.statusCode === STATUS_CODES.refused) return { outcome: 'refused' };
  if (data?.statusCode !== STATUS_CODES.approved) return { outcome: 'unknown' };
  const matches =
    data.transactionId === id &&
    data.clientTransactionId === order.clientTransactionId &&
    data.amount === order.amount &&
    data.currency === BILLING_CURRENCY;
  return matches
    ? { outcome: 'approved', authorizationCode: data.authorizationCode ?? null }
    : { outcome: 'mismatch' };
}
