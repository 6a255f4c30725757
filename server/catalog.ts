import { resources } from '@/resources/registry';
import type { ServerModule } from './crud/module';
import { resourceRoutes } from './crud/routes';

const modules = Object.values(
  import.meta.glob<ServerModule>('./modules/*/module.ts', { eager: true, import: 'serverModule' }),
);

export const hooks = modules.flatMap((module) => module.hooks ?? []);

export const jobs = modules.flatMap((module) => module.jobs ?? []);

/** Every route of the API: those that the declarations get, and those that modules write by hand. */
export const routes = [
  ...resources.flatMap((resource) => resourceRoutes(resource, hooks)),
  ...modules.flatMap((module) =>
    typeof module.routes === 'function' ? module.routes(hooks) : (module.routes ?? []),
  ),
];
