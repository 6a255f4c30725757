import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import * as z from 'zod';

const TOKEN = 'stand-in-token';
const STORE_ID = 'stand-in-store';
const PLAIN_HEADERS = ['authorization', 'content-type', 'content-length', 'host', 'connection'];
const CONFIRM_WINDOW = 5 * 60_000;

export const CARDHOLDER = 'cardholder@example.org';

const cents = z.int().min(0);
const prepareBody = z
  .strictObject({
    amount: cents.positive(),
    amountWithoutTax: cents,
    amountWithTax: cents,
    tax: cents,
    currency: z.literal('USD'),
    clientTransactionId: z.string().min(1).max(15),
    responseUrl: z.url(),
    cancellationUrl: z.url(),
    reference: z.string().max(100),
    storeId: z.literal(STORE_ID),
  })
  .refine((body) => body.amount === body.amountWithoutTax + body.amountWithTax + body.tax);
const confirmBody = z.strictObject({ id: z.int(), clientTxId: z.string() });

type Order = z.infer<typeof prepareBody>;
type Choice = 'pay' | 'decline' | 'cancel' | 'fail';

/** No answer, an error page, the call done and its answer lost, or fields that replace those of a good answer. */
export type Fault = 'hang' | 'html' | 'lost' | Record<string, unknown>;

const FORM = `<!doctype html><title>Stand-in provider</title><link rel="icon" href="data:,"><h1>Stand-in provider</h1>
  <a href="?choice=pay">Pay</a> <a href="?choice=decline">Decline</a>
  <a href="?choice=cancel">Cancel</a> <a href="?choice=fail">Fail</a>`;

/**
 * PayPhone's redirect flow on loopback. It refuses a wrong token, a wrong key, a wrong sum, a reused id and a payer
 * who does not come from the shop, and reverses what is not confirmed in five minutes.
 */
export async function startPayphone() {
  const orders = new Map<string, Order & { opened?: boolean }>();
  const transactions = new Map<
    number,
    { order: Order; approved: boolean; at: number; confirmed?: boolean }
  >();
  const state = {
    now: () => Date.now(),
    token: TOKEN,
    /** Each holds until it is cleared. */
    faults: {} as { prepare?: Fault; confirm?: Fault },
    /** The `clientTxId` of every Confirm that arrived. */
    confirms: [] as string[],
  };

  function prepare(body: unknown): [number, object] {
    const { data } = prepareBody.safeParse(body);
    const isReused = [...orders.values()].some(
      (order) => order.clientTransactionId === data?.clientTransactionId,
    );
    if (!data || isReused) return [400, { message: 'Validation failed', errorCode: 800 }];
    const paymentId = randomUUID();
    orders.set(paymentId, data);
    const form = `${origin}/form/${paymentId}`;
    return [200, { paymentId, payWithCard: form, payWithPayPhone: `${origin}/app/${paymentId}` }];
  }

  function confirm(body: unknown): [number, object] {
    const { data } = confirmBody.safeParse(body);
    if (!data) return [400, { message: 'Validation failed', errorCode: 800 }];
    const transaction = transactions.get(data.id);
    if (transaction?.order.clientTransactionId !== data.clientTxId)
      return [404, { message: 'No such transaction', errorCode: 20 }];
    transaction.confirmed ||= transaction.approved && state.now() - transaction.at < CONFIRM_WINDOW;
    const { amount, currency, clientTransactionId } = transaction.order;
    const status = transaction.confirmed
      ? { statusCode: 3, transactionStatus: 'Approved', authorizationCode: `W${data.id}` }
      : { statusCode: 2, transactionStatus: 'Canceled' };
    return [
      200,
      { ...status, transactionId: data.id, clientTransactionId, amount, currency, email: CARDHOLDER },
    ];
  }

  async function answerCall(request: IncomingMessage, response: ServerResponse) {
    const name = ({ '/api/button/Prepare': 'prepare', '/api/button/V2/Confirm': 'confirm' } as const)[
      request.url
    ];
    if (!name || request.headers['content-type'] !== 'application/json') return response.writeHead(404).end();
    // Integrators report an error page for the headers that `fetch` adds.
    if (Object.keys(request.headers).some((header) => !PLAIN_HEADERS.includes(header)))
      return response.writeHead(500, { 'content-type': 'text/html' }).end('<h1>Runtime error</h1>');
    const body = await json(request);
    const fault = state.faults[name];
    if (name === 'confirm') state.confirms.push((body as { clientTxId: string }).clientTxId);
    if (fault === 'hang') return;
    if (fault === 'html')
      return response.writeHead(502, { 'content-type': 'text/html' }).end('<h1>Bad gateway</h1>');
    const [status, answer] =
      request.headers.authorization === `Bearer ${state.token}`
        ? { prepare, confirm }[name](body)
        : [401, { message: 'Bad token', errorCode: 802 }];
    if (fault === 'lost') return response.destroy();
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(JSON.stringify({ ...answer, ...fault }));
  }

  function wayBack(order: Order, choice: Choice) {
    if (choice === 'cancel') return order.cancellationUrl;
    if (choice === 'fail') return `${order.responseUrl}?msg=Something+broke`;
    const id = 70_000 + transactions.size;
    transactions.set(id, { order, approved: choice === 'pay', at: state.now() });
    return `${order.responseUrl}?id=${id}&clientTransactionId=${order.clientTransactionId}`;
  }

  function showForm(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url, origin);
    const order = orders.get(url.pathname.replace(/^\/(form|app)\//, ''));
    if (!order) return response.writeHead(404).end();
    const choice = url.searchParams.get('choice') as Choice | null;
    if (choice && order.opened) return response.writeHead(302, { location: wayBack(order, choice) }).end();
    if (!request.headers.referer?.startsWith(`${new URL(order.responseUrl).origin}/`))
      return response.writeHead(403).end('This domain is not registered');
    order.opened = true;
    response.writeHead(200, { 'content-type': 'text/html' }).end(FORM);
  }

  const server = createServer(
    (request, response) => void (request.method === 'POST' ? answerCall : showForm)(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return Object.assign(state, {
    settings: { PAYPHONE_URL: origin, PAYPHONE_TOKEN: TOKEN, PAYPHONE_STORE_ID: STORE_ID },
    orderAt: (paymentUrl: string) => orders.get(paymentUrl.split('/').at(-1)),
    /** What a payer's browser does. It answers with where the provider sends it, without going there. */
    async visit(paymentUrl: string, from: string, choice: Choice = 'pay') {
      await fetch(paymentUrl, { headers: { referer: `${from}/` } });
      const response = await fetch(`${paymentUrl}?choice=${choice}`, { redirect: 'manual' });
      return new URL(response.headers.get('location'));
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}

export type Payphone = Awaited<ReturnType<typeof startPayphone>>;
