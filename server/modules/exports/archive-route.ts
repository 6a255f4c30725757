import * as z from 'zod';
import { sheetReaderOf } from '@server/crud/export/export-routes';
import { readerFor, todayOf } from '@server/crud/reader';
import { memberRoute } from '@server/platform/http/route';
import { progressParameter, trackProgress } from '@server/platform/sheets/progress';
import { MEDIA_TYPES, sendFile } from '@server/platform/sheets/send-file';
import { zipStream } from '@server/platform/sheets/zip-stream';
import { archiveEntries, measureArchive } from './archive-entries';

export const archiveRoute = memberRoute({
  method: 'GET',
  path: '/archive',
  summary: 'Download the whole business, photos included, as one zip file',
  permits: (actor) => actor.owner,
  query: z.object(progressParameter),
  produces: MEDIA_TYPES.zip,
  async handle(call) {
    const { business } = call.actor;
    const reader = { ...readerFor(call), ...sheetReaderOf(call) };
    const advance = await trackProgress(call, () => measureArchive(reader));
    return sendFile(call.reply, {
      name: [business.name, todayOf(call)],
      extension: 'zip',
      chunks: zipStream(archiveEntries({ ...reader, advance })),
    });
  },
});
