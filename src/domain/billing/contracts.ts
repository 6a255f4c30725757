import * as z from 'zod';
import { BILLING_PERIODS, LIMITED_ENTITIES, PLAN_FEATURES, PLAN_NAMES } from '@/domain/plans';
import { CHANGE_KINDS } from './changes';

/**
 * - `open`: the payer has not come back from the provider. `cancelled`: they left its form.
 * - `confirming`: they came back, and the provider has yet to give a clear answer. `unresolved`: it never did.
 * - `mismatch`: it approved something other than what was ordered.
 */
const PAYMENT_STATUSES = [
  'open',
  'cancelled',
  'confirming',
  'paid',
  'refused',
  'unresolved',
  'mismatch',
] as const;

const choice = { plan: z.enum(PLAN_NAMES), period: z.enum(BILLING_PERIODS) };
const dollars = z.number().describe('In US dollars.');

export const subscriptionValidator = z.object({
  ...choice,
  state: z.enum(['active', 'inactive']),
  nextBillingDate: z.iso.date().nullable().describe('The first day that is not paid for.'),
  upcoming: z.object({ ...choice, startsOn: z.iso.date(), paid: z.boolean() }).nullable(),
  renewal: z.object(choice).nullable().describe('What is due on the next billing date.'),
  resumable: z
    .object(choice)
    .nullable()
    .describe('What to choose to take back a downgrade or a cancellation.'),
});

export const pricingValidator = z.object({
  charging: z.boolean().describe('Whether this server has a payment provider.'),
  plans: z.array(
    z.object({
      id: z.enum(PLAN_NAMES),
      limits: z.record(z.enum(LIMITED_ENTITIES), z.int().nullable()),
      features: z.array(z.enum(PLAN_FEATURES)).readonly(),
      color: z.string(),
      prices: z.object({ monthly: dollars, annual: dollars }),
    }),
  ),
  subscription: subscriptionValidator,
  usage: z.record(z.enum(LIMITED_ENTITIES), z.int()),
});

export const previewValidator = z.object({
  ...choice,
  kind: z.enum(CHANGE_KINDS),
  price: dollars,
  credit: dollars,
  amount: dollars.describe('What is due now, in US dollars.'),
  appliesOn: z.iso.date(),
  nextBillingDate: z.iso.date().nullable(),
  overLimit: z.array(z.object({ entity: z.enum(LIMITED_ENTITIES), used: z.int(), limit: z.int() })),
});

export const paymentValidator = z.object({
  id: z.string(),
  ...choice,
  status: z.enum(PAYMENT_STATUSES),
  amount: dollars,
  clientTransactionId: z.string(),
  transactionId: z.int().nullable().describe("The provider's id."),
  createdAt: z.iso.datetime(),
});

export type Subscription = z.infer<typeof subscriptionValidator>;
export type Pricing = z.infer<typeof pricingValidator>;
export type Preview = z.infer<typeof previewValidator>;
export type Payment = z.infer<typeof paymentValidator>;
export type PaymentStatus = Payment['status'];
