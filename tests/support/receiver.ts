import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A webhook's receiver on loopback, for one test. `answer` gives each request's status, or nothing to leave it hanging. */
export async function startReceiver(answer: (count: number) => number | undefined = () => 204, headers = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    // The sender was killed before it had said it all.
    if (body === undefined) return;
    requests.push({ path: request.url, headers: request.headers, body, event: JSON.parse(body || '{}') });
    const status = answer(requests.length);
    if (status) response.writeHead(status, headers).end('what the receiver said');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const hangUp = () => server.closeAllConnections();
  const close = () => new Promise((resolve) => (server.close(resolve), hangUp()));
  onTestFinished(async () => void (await close()));
  const { port } = server.address() as AddressInfo;
  const types = () => requests.map(({ event }) => event.type);
  return { url: `http://127.0.0.1:${port}/hook`, port, requests, types, hangUp, close };
}
