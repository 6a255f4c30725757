import { BILLING_CURRENCY, toDollars } from '@/domain/billing/prices';
import { addDays, localDate } from '@/domain/calendar';
import type { Language } from '@/domain/preferences';
import { formatDay } from '@server/modules/subscriptions/owner';
import type { Services } from '@server/platform/services';
import { translatorFor } from '@server/platform/translator';
import type { BilledTo, PaymentRow } from './payment-table';
import type { Line, Wording } from './print-receipt.task';

function wordReceipt(payment: PaymentRow, language: Language, timeZone: string): Wording {
  const t = translatorFor(language);
  const currency = new Intl.NumberFormat(language, { style: 'currency', currency: BILLING_CURRENCY });
  const money = (cents: number): string => currency.format(toDollars(cents));
  const { legalName, taxId, address } = JSON.parse(payment.billedTo) as BilledTo;
  const { startsOn, endsOn, price, amount } = payment;
  const paidOn = localDate(payment.paidAt ?? payment.createdAt, timeZone);
  const days = {
    from: formatDay(startsOn ?? paidOn, language),
    to: formatDay(addDays(endsOn ?? paidOn, -1), language),
  };
  const item = t('payment.choice', {
    plan: t(`options.plan.${payment.plan}`),
    period: t(`billing.periods.${payment.period}`),
  });
  const credit: Line[] = price > amount ? [[t('payment.credit'), money(amount - price)]] : [];
  return {
    title: t('payment.receipt.title'),
    reference: payment.clientTransactionId,
    details: [
      [t('payment.reference'), payment.clientTransactionId],
      [t('payment.date'), formatDay(paidOn, language)],
      [t('payment.receipt.billedTo'), [legalName, taxId, address].join('\n')],
      [t('payment.receipt.covers'), t('payment.receipt.days', days)],
      [t('payment.receipt.transaction'), String(payment.transactionId)],
      [t('payment.receipt.authorization'), payment.authorizationCode ?? '-'],
    ],
    charges: [[item, money(price)], ...credit],
    total: [t('payment.receipt.total'), money(amount)],
    note: t('payment.receipt.note'),
  };
}

export function writeReceipt(
  { workers }: Services,
  payment: PaymentRow,
  language: Language,
  timeZone: string,
): Promise<Uint8Array> {
  return workers.run('print-receipt', wordReceipt(payment, language, timeZone), {
    owner: payment.businessId,
  });
}
