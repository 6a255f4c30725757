import pg from 'pg';

/** The adapter's channel for the main namespace. */
const CHANNEL = 'socket.io#/';

export interface RelayConnections {
  /** For the adapter, which calls `connect` to listen and `query` for all else. */
  pool: pg.Pool;
  /** Ends both connections, once all that was sent has gone. */
  close(): Promise<void>;
}

/**
 * One connection that listens and one that sends. With a plain pool, the adapter would send out of order, keep the
 * place of each listener that it lost, and not tell when it had been deaf: `onGap` runs at both ends of such a time.
 */
export async function openRelayConnections(url: string, onGap: () => void): Promise<RelayConnections> {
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
