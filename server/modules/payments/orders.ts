import { randomInt } from 'node:crypto';
import type { Order } from '@/domain/billing/changes';
import type { Work } from '@server/crud/work';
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

export async function openOrder(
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
export async function startPayment(services: Services, order: PaymentRow): Promise<PaymentLinks> {
  const links = await prepare(services, order);
  if (links) return links;
  await services.database.write
    .deleteFrom('payments')
    .where('clientTransactionId', '=', order.clientTransactionId)
    .execute();
  throw new Refusal('providerUnavailable', { status: 502 });
}
