import { createAdapter } from '@socket.io/postgres-adapter';
import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import pg from 'pg';
import type { Server } from 'socket.io';
import type { Database } from '@server/platform/database/database';

/** The adapter's channel for the main namespace. */
const CHANNEL = 'socket.io#/';

interface RelayConnections {
  /** For the adapter, which calls `connect` to listen and `query` for all else. */
  pool: pg.Pool;
  /** Ends both connections, once all that was sent has gone. */
  close(): Promise<void>;
}

/**
 * One connection that listens and one that sends. Given a plain pool, the adapter would send out of order, leak each
 * listening connection that it lost, and miss messages unnoticed. `onGap` runs when listening stops and when it resumes.
 */
async function openRelayConnections(url: string, onGap: () => void): Promise<RelayConnections> {
  const config: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    query_timeout: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const ignore = (): void => {};
  const sender = new pg.Pool({ ...config, max: 1, application_name: 'tanqueo relay sender' });
  sender.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  let lastQuery: Promise<unknown> = Promise.resolve();
  let listener: Promise<pg.Client> | undefined;
  let isClosed = false;

  async function listen(): Promise<pg.Client> {
    const client = new pg.Client({ ...config, application_name: 'tanqueo relay listener' }).on(
      'error',
      ignore,
    );
    try {
      await client.connect();
      await client.query(`listen "${CHANNEL}"`);
    } catch (error) {
      await client.end();
      listener = undefined;
      throw error;
    }
    client.on('end', () => {
      listener = undefined;
      onGap();
    });
    onGap();
    // The adapter asks only to listen, which is done, and to let go, which `close` does.
    return Object.assign(client, { query: async () => {}, release: ignore });
  }

  const never = new Promise<never>(ignore);
  const pool = {
    async connect() {
      if (isClosed) return never;
      // The adapter tries again after any answer that it gets, and its timer would keep the process alive.
      const attempt = (listener ??= listen());
      await attempt.catch(ignore);
      return isClosed ? never : attempt;
    },
    query(text: string, values?: unknown[]) {
      const result = sender.query(text, values);
      lastQuery = result.catch(ignore);
      return result;
    },
  };

  await pool.connect();
  return {
    pool: pool as unknown as pg.Pool,
    async close() {
      isClosed = true;
      await listener?.then((client) => client.end(), ignore);
      // A long message takes two queries, the second made when the first has answered.
      for (let awaited; awaited !== lastQuery; await new Promise(setImmediate)) await (awaited = lastQuery);
      await sender.end();
    },
  };
}

/** A notification must be shorter than 8,000 bytes. A longer message goes through a table, and may be overtaken. */
const BYTES = { notification: 7999, batch: 7500 };

/** Unlogged, as what passes through it is no part of the data: backups leave it out, and a crash empties it. */
function createAttachmentTable(database: Database): Promise<void> {
  return database.write.transaction().execute(async (db) => {
    await database.lock(db, 'relay');
    await sql`
      create unlogged table if not exists socket_io_attachments (
        id bigserial primary key, created_at timestamptz not null default now(), payload bytea not null
      )`.execute(db);
  });
}

/** Sends socket commands to the other server processes of an installation. */
interface Relay {
  send(order: object): void;
  close(): Promise<void>;
}

/** Relays through socket.io's PostgreSQL adapter. It resolves once this process hears the others. */
export async function openPostgresRelay(
  io: Server,
  { url, database, log }: { url: string; database: Database; log: FastifyBaseLogger },
): Promise<Relay> {
  await createAttachmentTable(database);
  // A socket that may have missed a command is dropped. Its browser reconnects, is authorised again, and refetches.
  const connections = await openRelayConnections(url, () => {
    for (const socket of io.sockets.sockets.values()) socket.conn.close();
  });
  io.adapter(
    createAdapter(connections.pool, {
      payloadThreshold: BYTES.notification,
      errorHandler: (error) => log.warn({ err: error }, 'A live update could not be relayed'),
    }),
  );

  // The commands of one transaction are sent in one message.
  let batch: object[] = [];
  let batchBytes = 0;
  function flush(): void {
    if (batch.length > 0) io.serverSideEmit('orders', batch);
    [batch, batchBytes] = [[], 0];
  }
  return {
    send(order) {
      const bytes = Buffer.byteLength(JSON.stringify(order)) + 1;
      if (batchBytes + bytes > BYTES.batch) flush();
      if (batch.length === 0) process.nextTick(flush);
      batch.push(order);
      batchBytes += bytes;
    },
    async close() {
      flush();
      await io.sockets.adapter.close();
      await connections.close();
    },
  };
}
