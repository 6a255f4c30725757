import type { FastifyInstance } from 'fastify';

/**
 * Makes `close` wait for open requests and for nothing else. Node alone would also wait for each connection that is
 * kept alive after its last answer, and for one that was opened and never used.
 */
export function finishRequestsOnClose(app: FastifyInstance): void {
  let openRequests = 0;
  let isClosing = false;
  const hangUpIfDone = (): void => {
    if (isClosing && openRequests === 0) app.server.closeAllConnections();
  };
  app.addHook('onRequest', (_request, reply, done) => {
    openRequests += 1;
    reply.raw.once('close', () => {
      openRequests -= 1;
      hangUpIfDone();
    });
    done();
  });
  app.addHook('preClose', (done) => {
    isClosing = true;
    // By then the server has stopped listening.
    setImmediate(hangUpIfDone);
    done();
  });
}
