import type { ServerModule } from '@server/crud/module';
import { definitionHooks } from './definitions';

export const serverModule = { hooks: [definitionHooks] } satisfies ServerModule;
