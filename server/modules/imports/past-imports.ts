import * as z from 'zod';
import type { PastImport } from '@/domain/import/contract';
import { ROLES } from '@/domain/roles';
import { withTotal } from '@server/crud/contracts';
import { countRows, onePage } from '@server/crud/list';
import { pageParameters } from '@server/crud/list-parameters';
import { readerFor } from '@server/crud/reader';
import { businessTable } from '@server/crud/rows';
import type { Tables } from '@server/platform/database/tables';
import { memberRoute } from '@server/platform/http/route';
import { pastImportValidator } from './contracts';
import { STAGED } from './staging';

export type StoredImport = Tables['imports'];

export function canUndo({ resource, updated, undoneAt }: StoredImport): boolean {
  return STAGED.some(({ name }) => name === resource) && !updated && undoneAt === null;
}

function present(stored: StoredImport): PastImport {
  const { id, resource, fileName, imported, duplicates, skipped, createdBy, createdByName, undoneAt } =
    stored;
  return {
    id,
    resource,
    fileName,
    layout: { id: stored.layoutId, name: stored.layoutName },
    imported,
    updated: stored.updated ?? 0,
    duplicates,
    skipped,
    createdAt: new Date(stored.createdAt).toISOString(),
    createdBy,
    createdByName,
    undoneAt: undoneAt === null ? null : new Date(undoneAt).toISOString(),
    canUndo: canUndo(stored),
  };
}

export const pastImportsRoute = memberRoute({
  method: 'GET',
  path: '/import',
  summary: 'List past imports, newest first',
  permits: ({ role }) => role === ROLES.admin,
  query: z.object({
    ...pageParameters,
    resource: z.string().max(64).optional().describe('Only those of this resource.'),
  }),
  response: z.array(pastImportValidator),
  beside: withTotal,
  async handle(call) {
    const all = businessTable(readerFor(call), 'imports');
    const imports = call.query.resource ? all.where('resource', '=', call.query.resource) : all;
    const page = onePage(imports, call.query).selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');
    return {
      data: (await page.$castTo<StoredImport>().execute()).map(present),
      total: await countRows(imports),
    };
  },
});
