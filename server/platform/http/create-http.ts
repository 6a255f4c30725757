import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import { fastify, type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { LIMITS } from '@/domain/limits';
import { loggingOptions } from '@server/platform/logging';
import { publicUrl, type Settings } from '@server/platform/settings';
import { answerError } from './answer-errors';
import { finishRequestsOnClose } from './finish-requests';

const SELF = "'self'";

const CONTENT_POLICY = {
  defaultSrc: [SELF],
  // The QR scanner is WebAssembly.
  scriptSrc: [SELF, "'wasm-unsafe-eval'"],
  // MUI writes its styles into the page.
  styleSrc: [SELF, "'unsafe-inline'"],
  imgSrc: [SELF, 'blob:', 'data:'],
  mediaSrc: [SELF, 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  frameAncestors: ["'none'"],
  formAction: [SELF],
};

function acceptBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  // Clients often name a content type on a call that has nothing to send.
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') done(null, undefined);
    else void parse(request, text, done);
  });
  // A form is read by its route, which knows how large its files may be.
  app.addContentTypeParser('multipart/form-data', (_request, _stream, done) => done(null));
  app.addContentTypeParser<string>('*', { parseAs: 'string' }, (_request, text, done) => {
    done(null, text === '' ? undefined : text);
  });
}

/** Fastify trusts nobody when it is given a number, so a count of proxies is given to it as a rule. */
function trustedProxies({ TRUST_PROXY: trusted }: Settings): FastifyServerOptions['trustProxy'] {
  return typeof trusted === 'number' ? (_address, hop) => hop < trusted : trusted;
}

/** Fastify with our limits, headers and error shape, and no routes yet. */
export async function createHttp(settings: Settings): Promise<FastifyInstance> {
  const app = fastify({
    ...loggingOptions(settings),
    trustProxy: trustedProxies(settings),
    bodyLimit: LIMITS.jsonBytes,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: answerError,
    // A request that arrives on an open connection while the server stops is served, as that connection's last.
    return503OnClosing: false,
  });
  finishRequestsOnClose(app);
  app.setErrorHandler(answerError);
  acceptBodies(app);
  await app.register(cookie);
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // The payment form checks which site sent the payer.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    strictTransportSecurity: publicUrl(settings).startsWith('https:') && { includeSubDomains: false },
  });
  return app;
}
