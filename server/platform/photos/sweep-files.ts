import { DAY } from '@/domain/calendar';
import { firstMigratedAt } from '@server/platform/database/migrate';
import type { Services } from '@server/platform/services';
import { idOfFile, PHOTO_FOLDER, photoKey } from './photo-store';

/** A photo is stored before its row, so a young one without a row may belong to a write that is under way. */
export const SWEEP_GRACE = 2 * DAY;

const MARKS = `${PHOTO_FOLDER}/databases`;

/**
 * Marks the store as used by this database, and answers with the marks of any others. To a database that is new,
 * restored or left behind by a move, another's photos would look like orphans.
 */
async function marksOfOthers({ database, photos: { files } }: Services): Promise<string[]> {
  const own = `${MARKS}/${(await firstMigratedAt(database)).replace(/\W/g, '')}`;
  const marks: string[] = [];
  for await (const batch of files.list(MARKS)) marks.push(...batch.map(({ key }) => key));
  if (!marks.includes(own)) await files.put(own, Buffer.from('A Tanqueo database keeps its photos here.\n'));
  return marks.filter((key) => !key.startsWith(own));
}

/** The photo that a file holds, or was to hold when its write was cut short. Any other file is not ours to remove. */
function idOf(key: string): string | undefined {
  const [, name = '', partial = ''] = /([^/]+?\.(?:jpg|pdf|xml))(\.[^/]+\.partial)?$/.exec(key) ?? [];
  const id = idOfFile(name);
  return id && key === photoKey(id) + partial ? id : undefined;
}

/** Removes the files that have no row in `photos`, and says how many. */
export async function sweepFiles(services: Services, signal?: AbortSignal): Promise<number> {
  const { database, photos, log, now } = services;
  const marks = await marksOfOthers(services);
  if (marks.length > 0) {
    log.warn(
      { marks },
      'Another database has used this photo store. No file is swept until its mark is deleted',
    );
    return 0;
  }
  const storedBefore = now() - SWEEP_GRACE;
  let removed = 0;
  for await (const files of photos.files.list(PHOTO_FOLDER)) {
    if (signal?.aborted) break;
    const old = files.filter(({ storedAt }) => storedAt < storedBefore);
    const ids = old.flatMap(({ key }) => idOf(key) ?? []);
    if (ids.length === 0) continue;
    const rows = await database.read.selectFrom('photos').select('id').where('id', 'in', ids).execute();
    const wanted = new Set(rows.map(({ id }) => photoKey(id)));
    for (const { key } of old) {
      if (wanted.has(key) || !idOf(key)) continue;
      await photos.files.remove(key);
      removed += 1;
    }
  }
  return removed;
}
