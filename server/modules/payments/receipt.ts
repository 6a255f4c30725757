import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { jsPDF } from 'jspdf';
import { autoTable } from 'jspdf-autotable';
import { BILLING_CURRENCY, toDollars } from '@/domain/billing/prices';
import { addDays, localDate } from '@/domain/calendar';
import type { Language } from '@/domain/preferences';
import { formatDay } from '@server/modules/subscriptions/owner';
import { translatorFor } from '@server/platform/translator';
import type { BilledTo, PaymentRow } from './payment-table';

const MARGIN = 20;
const WIDE_FONT = '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf';

type Line = [label: string, value: string];

interface Wording {
  title: string;
  details: Line[];
  charges: Line[];
  total: Line;
  note: string;
}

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

/** The built-in fonts have Latin-1 alone. The one with Chinese is large, so it is read only when needed. */
async function chooseFont(document: jsPDF, wording: Wording): Promise<string> {
  if (!/[\u0100-\uffff]/.test(JSON.stringify(wording))) return 'helvetica';
  document.addFileToVFS(
    'wide.ttf',
    await readFile(createRequire(import.meta.url).resolve(WIDE_FONT), 'latin1'),
  );
  document.addFont('wide.ttf', 'wide', 'normal');
  return 'wide';
}

export async function writeReceipt(
  payment: PaymentRow,
  language: Language,
  timeZone: string,
): Promise<Uint8Array> {
  const wording = wordReceipt(payment, language, timeZone);
  const document = new jsPDF({ compress: true, putOnlyUsedFonts: true });
  const font = await chooseFont(document, wording);
  document.setProperties({ title: `${wording.title} ${payment.clientTransactionId}` }).setFont(font);
  document.setFontSize(22).text('Tanqueo', MARGIN, 28);
  document
    .setFontSize(14)
    .text(wording.title, document.internal.pageSize.getWidth() - MARGIN, 28, { align: 'right' });
  const table = { theme: 'plain', margin: MARGIN, styles: { font, fontSize: 11, cellPadding: 2.5 } } as const;
  autoTable(document, {
    ...table,
    startY: 40,
    body: wording.details,
    columnStyles: { 0: { cellWidth: 58, textColor: 100 } },
  });
  autoTable(document, {
    ...table,
    body: wording.charges,
    foot: [[wording.total[0], { content: wording.total[1], styles: { halign: 'right' } }]],
    columnStyles: { 1: { halign: 'right' } },
    footStyles: { fontStyle: 'normal', fontSize: 13, fillColor: 240 },
  });
  autoTable(document, { ...table, body: [[wording.note]], bodyStyles: { fontSize: 9, textColor: 100 } });
  return new Uint8Array(document.output('arraybuffer'));
}
