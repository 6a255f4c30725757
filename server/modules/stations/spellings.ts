import { LIMITS } from '@/domain/limits';
import { matchKey } from '@/domain/match-key';
import { stations } from '@/resources/stations';
import { insertMany } from '@server/crud/columns';
import { defineHooks } from '@server/crud/hooks';
import type { Reader } from '@server/crud/reader';
import { businessRows, businessTable, deleteFrom, isIn } from '@server/crud/rows';
import type { Work } from '@server/crud/work';
import { chunksOf } from '@server/platform/database/chunks';
import type { Bit, Tables } from '@server/platform/database/tables';
import { fold } from '@server/platform/database/text';
import { Refusal } from '@server/platform/refusal';

/*
 * `stationKeys` says which station a text means. A station holds the keys of its name and its other spellings. It also
 * keeps those of its former names, until another station asks for them.
 */

declare module '@server/platform/database/tables' {
  interface Tables {
    stationKeys: { businessId: string; key: string; stationId: string };
  }
  interface PrivateColumns {
    stations: { /** It was made because a log or a charge named it. */ automatic: Bit | null };
  }
}

export type StoredStation = Tables['stations'];

interface Spelled {
  name?: string | null;
  spellings?: string | null;
}

/** Empty for a text that names nothing, such as a dash. */
export function stationKey(text: string): string {
  return fold(matchKey(text));
}

export function linesOf(spellings: string | null | undefined): string[] {
  const lines = (spellings ?? '').split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter((line) => stationKey(line) !== '');
}

/** A station's texts, by their keys. */
function textsOf({ name, spellings }: Spelled): Map<string, string> {
  return new Map([...linesOf(spellings), name ?? ''].map((text) => [stationKey(text), text]));
}

/** A station's spellings with more of them: those that are new, and for which the field has room. */
export function withSpellings(station: Spelled, more: string[]): string | null {
  const known = new Set(textsOf(station).keys());
  let spellings = linesOf(station.spellings).join('\n');
  for (const text of more) {
    const longer = spellings ? `${spellings}\n${text}` : text;
    if (known.has(stationKey(text)) || longer.length > LIMITS.noteLength) continue;
    known.add(stationKey(text));
    spellings = longer;
  }
  return spellings || null;
}

/** The id of the station that holds each of these keys, where one does. */
export async function findHolders(reader: Reader, keys: readonly string[]): Promise<Map<string, string>> {
  const holders = new Map<string, string>();
  for (const chunk of chunksOf(keys)) {
    const held = businessTable(reader, 'stationKeys').select(['key', 'stationId']).where(isIn('key', chunk));
    for (const { key, stationId } of await held.execute()) holders.set(key as string, stationId as string);
  }
  return holders;
}

export function storeKeys({ db, actor }: Work, keys: [key: string, stationId: string][]): Promise<void> {
  const rows = keys.map(([key, stationId]) => ({ businessId: actor.business.id, key, stationId }));
  return insertMany(db, 'stationKeys', rows);
}

async function requireFreeTexts(work: Work, id: string, station: Spelled): Promise<void> {
  const texts = textsOf(station);
  if (texts.has('')) throw new Refusal({ code: 'invalid', field: 'name' });
  if ([...texts.values()].some((text) => text.length > LIMITS.nameLength))
    throw new Refusal({ code: 'longSpelling', field: 'spellings', params: { max: LIMITS.nameLength } });
  for (const [key, holderId] of await findHolders(work, [...texts.keys()])) {
    if (holderId === id) continue;
    const holder = await businessRows(work, stations)
      .selectAll()
      .where('id', '=', holderId)
      .$castTo<StoredStation>()
      .executeTakeFirstOrThrow();
    if (!textsOf(holder).has(key)) continue;
    const field = key === stationKey(station.name ?? '') ? 'name' : 'spellings';
    const params = { text: texts.get(key) ?? '', station: holder.name };
    throw new Refusal({ code: 'spellingTaken', field, params }, { status: 409 });
  }
}

async function claimKeys(work: Work, id: string, station: Spelled, before?: Spelled): Promise<void> {
  const keys = [...textsOf(station).keys()];
  const released = linesOf(before?.spellings).map(stationKey);
  await deleteFrom(work, 'stationKeys')
    .where(isIn('key', [...keys, ...released]))
    .execute();
  await storeKeys(
    work,
    keys.map((key) => [key, id]),
  );
}

export const spellingHooks = defineHooks(stations, {
  beforeWrite: (work, { id, before, values }) => requireFreeTexts(work, id, { ...before, ...values }),
  afterWrite: (work, { id, before, values }) => claimKeys(work, id, { ...before, ...values }, before),
  async afterRemove(work, { id }) {
    await deleteFrom(work, 'stationKeys').where('stationId', '=', id).execute();
  },
  async afterRestore(work, station) {
    await requireFreeTexts(work, station.id, station);
    await claimKeys(work, station.id, station);
  },
});
