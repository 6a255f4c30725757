import type { ServerModule } from '@server/crud/module';
import { definitionHooks } from './definitions';
import { logDefaultHooks } from './log-defaults';

export const serverModule = { hooks: [definitionHooks, logDefaultHooks] } satisfies ServerModule;
