// What the product is measured against: bare routes that answer with the obvious SQL over its own table and indexes.
import { join } from 'node:path';
import { Readable } from 'node:stream';
import Sqlite from 'better-sqlite3';
import { stringify } from 'csv-stringify/sync';
import Fastify from 'fastify';
import pg from 'pg';
import { v7 } from 'uuid';
import { addDays, localDate, startOfLocalDay } from '@/domain/calendar';
import { SQLITE_FILE } from '@server/platform/database/dialects';
import { TIME_ZONE } from './company';
import { FILTER_CASES } from './filter-cases';

type Query = (text: string, values: unknown[]) => Promise<unknown[]>;
type Filter = Record<string, string>;

const COLUMNS = ['businessId', 'vehicleId', 'fleetId', 'responsibleId', 'kind', 'status'];

/** The stored values behind the columns of the product's export. */
const EXPORTED = `id, "occurredAt", "vehicleId", "fleetId", "responsibleId", kind, mileage, "fuelGaugeInitial",
  "fuelGaugeFinal", "fuelAmount", "fuelCost", tax, subtotal, "totalExpense", "paymentType", "fuelType", "fullTank",
  "missedFill", station, "receiptNumber", notes, "overrideReason", "oldMeterEnd", "newMeterStart", distance,
  "fuelUsed", economy, flags, status`;
const SUMS =
  'count(*) as logs, sum("fuelAmount") as fuel, sum("totalExpense") as cost, sum(distance) as distance';
const BATCH = 2000;

interface Connection {
  query: Query;
  /** The rows of one query, some at a time. */
  stream(text: string, values: unknown[]): AsyncIterable<unknown[]>;
}

function connectPostgres(connectionString: string): Connection {
  // As in the product, whose queries would otherwise be spared a cost that these pay.
  const pool = new pg.Pool({ connectionString, options: '-c jit=off' });
  return {
    query: async (text, values) => (await pool.query(text, values)).rows,
    async *stream(text, values) {
      const client = await pool.connect();
      await client.query('begin');
      await client.query(`declare logs cursor for ${text}`, values);
      for (;;) {
        const { rows } = await client.query({ text: `fetch ${BATCH} from logs`, rowMode: 'array' });
        if (rows.length === 0) break;
        yield rows;
      }
      await client.query('commit');
      client.release();
    },
  };
}

function connectSqlite(folder: string): Connection {
  const db = new Sqlite(join(folder, SQLITE_FILE), { timeout: 30_000 });
  db.pragma('synchronous = FULL');
  const prepare = (text: string): Sqlite.Statement => db.prepare(text.replace(/\$\d+/g, '?'));
  return {
    async query(text, values) {
      const statement = prepare(text);
      return statement.reader ? statement.all(values) : [statement.run(values)];
    },
    async *stream(text, values) {
      let batch: unknown[] = [];
      for (const row of prepare(text).raw().iterate(values)) {
        if (batch.push(row) < BATCH) continue;
        yield batch;
        batch = [];
      }
      yield batch;
    },
  };
}

/** Void logs are left out, as they are by the product. */
function matching({ startDate, endDate, ...filter }: Filter): [string, unknown[]] {
  const terms: [string, unknown][] = COLUMNS.flatMap((name) =>
    filter[name] ? [[`"${name}" =`, filter[name]]] : [],
  );
  if (startDate) terms.push(['"occurredAt" >=', startOfLocalDay(startDate, TIME_ZONE)]);
  if (endDate) terms.push(['"occurredAt" <', startOfLocalDay(addDays(endDate, 1), TIME_ZONE)]);
  const conditions = terms.map(([term], index) => `${term} $${index + 1}`);
  const [, onSqlite, onPostgres = onSqlite] = FILTER_CASES.find(([name]) => name === filter.filter) ?? [];
  const since = startOfLocalDay(addDays(localDate(Date.now(), TIME_ZONE), -29), TIME_ZONE);
  const named = DATABASE_URL ? onPostgres : onSqlite;
  if (named) conditions.push(named.replace(':since', String(since)));
  if (!filter.status) conditions.push(`status <> 'void'`);
  return [`from "fuelLogs" where ${conditions.join(' and ')}`, terms.map(([, value]) => value)];
}

