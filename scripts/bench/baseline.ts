// What the product is measured against: bare routes that answer with the obvious SQL over its own table and indexes.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';
import pg from 'pg';
import { addDays, startOfLocalDay } from '@/domain/calendar';
import { SQLITE_FILE } from '@server/platform/database/dialects';
import { TIME_ZONE } from './company';

type Query = (text: string, values: unknown[]) => Promise<unknown[]>;
type Filter = Record<string, string>;

const COLUMNS = ['businessId', 'vehicleId', 'fleetId', 'responsibleId', 'kind', 'status'];

function connect({ DATABASE_URL, DATA_DIR = '' } = process.env): Query {
  if (DATABASE_URL) {
    const pool = new pg.Pool({ connectionString: DATABASE_URL });
    return async (text, values) => (await pool.query(text, values)).rows;
  }
  const db = new Sqlite(join(DATA_DIR, SQLITE_FILE), { readonly: true });
  return async (text, values) => db.prepare(text.replace(/\$\d+/g, '?')).all(values);
}

/** Void logs are left out, as they are by the product. */
function matching({ startDate, endDate, ...filter }: Filter): [string, unknown[]] {
  const terms: [string, unknown][] = COLUMNS.flatMap((name) =>
    filter[name] ? [[`"${name}" =`, filter[name]]] : [],
  );
  if (startDate) terms.push(['"occurredAt" >=', startOfLocalDay(startDate, TIME_ZONE)]);
  if (endDate) terms.push(['"occurredAt" <', startOfLocalDay(addDays(endDate, 1), TIME_ZONE)]);
  const conditions = terms.map(([term], index) => `${term} $${index + 1}`);
  if (!filter.status) conditions.push(`status <> 'void'`);
  return [`from "fuelLogs" where ${conditions.join(' and ')}`, terms.map(([, value]) => value)];
}

const query = connect();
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
  const sums =
    'count(*) as logs, sum("fuelAmount") as fuel, sum("totalExpense") as cost, sum(distance) as distance';
  // The empty suffix keeps SQLite from walking the whole index by vehicle to save a sort.
  const vehicle = process.env.DATABASE_URL ? '"vehicleId"' : `"vehicleId" || ''`;
  return { data: await query(`select ${vehicle} as vehicle, ${sums} ${logs} group by ${vehicle}`, values) };
});

console.log(`ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
