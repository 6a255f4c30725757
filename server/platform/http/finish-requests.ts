import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

/** While the server stops, a connection that moves nothing for this long is dropped. */
const STALL = 10_000;
/** And then every other, well before a supervisor that waits a minute kills the process. */
const PATIENCE = 45_000;

/**
 * Makes `close` wait for open requests and for nothing else. Node alone would also wait for each connection that is
 * kept alive after its last answer, and for one that was opened and never used.
 */
export function finishRequestsOnClose(app: FastifyInstance): void {
  const open = new Set<ServerResponse>();
  let isClosing = false;
  const hangUpIfDone = (): void => {
    if (isClosing && open.size === 0) app.server.closeAllConnections();
  };
  function dropIfStalled(response: ServerResponse): void {
    // With the request read and no answer begun, the silence is ours: the work goes on.
    response.setTimeout(STALL, () => (!response.req.complete || response.headersSent) && response.destroy());
  }
  app.addHook('onRequest', (_request, { raw: response }, done) => {
    open.add(response);
    if (isClosing) dropIfStalled(response);
    response.once('close', () => {
      open.delete(response);
      hangUpIfDone();
    });
    done();
  });
  app.addHook('preClose', (done) => {
    isClosing = true;
    open.forEach(dropIfStalled);
    setTimeout(() => app.server.closeAllConnections(), PATIENCE).unref();
    // By then the server has stopped listening.
    setImmediate(hangUpIfDone);
    done();
  });
}
