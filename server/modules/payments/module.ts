import type { ServerModule } from '@server/crud/module';
import { isCharging } from '@server/modules/subscriptions/subscription';
import type { Job } from '@server/platform/jobs';
import { historyRoutes } from './history-routes';
import { providerRoutes } from './provider-routes';
import { settlePayment } from './settle';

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
  routes: [...providerRoutes, ...historyRoutes],
  jobs: [retryJob],
} satisfies ServerModule;
