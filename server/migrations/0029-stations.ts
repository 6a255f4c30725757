import { sql } from 'kysely';
import { v7 } from 'uuid';
import { chunksOf } from '@server/platform/database/chunks';
import type { AnyDb } from '@server/platform/database/database';
import {
  addFields,
  businessTable,
  createIndex,
  createResourceTable,
  table,
} from '@server/platform/database/schema-builders';
import { MigratingAdapter } from '@server/platform/database/sqlite-connection';
import { fold } from '@server/platform/database/text';

/** One way in which a business's logs write a station. */
interface Text {
  businessId: string;
  station: string;
}

/** The key of a unique text, as it was when this was written. */
function matchKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '');
}

async function createTables(db: AnyDb): Promise<void> {
  await createResourceTable(
    db,
    'stations',
    { name: 'text', taxId: 'text?', address: 'text?', spellings: 'text?', automatic: 'boolean?' },
    { unique: ['name'] },
  );
  await createIndex(db, 'stations', ['businessId', 'taxId']);
  await businessTable(db, 'stationKeys', { key: 'text', stationId: 'text' })
    .addPrimaryKeyConstraint('stationKeys_key', ['businessId', 'key'])
    .addForeignKeyConstraint(
      'stationKeys_stationId_key',
      ['businessId', 'stationId'],
      'stations',
      ['businessId', 'id'],
      (key) => key.onDelete('cascade'),
    )
    .execute();
  await createIndex(db, 'stationKeys', ['businessId', 'stationId']);
}

async function insert(db: AnyDb, name: string, rows: Record<string, unknown>[]): Promise<void> {
  for (const chunk of chunksOf(rows, 1000)) await db.insertInto(name).values(chunk).execute();
}

/** Makes the stations, each under its commonest spelling, and answers with the station of every text. */
async function makeStations(db: AnyDb): Promise<(Text & { stationId: string })[]> {
  // Joining an empty text keeps SQLite from walking an index, which would read the table out of order.
  const { rows: texts } = await sql<Text>`
    select "businessId" || '' as "businessId", station from "fuelLogs" where station is not null
    group by 1, 2 order by count(*) desc, station`.execute(db);
  const stations = new Map<string, Text & { id: string; key: string }>();
  const found = texts.flatMap((text) => {
    const key = fold(matchKey(text.station));
    if (key === '') return [];
    const station = stations.get(text.businessId + key) ?? { ...text, id: v7(), key };
    stations.set(text.businessId + key, station);
    return { ...text, stationId: station.id };
  });

  const now = Date.now();
  const made = [...stations.values()];
  const meta = { version: 1, archived: 0, createdAt: now, updatedAt: now, automatic: 1 };
  await insert(
    db,
    'stations',
    made.map(({ businessId, id, station }) => ({
      ...meta,
      businessId,
      id,
      name: station,
      nameKey: matchKey(station),
    })),
  );
  await insert(
    db,
    'stationKeys',
    made.map(({ businessId, id, key }) => ({ businessId, key, stationId: id })),
  );
  return found;
}

/** One pass over the logs, through a table that lasts only as long as this does. */
export async function stampLogs(db: AnyDb): Promise<void> {
  const texts = await makeStations(db);
  if (texts.length === 0) return;
  await table(db, 'stationTexts', { businessId: 'text', station: 'text', stationId: 'text' })
    .addPrimaryKeyConstraint('stationTexts_key', ['businessId', 'station'])
    .execute();
  await insert(
    db,
    'stationTexts',
    texts.map((text) => ({ ...text })),
  );
  await sql`
    update "fuelLogs" set "stationId" = (
      select "stationId" from "stationTexts" as texts
      where texts."businessId" = "fuelLogs"."businessId" and texts.station = "fuelLogs".station
    ) where station is not null`.execute(db);
  await db.schema.dropTable('stationTexts').execute();
}

export async function up(db: AnyDb): Promise<void> {
  await createTables(db);
  await addFields(db, 'fuelLogs', { stationId: 'text?' });
  await stampLogs(db);
  // The index and the key come last, when each takes one pass. Logs that name no station cost the index nothing.
  await db.schema
    .createIndex('fuelLogs_stationId_index')
    .on('fuelLogs')
    .columns(['businessId', 'stationId', 'occurredAt'])
    .where('stationId', 'is not', null)
    .execute();
  const key = `constraint "fuelLogs_stationId_key" foreign key ("businessId", "stationId") references "stations" ("businessId", "id") deferrable`;
  const { adapter } = db.getExecutor();
  if (adapter instanceof MigratingAdapter) adapter.addConstraint('fuelLogs', key);
  else await sql`alter table "fuelLogs" add ${sql.raw(key)}`.execute(db);
}
