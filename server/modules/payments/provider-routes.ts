import * as z from 'zod';
import { paymentValidator, subscriptionValidator, type PaymentStatus } from '@/domain/billing/contracts';
import { hasModule } from '@/domain/roles';
import type { ErrorCode } from '@locales/messages';
import { readerFor } from '@server/crud/reader';
import { pageOf } from '@server/modules/subscriptions/owner';
import { describeStanding, isCharging, readStanding } from '@server/modules/subscriptions/subscription';
import { memberRoute, param, publicRoute } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { describePayment, findPayment, type PaymentRow } from './payment-table';
import { settlePayment } from './settle';

const REFUSALS: Record<Exclude<PaymentStatus, 'paid'>, [ErrorCode, status: number]> = {
  open: ['paymentUnknown', 404],
  cancelled: ['paymentUnknown', 404],
  refused: ['paymentRefused', 400],
  mismatch: ['paymentMismatch', 400],
  confirming: ['paymentPending', 409],
  unresolved: ['paymentUnresolved', 409],
};

/** A number, or its digits as they come in the return address. */
const transactionId = z.union([z.int().positive(), z.string().regex(/^[1-9]\d{0,14}$/)]);

async function findOrder(services: Services, clientTransactionId: unknown): Promise<PaymentRow | undefined> {
  if (!isCharging(services) || typeof clientTransactionId !== 'string') return undefined;
  return findPayment(services.database.read, clientTransactionId);
}

const verify = memberRoute({
  method: 'POST',
  path: '/payphone/verify-payment',
  summary: 'Confirm a payment and put its plan into force. Asking again changes nothing more',
  permits: (actor) => hasModule(actor, 'payment'),
  body: z.object({ id: transactionId, clientTransactionId: z.string().min(1).max(50) }),
  response: z.object({ subscription: subscriptionValidator, payment: paymentValidator }),
  async handle(call) {
    const id = Number(call.body.id);
    const order = await findOrder(call.services, call.body.clientTransactionId);
    if (order?.businessId !== call.actor.business.id) throw new Refusal('paymentUnknown', { status: 404 });
    const payment = await settlePayment(call.services, order, id);
    if (payment.transactionId !== id) throw new Refusal('paymentUnknown', { status: 404 });
    if (payment.status !== 'paid') {
      const [code, status] = REFUSALS[payment.status];
      throw new Refusal({ code, params: { reference: payment.clientTransactionId } }, { status });
    }
    const subscription = describeStanding(await readStanding(readerFor(call)));
    return { data: { subscription, payment: describePayment(payment) } };
  },
});

const comeBack = publicRoute({
  method: 'GET',
  path: '/payphone/return',
  summary: 'Where the provider sends the payer back. It confirms with no session, and redirects to the app',
  query: z.looseObject({}),
  async handle({ services, query, reply }) {
    const order = await findOrder(services, query.clientTransactionId ?? query.clientTransactionID);
    const { data: id } = transactionId.safeParse(query.id);
    // The provider's `msg` is not passed on: anyone could write one into a link.
    if (!order || !id) return reply.redirect(`/payment?outcome=${query.id ? 'unknown' : 'failed'}`);
    // The page verifies again, so a failure here must not keep the payer from reaching it.
    await settlePayment(services, order, Number(id)).catch((error: unknown) =>
      services.log.error({ err: error }, 'A payment could not be settled on its return'),
    );
    const { businessId, clientTransactionId } = order;
    return reply.redirect(pageOf('/payment', businessId, { id: String(id), clientTransactionId }));
  },
});

const cancel = publicRoute({
  method: 'GET',
  path: '/payphone/cancel/:reference',
  summary: 'Where the provider sends a payer who leaves its form. It redirects to the app',
  query: z.looseObject({}),
  async handle(call) {
    const order = await findOrder(call.services, param(call, 'reference'));
    if (!order) return call.reply.redirect('/payment?outcome=unknown');
    const { businessId, clientTransactionId, transactionId: id } = order;
    await call.services.database.write
      .updateTable('payments')
      .set({ status: 'cancelled' })
      .where('clientTransactionId', '=', clientTransactionId)
      .where('status', '=', 'open')
      .execute();
    // Going back to the form after paying, and leaving it, must not say that nothing was charged.
    const query: Record<string, string> = id
      ? { id: String(id), clientTransactionId }
      : { outcome: 'cancelled' };
    return call.reply.redirect(pageOf('/payment', businessId, query));
  },
});

export const providerRoutes = [verify, comeBack, cancel];