const { DATABASE_URL, DATA_DIR = '' } = process.env;
const { query, stream } = DATABASE_URL ? connectPostgres(DATABASE_URL) : connectSqlite(DATA_DIR);
const app = Fastify();

app.get<{ Querystring: Filter }>('/logs', async (request) => {
  const [logs, values] = matching(request.query);
  const [data, [count]] = await Promise.all([
    query(`select * ${logs} order by "occurredAt" desc, id desc limit 25`, values),
    query(`select count(*) as total ${logs}`, values),
  ]);
  return { data, total: Number((count as { total: unknown }).total) };
});

app.get<{ Querystring: Filter }>('/vehicles', async (request) => {
  const [logs, values] = matching(request.query);
  // The empty suffix keeps SQLite from walking the whole index by vehicle to save a sort.
  const vehicle = DATABASE_URL ? '"vehicleId"' : `"vehicleId" || ''`;
  return { data: await query(`select ${vehicle} as vehicle, ${SUMS} ${logs} group by ${vehicle}`, values) };
});

/** What an analysis groups by, where that is not a column: on SQLite, and on PostgreSQL if it differs. */
const GROUPS: Record<string, [string, string?]> = {
  day: ['"localDate"'],
  week: [`date("localDate", '-6 days', 'weekday 1')`, `date_trunc('week', "localDate"::date)`],
  month: ['substr("localDate", 1, 7)'],
  year: ['substr("localDate", 1, 4)'],
  weekday: [`strftime('%w', "localDate")`, 'extract(dow from "localDate"::date)'],
  'vehicleId.model': ['model'],
  'custom.centre': [`(custom ->> '$.centre')`, `(custom::json ->> 'centre')`],
};

app.get<{ Querystring: Filter }>('/groups', async ({ query: { groupBy = '', ...filter } }) => {
  const [logs, values] = matching(filter);
  const [onSqlite, onPostgres = onSqlite] = GROUPS[groupBy] ?? [`"${groupBy.replace(/\W/g, '')}"`];
  const key = DATABASE_URL ? onPostgres : `${onSqlite} || ''`;
  const vehicles = `join (select "businessId", id as "vehicleId", model from vehicles) as v using ("businessId", "vehicleId")`;
  const rows = key.startsWith('model') ? logs.replace(' where ', ` ${vehicles} where `) : logs;
  return { data: await query(`select ${key} as key, ${SUMS} ${rows} group by 1`, values) };
});

app.get<{ Querystring: Filter }>('/logs.csv', (request, reply) => {
  const [logs, values] = matching(request.query);
  const batches = Readable.from(stream(`select ${EXPORTED} ${logs} order by "occurredAt" desc`, values));
  return reply.type('text/csv').send(batches.map((rows: unknown[]) => stringify(rows)));
});

let template: Record<string, unknown> | undefined;
const inserted: unknown[][] = [];

/** Inserts the fields that it is sent, over a copy of a stored log, and commits. */
app.post<{ Querystring: Filter }>('/logs', async (request) => {
  const [logs, values] = matching(request.query);
  template ??= (await query(`select * ${logs} limit 1`, values))[0] as Record<string, unknown>;
  const row = { ...template, ...(request.body as object), id: v7(), occurredAt: Date.now() };
  const names = Object.keys(row);
  const [columns, places] = [names.map((name) => `"${name}"`), names.map((_, index) => `$${index + 1}`)];
  await query(`insert into "fuelLogs" (${columns.join()}) values (${places.join()})`, Object.values(row));
  inserted.push([template.businessId, row.id]);
  return { data: row };
});

/** Takes those out again, since no roll-up counts them. */
app.delete('/logs', async () => {
  for (const key of inserted.splice(0))
    await query('delete from "fuelLogs" where "businessId" = $1 and id = $2', key);
  return {};
});

console.log(`ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
