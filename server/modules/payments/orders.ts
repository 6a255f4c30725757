import { randomInt } from 'node:crypto';
import * as z from 'zod';
import type { Order } from '@/domain/billing/changes';
import { subscriptionValidator } from '@/domain/billing/contracts';
import { toDollars } from '@/domain/billing/prices';
import { hasModule } from '@/domain/roles';
import { transact, type Work } from '@server/crud/work';
import { choiceValidator, quoteFor } from '@server/modules/subscriptions/quotes';
import { describeStanding, readStanding, storeStanding } from '@server/modules/subscriptions/subscription';
import { memberRoute } from '@server/platform/http/route';
import { newId } from '@server/platform/ids';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import type { BilledTo, PaymentRow } from './payment-table';
import { prepare, type PaymentLinks } from './payphone';

/** Without the characters that are mistaken for each other, since people read it out. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const CLIENT_ID_LENGTH = 15;

function newClientTransactionId(): string {
  return Array.from({ length: CLIENT_ID_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

async function openOrder(
  { db, actor, now }: Work,
  { plan, period, price, amount, quotedOn }: Order,
): Promise<PaymentRow> {
  const businessId = actor.business.id;
  const unsettled = await db
    .selectFrom('payments')
    .select('id')
    .where('businessId', '=', businessId)
    .where('status', '=', 'confirming')
    .executeTakeFirst();
  if (unsettled) throw new Refusal('paymentPending', { status: 409 });
  const billedTo: BilledTo = await db
    .selectFrom('businesses')
    .select(['legalName', 'taxId', 'address'])
    .where('id', '=', businessId)
    .executeTakeFirstOrThrow();
  return db
    .insertInto('payments')
    .values({
      id: newId(),
      businessId,
      clientTransactionId: newClientTransactionId(),
      plan,
      period,
      price,
      amount,
      quotedOn,
      billedTo: JSON.stringify(billedTo),
      createdAt: now,
      status: 'open',
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Where to send the payer. An order that got no form cannot be paid, so it is not kept. */
async function startPayment(services: Services, order: PaymentRow): Promise<PaymentLinks> {
  const links = await prepare(services, order);
  if (links) return links;
  await services.database.write
    .deleteFrom('payments')
    .where('clientTransactionId', '=', order.clientTransactionId)
    .execute();
  throw new Refusal('providerUnavailable', { status: 502 });
}

export const changePlanRoute = memberRoute({
  method: 'PUT',
  path: '/subscription',
  summary: 'Change, renew or cancel the plan. When a payment is due, nothing changes until it is verified',
  permits: (actor) => hasModule(actor, 'pricing'),
  body: choiceValidator.extend({
    expectedAmount: z.number().optional().describe("The preview's amount. Any other is refused."),
  }),
  response: z.object({
    subscription: subscriptionValidator,
    paymentUrl: z.url().optional().describe('Where to pay by card.'),
    appPaymentUrl: z.url().optional().describe('Where to pay the same order from the PayPhone app.'),
  }),
  async handle(call) {
    const { expectedAmount, ...wanted } = call.body;
    const { standing, order } = await transact(call, async (work) => {
      const quote = await quoteFor(work, wanted);
      if (expectedAmount !== undefined && expectedAmount !== toDollars(quote.amount))
        throw new Refusal('priceChanged', { status: 409 });
      if (quote.amount > 0)
        return { standing: await readStanding(work), order: await openOrder(work, quote) };
      await storeStanding(work, quote.result);
      return { standing: quote.result, order: undefined };
    });
    const links = order && (await startPayment(call.services, order));
    return { data: { subscription: describeStanding(standing), ...links } };
  },
});
