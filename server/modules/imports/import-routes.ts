import type * as z from 'zod';
import type { ImportOptions, ImportReport } from '@/domain/import/contract';
import { LIMITS } from '@/domain/limits';
import { charges } from '@/resources/charges';
import { fieldLabel } from '@/schema/wording';
import { canImport } from '@/schema/access';
import { importFile } from '@server/crud/import/import-file';
import { collectGarbage, startRun, withTightHeap, type ImportRun } from '@server/crud/import/import-run';
import type { Importer } from '@server/crud/import/importer';
import { rejectedRows } from '@server/crud/import/rejected-rows';
import { preferencesOf } from '@server/platform/accounts/account';
import type { Actor } from '@server/platform/actor';
import { memberRoute, type Call, type Route } from '@server/platform/http/route';
import { Refusal } from '@server/platform/refusal';
import { MEDIA_TYPES, sendFile } from '@server/platform/sheets/send-file';
import { translateIn } from '@server/platform/translator';
import { FairShare } from '@server/platform/workers/fair-share';
import { holdsInvoices } from './charges/file-kinds';
import { importInvoices } from './charges/invoice-import';
import { importBody, manyFilesBody, optionsOf, reportValidator } from './contracts';

type ImportCall = Call<z.ZodObject, typeof manyFilesBody | typeof importBody> & { actor: Actor };

/** A running import holds its file and its rows in memory, so further ones are queued, with their files on disk. */
const imports = new FairShare(2, 1);

/** Past this, a workbook can hold 20,000 rows. */
const LARGE_FILE_BYTES = 512 * 1024;

function inTurn<Result>(
  call: ImportCall,
  forced: ImportOptions,
  take: (run: ImportRun) => Promise<Result>,
): Promise<Result> {
  const files = [call.body.file].flat();
  const options = { ...optionsOf(call.body), ...forced };
  const run = startRun(call, files[0] as File, options, () => call.reply.raw.destroyed);
  const owner = call.actor.business.id;
  const start = (): Promise<Result> => imports.run(owner, () => withTightHeap(() => take(run)));
  const isLarge = files.reduce((bytes, { size }) => bytes + size, 0) > LARGE_FILE_BYTES;
  return isLarge ? call.services.workers.memory.run(owner, () => start().finally(collectGarbage)) : start();
}

/** Charges also come as invoices, which are no table, and of which there may be many. */
function reportOn(call: ImportCall, importer: Importer): Promise<ImportReport> {
  const files = [call.body.file].flat();
  return inTurn(call, {}, async (run) =>
    importer.resource.name === charges.name && (files.length > 1 || (await holdsInvoices(run.file)))
      ? importInvoices(run, files, call.remember)
      : (await importFile(run, importer, call.remember)).report,
  );
}

const INVOICES = { body: manyFilesBody, mostFiles: LIMITS.invoiceFiles };

export function importRoutes(importer: Importer): Route[] {
  const { resource } = importer;
  const shared = {
    method: 'POST',
    resource: resource.name,
    permits: (actor: Actor) => canImport(resource, actor),
    body: importBody,
    fileBytes: LIMITS.importBytes,
  } as const;
  return [
    memberRoute({
      ...shared,
      ...(resource.name === charges.name && INVOICES),
      path: `/import/${resource.name}`,
      summary: `Import ${resource.name} from a CSV file or a workbook. A refusal carries the same data`,
      response: reportValidator,
      idempotent: true,
      async handle(call) {
        const report = await reportOn(call, importer);
        if (report.refusal && !optionsOf(call.body).dryRun)
          throw new Refusal(report.refusal, { data: report });
        return { data: report };
      },
    }),
    memberRoute({
      ...shared,
      path: `/import/${resource.name}/rejected`,
      summary: `Download the rows of a file of ${resource.name} that have errors, each with its reasons`,
      produces: MEDIA_TYPES.csv,
      async handle(call) {
        const result = await inTurn(call, { dryRun: true }, (run) =>
          importFile(run, importer, call.remember),
        );
        const translate = translateIn(preferencesOf(call.session.account).language);
        return sendFile(call.reply, {
          name: [call.body.file.name.replace(/\.\w+$/, ''), fieldLabel(translate, undefined, 'rowErrors')],
          extension: 'csv',
          chunks: rejectedRows(result, resource, translate),
        });
      },
    }),
  ];
}
