import type { Order } from '@/domain/billing/changes';
import type { Payment, PaymentStatus } from '@/domain/billing/contracts';
import { toDollars } from '@/domain/billing/prices';
import type { Db } from '@server/platform/database/database';

/** An order and what became of it. Its amounts are cents, as the provider's are. */
export interface PaymentRow extends Order {
  id: string;
  businessId: string;
  /** Our id at the provider: random, so that only the payer's browser can name it. */
  clientTransactionId: string;
  /** JSON: the business's details when it ordered, so that a receipt never changes. */
  billedTo: string;
  createdAt: number;
  status: PaymentStatus;
  transactionId: number | null;
  returnedAt: number | null;
  /** While one request or process asks the provider, no other does. */
  claimedUntil: number | null;
  authorizationCode: string | null;
  paidAt: number | null;
  startsOn: string | null;
  endsOn: string | null;
}

export interface BilledTo {
  legalName: string;
  taxId: string;
  address: string;
}

declare module '@server/platform/database/tables' {
  interface Tables {
    payments: PaymentRow;
  }
}

export async function findPayment(db: Db, clientTransactionId: string): Promise<PaymentRow | undefined> {
  if (!/^\w+$/.test(clientTransactionId)) return undefined;
  return db
    .selectFrom('payments')
    .selectAll()
    .where('clientTransactionId', '=', clientTransactionId)
    .executeTakeFirst();
}

export function updatePayment(
  db: Db,
  payment: PaymentRow,
  changes: Partial<PaymentRow>,
): Promise<PaymentRow> {
  return db
    .updateTable('payments')
    .set(changes)
    .where('clientTransactionId', '=', payment.clientTransactionId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function describePayment(row: PaymentRow): Payment {
  const { id, plan, period, status, clientTransactionId, transactionId } = row;
  const createdAt = new Date(row.createdAt).toISOString();
  return {
    id,
    plan,
    period,
    status,
    amount: toDollars(row.amount),
    clientTransactionId,
    transactionId,
    createdAt,
  };
}
