import * as z from 'zod';
import { paymentValidator } from '@/domain/billing/contracts';
import { DEFAULT_LANGUAGE } from '@/domain/preferences';
import { hasModule } from '@/domain/roles';
import type { ServerModule } from '@server/crud/module';
import { isCharging } from '@server/modules/subscriptions/subscription';
import { preferencesOf } from '@server/platform/accounts/account';
import { memberRoute, param } from '@server/platform/http/route';
import type { Job } from '@server/platform/jobs';
import { notFound } from '@server/platform/refusal';
import { progressParameter } from '@server/platform/sheets/progress';
import { MEDIA_TYPES, sendFile } from '@server/platform/sheets/send-file';
import { translatorFor } from '@server/platform/translator';
import { changePlanRoute } from './orders';
import { describePayment } from './payment-table';
import { providerRoutes } from './provider-routes';
import { writeReceipt } from './receipt';
import { settlePayment } from './settle';

const list = memberRoute({
  method: 'GET',
  path: '/payment',
  summary: "List the business's payments, newest first",
  permits: (actor) => hasModule(actor, 'payment'),
  query: z.object({
    page: z.int().min(1).max(1_000_000).default(1),
    pageSize: z.int().min(1).max(10_000).default(25),
  }),
  response: z.array(paymentValidator),
  beside: { total: z.int() },
  async handle({ services, actor, query: { page, pageSize } }) {
    const payments = services.database.read
      .selectFrom('payments')
      .where('businessId', '=', actor.business.id);
    const rows = await payments
      .selectAll()
      .orderBy('id', 'desc')
      .limit(pageSize)
      .offset((page - 1) * pageSize)
      .execute();
    const { total } = await payments
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    return { data: rows.map(describePayment), total };
  },
});

const receipt = memberRoute({
  method: 'GET',
  path: '/payment/:id/receipt',
  summary: 'Download the receipt of a payment that was made',
  permits: (actor) => hasModule(actor, 'payment'),
  query: z.object(progressParameter),
  produces: MEDIA_TYPES.pdf,
  async handle(call) {
    const { business } = call.actor;
    const payment = await call.services.database.read
      .selectFrom('payments')
      .selectAll()
      .where('businessId', '=', business.id)
      .where('id', '=', param(call, 'id'))
      .where('status', '=', 'paid')
      .executeTakeFirstOrThrow(notFound);
    const language = preferencesOf(call.session.account).language ?? DEFAULT_LANGUAGE;
    return sendFile(call.reply, {
      name: [translatorFor(language)('payment.receipt.title'), payment.clientTransactionId],
      extension: 'pdf',
      chunks: [await writeReceipt(call.services, payment, language, business.timeZone)],
    });
  },
});

const historyRoutes = [list, receipt];

/** Asks again about each payment that got no clear answer, until one comes or the provider's time is up. */
const retryJob: Job = {
  name: 'payment-confirmations',
  every: 5000,
  async run(services) {
    if (!isCharging(services)) return;
    const waiting = await services.database.read
      .selectFrom('payments')
      .selectAll()
      .where('status', '=', 'confirming')
      .execute();
    await Promise.all(
      waiting.map(async (payment) => {
        if (payment.transactionId === null || (payment.claimedUntil ?? 0) > services.now()) return;
        await settlePayment(services, payment, payment.transactionId).catch((error: unknown) =>
          services.log.error({ err: error, paymentId: payment.id }, 'A payment could not be settled'),
        );
      }),
    );
  },
};

export const serverModule = {
  routes: [changePlanRoute, ...providerRoutes, ...historyRoutes],
  jobs: [retryJob],
} satisfies ServerModule;
