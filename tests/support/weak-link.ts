import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';

type Fate = 'passes' | 'requestLost' | 'replyLost';

/** A loopback proxy in front of a test's server, which can be cut, or lose requests and replies. */
export async function startWeakLink(serverOrigin: string) {
  const { hostname, port } = new URL(serverOrigin);
  const sockets = new Set<Socket>();
  const state = { isUp: true, hangs: false, fateOf: (_method: string, _path: string): Fate => 'passes' };

  const proxy = createServer((request, response) => {
    if (state.hangs) return;
    const { method = '', url: path = '', headers } = request;
    const fate = state.fateOf(method, path);
    if (fate === 'requestLost') return void request.socket.destroy();
    const onward = forward({ hostname, port, method, path, headers }, (reply) => {
      if (fate === 'replyLost') return void reply.resume().on('end', () => request.socket.destroy());
      // On a reused connection, Chromium would repeat a lost request by itself, unseen by the app.
      response.writeHead(reply.statusCode ?? 502, { ...reply.headers, connection: 'close' });
      reply.pipe(response);
    });
    request.pipe(onward).on('error', () => request.socket.destroy());
  });
  proxy.on('connection', (socket) => {
    if (!state.isUp) return void socket.destroy();
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    if (state.hangs) return void socket.on('error', () => socket.destroy());
    const onward = connect(Number(port), hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.pipe(onward).pipe(socket);
    for (const event of ['error', 'close']) {
      socket.on(event, () => onward.destroy());
      onward.on(event, () => socket.destroy());
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    state.isUp = false;
    for (const socket of sockets) socket.destroy();
  }

  return {
    origin: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    cut,
    /** A signal that carries nothing: connections open, and nothing ever answers. */
    hang() {
      cut();
      Object.assign(state, { isUp: true, hangs: true });
    },
    restore(fateOf: typeof state.fateOf = () => 'passes') {
      Object.assign(state, { isUp: true, hangs: false, fateOf });
    },
    close() {
      cut();
      proxy.close();
    },
  };
}

export type WeakLink = Awaited<ReturnType<typeof startWeakLink>>;
