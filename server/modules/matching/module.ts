import type { ServerModule } from '@server/crud/module';
import { chargeHooks } from './charge-hooks';

export const serverModule = {
  hooks: [chargeHooks],
} satisfies ServerModule;
