import { BILLING_CURRENCY } from '@/domain/billing/prices';
import { localDate } from '@/domain/calendar';
import { describePayment, type PaymentRow } from '@server/modules/payments/payment-table';
import { writeReceipt } from '@server/modules/payments/receipt';
import { safeName } from '@server/platform/sheets/send-file';
import type { Column, Sheet } from '@server/platform/sheets/sheet';
import type { ZipEntry } from '@server/platform/sheets/zip-stream';
import { translatorFor } from '@server/platform/translator';
import type { Archiver } from './archiver';

export function findPayments({ db, actor }: Archiver): Promise<PaymentRow[]> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('businessId', '=', actor.business.id)
    .orderBy('id')
    .execute();
}

function receiptPath({ clientTransactionId }: PaymentRow): string {
  return `receipts/${safeName(clientTransactionId)}.pdf`;
}

/** Every order for a plan, paid or not. */
export function paymentsSheet({ actor, language }: Archiver, payments: PaymentRow[]): Sheet {
  const t = translatorFor(language);
  const text = (header: string, width: number): Column => ({ header, width, format: { type: 'text' } });
  const rows = payments.map((payment) => [
    {
      date: new Date(localDate(payment.paidAt ?? payment.createdAt, actor.business.timeZone)),
      hasTime: false,
    },
    t('payment.choice', {
      plan: t(`options.plan.${payment.plan}`),
      period: t(`billing.periods.${payment.period}`),
    }),
    describePayment(payment).amount,
    t(`payment.statuses.${payment.status}`),
    payment.clientTransactionId,
    payment.status === 'paid' ? receiptPath(payment) : null,
  ]);
  return {
    name: t('exporting.archive.payments.title'),
    columns: [
      { header: t('payment.date'), format: { type: 'date' } },
      text(t('business.plan.title'), 24),
      {
        header: `${t('exporting.archive.payments.amount')} (${BILLING_CURRENCY})`,
        format: { type: 'number', decimals: 2 },
      },
      text(t('exporting.archive.payments.status'), 18),
      text(t('payment.reference'), 20),
      text(t('payment.receipt.title'), 34),
    ],
    batches: [rows],
  };
}

export async function* receiptEntries(archiver: Archiver, payments: PaymentRow[]): AsyncGenerator<ZipEntry> {
  for (const payment of payments.filter(({ status }) => status === 'paid')) {
    const receipt = await writeReceipt(
      archiver.services,
      payment,
      archiver.language,
      archiver.actor.business.timeZone,
    );
    yield { name: receiptPath(payment), chunks: [receipt], stored: true };
  }
}
