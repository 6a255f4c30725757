import { createAdapter } from '@socket.io/postgres-adapter';
import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import type { Database } from '@server/platform/database/database';
import type { Order, Relay, SocketServer } from './live';
import { openRelayConnections } from './relay-connections';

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

/** Relays through socket.io's PostgreSQL adapter. It resolves once this process hears the others. */
export async function openPostgresRelay(
  io: SocketServer,
  { url, database, log }: { url: string; database: Database; log: FastifyBaseLogger },
): Promise<Relay> {
  await createAttachmentTable(database);
  // A socket that may have missed an order is dropped. Its browser reconnects, is authorised anew, and refetches.
  const connections = await openRelayConnections(url, () => {
    for (const socket of io.sockets.sockets.values()) socket.conn.close();
  });
  io.adapter(
    createAdapter(connections.pool, {
      payloadThreshold: BYTES.notification,
      errorHandler: (error) => log.warn({ err: error }, 'A live update could not be relayed'),
    }),
  );

  // The orders of one transaction travel together.
  let batch: Order[] = [];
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
