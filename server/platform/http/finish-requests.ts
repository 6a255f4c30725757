import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { noteArrival } from './give-way';

/** While the server stops, a connection that moves nothing for this long is dropped. */
const STALL = 10_000;
/** After this long every connection is dropped, well before a process manager that waits a minute kills the server. */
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
    // If the request has been read and the answer has not begun, the server is still working on it, so it is not
    // dropped.
    response.setTimeout(STALL, () => (!response.req.complete || response.headersSent) && response.destroy());
  }
  app.addHook('onRequest', (_request, { raw: response }, done) => {
    open.add(response);
    if (isClosing) dropIfStalled(response);
    const noteEnd = noteArrival(response);
    // One listener for both: with those of a file that is being sent, Node would warn of one more.
    response.once('close', () => {
      noteEnd();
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
