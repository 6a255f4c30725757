import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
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
const formUrl = z.url({ protocol: /^https?$/ });
const prepared = z.object({ payWithCard: formUrl, payWithPayPhone: formUrl.optional().catch(undefined) });

/** Where an order is paid: by card, or from the provider's own app. */
export interface PaymentLinks {
  paymentUrl: string;
  appPaymentUrl?: string;
}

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

/**
 * The plainest request that Node can make. Integrators report that PayPhone answers `fetch`, which adds a browser's
 * headers, with an error page.
 */
async function send(url: URL, token: string | undefined, body: object): Promise<IncomingMessage> {
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
    agent: false,
    signal: AbortSignal.timeout(PROVIDER_TIMEOUT),
  });
  // A failure after the answer has begun shows when its body is read.
  request.on('error', () => {}).end(JSON.stringify(body));
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return response;
}

/** It never throws: no answer, an error and a page that is not JSON all come back without `data`. */
async function post<Data>(
  { settings, log }: Services,
  path: string,
  body: object,
  validator: z.ZodType<Data>,
): Promise<{ data?: Data; errorCode?: number }> {
  try {
    const response = await send(new URL(path, settings.PAYPHONE_URL), settings.PAYPHONE_TOKEN, body);
    const status = response.statusCode ?? 0;
    const answer = await json(response).catch(() => undefined);
    const data = status >= 200 && status < 300 ? validator.safeParse(answer).data : undefined;
    if (data) return { data };
    const errorCode = failure.safeParse(answer).data?.errorCode;
    log.warn({ path, status, errorCode }, 'PayPhone gave no usable answer');
    return { errorCode };
  } catch (error) {
    log.warn({ path, reason: String(error) }, 'PayPhone did not answer');
    return {};
  }
}

/** Answers with nothing if the provider gives no form. */
export async function prepare(services: Services, order: PaymentRow): Promise<PaymentLinks | undefined> {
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
  const { data } = await post(services, '/api/button/Prepare', body, prepared);
  return data && { paymentUrl: data.payWithCard, appPaymentUrl: data.payWithPayPhone };
}

/** Confirms a transaction, which keeps it from being reversed, and compares the provider's answer with the order. */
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
