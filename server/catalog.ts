import { MEMBERS, resources } from '@/resources/registry';
import {
  declarationFaults,
  declarationWarnings,
  describeFault,
  type Fault,
} from '@/schema/declaration-faults';
import type { ServerModule } from './crud/module';
import { resourceRoutes } from './crud/routes';
import { pathFaults, schemaFaults } from './crud/schema-faults';
import type { Db } from './platform/database/database';
import { StartupError } from './platform/startup-error';

function stopAt([fault]: Fault[]): void {
  if (fault) throw new StartupError(describeFault(fault));
}

stopAt(declarationFaults({ resources, members: MEMBERS }));

export const warnings = declarationWarnings({ resources, members: MEMBERS }).map(describeFault);

/** Stops the start when the migrated database cannot hold what is declared. */
export async function requireDeclaredSchema(db: Db): Promise<void> {
  stopAt(await schemaFaults(db, resources));
}

const modules = Object.values(
  import.meta.glob<ServerModule>('./modules/*/module.ts', { eager: true, import: 'serverModule' }),
);

export const hooks = modules.flatMap((module) => module.hooks ?? []);

export const jobs = modules.flatMap((module) => module.jobs ?? []);

export const queuedJobs = modules.flatMap((module) => module.queuedJobs ?? []);

/** Every route of the API: those that the declarations get, and those that modules write by hand. */
export const routes = [
  ...resources.flatMap((resource) => resourceRoutes(resource, hooks)),
  ...modules.flatMap((module) =>
    typeof module.routes === 'function' ? module.routes(hooks) : (module.routes ?? []),
  ),
];

stopAt(pathFaults(routes));
