import * as z from 'zod';
import { fuelLogs } from '@/resources/fuel-logs';
import { DEFAULT_LANGUAGE } from '@/domain/preferences';
import { sheetReaderOf } from '@server/crud/export/export-routes';
import { longReader } from '@server/crud/long-reader';
import { readerFor, todayOf } from '@server/crud/reader';
import { preferencesOf } from '@server/platform/accounts/account';
import { memberRoute } from '@server/platform/http/route';
import { progressParameter, trackProgress } from '@server/platform/sheets/progress';
import { MEDIA_TYPES, sendFile } from '@server/platform/sheets/send-file';
import { zipStream } from '@server/platform/sheets/zip-stream';
import { archiveEntries, measureArchive } from './archive-entries';

export const archiveRoute = memberRoute({
  method: 'GET',
  path: '/archive',
  summary: 'Download the whole business, photos and receipts included, as one zip file',
  permits: (actor) => actor.owner,
  query: z.object(progressParameter),
  produces: MEDIA_TYPES.zip,
  async handle(call) {
    const { business } = call.actor;
    const reader = { ...sheetReaderOf(call), ...(await longReader(readerFor(call), fuelLogs)) };
    const language = preferencesOf(call.session.account).language ?? DEFAULT_LANGUAGE;
    const advance = await trackProgress(call, () => measureArchive(reader));
    return sendFile(call.reply, {
      name: [business.name, todayOf(call)],
      extension: 'zip',
      chunks: zipStream(archiveEntries({ ...reader, language, advance })),
    });
  },
});
