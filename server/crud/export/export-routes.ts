import * as z from 'zod';
import { canExport, canImport, isImportable } from '@/schema/access';
import type { Resource } from '@/schema/resource';
import { hooksOf, type ResourceHooks } from '@server/crud/hooks';
import { countRows, matchingRows } from '@server/crud/list';
import { filterShape, type ListParameters } from '@server/crud/list-parameters';
import { longReader } from '@server/crud/long-reader';
import { readerFor, todayOf, type Caller } from '@server/crud/reader';
import { preferencesOf } from '@server/platform/accounts/account';
import type { Session } from '@server/platform/accounts/sessions';
import { memberRoute, type Route } from '@server/platform/http/route';
import { counted, progressParameter, trackProgress } from '@server/platform/sheets/progress';
import { sendFile } from '@server/platform/sheets/send-file';
import { SHEET_MEDIA_TYPES, sheetFile, sheetParameters } from '@server/platform/sheets/sheet-file';
import { translateIn } from '@server/platform/translator';
import { exportSheet, templateSheet, type SheetReader } from './resource-sheet';
import { exportBatches } from './row-batches';

const fileParameters = sheetParameters.extend(progressParameter);

/** Files are in the caller's saved language. */
export function sheetReaderOf(call: Caller & { session: Session }): SheetReader {
  return { ...readerFor(call), translate: translateIn(preferencesOf(call.session.account).language) };
}

function rowsRoute(resource: Resource, hooks: readonly ResourceHooks[]): Route {
  return memberRoute({
    method: 'GET',
    path: `/export/${resource.name}`,
    summary: `Download the ${resource.name} of a filter, as CSV or Excel`,
    resource: resource.name,
    permits: (actor) => canExport(resource, actor),
    query: z.object({ ...filterShape(resource, hooksOf({ hooks }, resource)), ...fileParameters.shape }),
    produces: SHEET_MEDIA_TYPES,
    async handle(call) {
      const { business } = call.actor;
      const reader = await longReader(readerFor(call), resource);
      const parameters: ListParameters = call.query;
      const rows = matchingRows(reader, resource, parameters);
      const batches = exportBatches(reader, resource, rows, parameters.sort);
      const advance = await trackProgress(call, () => countRows(rows));
      const sheet = await exportSheet(sheetReaderOf(call), resource, counted(batches, advance));
      const name = [sheet.name, business.name, todayOf(call)];
      return sendFile(call.reply, { name, ...sheetFile(sheet, call.query) });
    },
  });
}

function templateRoute(resource: Resource): Route {
  return memberRoute({
    method: 'GET',
    path: `/export/${resource.name}/template`,
    summary: `Download an empty sheet for importing ${resource.name}`,
    resource: resource.name,
    permits: (actor) => canImport(resource, actor),
    query: fileParameters,
    produces: SHEET_MEDIA_TYPES,
    async handle(call) {
      const reader = sheetReaderOf(call);
      const sheet = templateSheet(reader, resource);
      const name = [sheet.name, reader.translate(['exporting.template.file'])];
      return sendFile(call.reply, { name, ...sheetFile(sheet, call.query) });
    },
  });
}

/** The downloads that a declaration gets. The businesses have no grid, and so none. */
export function exportRoutes(resource: Resource, hooks: readonly ResourceHooks[]): Route[] {
  return resource.root
    ? []
    : [rowsRoute(resource, hooks), ...[resource].filter(isImportable).map(templateRoute)];
}
