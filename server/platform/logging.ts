import { unescape as unescapeUrl } from 'node:querystring';
import { LogController, type FastifyReply, type FastifyRequest, type FastifyServerOptions } from 'fastify';
import type { Settings } from './settings';
import { codeOf, messageOf } from './startup-error';

const HIDDEN = '[hidden]';
const DEEPEST_CAUSE = 4;
/** A shorter password would also match ordinary words. */
const SHORTEST_SECRET = 6;

/** What a library's message can hold that opens something. */
const SECRET_SHAPES = [
  // The user and password of a URL, and its query.
  /(?<=:\/\/)[^\s/]+(?=@)/g,
  /(?<=\/[^\s?]*\?)[^\s"']+/g,
  // A label's token.
  /(?<=\/(?:q|label)\/)[^\s"':/?]+/g,
  // A session's, a reset's or an API token.
  /(?<![\w-])(?:tanqueo_)?[\w-]{43}(?![\w-])/g,
];

interface LoggedError {
  [key: string]: unknown;
  type: string;
  message: string;
  stack: string;
}

/** Only these parts. Drivers hang whole rows, commands and URLs on their errors. */
function describeError(error: unknown, depth = 0): LoggedError {
  const { name = typeof error, stack = '', cause }: Partial<Error> = error instanceof Error ? error : {};
  return {
    type: name,
    message: messageOf(error),
    code: codeOf(error) || undefined,
    stack,
    cause: cause === undefined || depth === DEEPEST_CAUSE ? undefined : describeError(cause, depth + 1),
  };
}

/** The route's pattern, never the URL, which can hold a token. */
function describeRequest(request: FastifyRequest): { method: string; route?: string; address: string } {
  return { method: request.method, route: request.routeOptions.url, address: request.ip };
}

function secretsOf(settings: Settings): string[] {
  const passwords = [settings.DATABASE_URL, settings.SMTP_URL].flatMap((url) =>
    url && URL.canParse(url) ? [new URL(url).password] : [],
  );
  return [
    ...passwords,
    ...passwords.map((password) => unescapeUrl(password)),
    settings.S3_SECRET_KEY,
    settings.PAYPHONE_TOKEN,
  ].filter((secret): secret is string => secret !== undefined && secret.length >= SHORTEST_SECRET);
}

/** Removes secrets from a log line, since libraries can put them in their own messages. */
function withoutSecrets(line: string, secrets: string[]): string {
  const patterns = [...secrets, ...SECRET_SHAPES];
  const hide = (_key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? patterns.reduce<string>((text, secret) => text.replaceAll(secret, HIDDEN), value)
      : value;
  return `${JSON.stringify(JSON.parse(line), hide)}\n`;
}

/** One line for each request, at `debug`. `answerError` logs those that fail. */
class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(error: Error | null | undefined, req: FastifyRequest, reply: FastifyReply): void {
    const line = { req, status: reply.statusCode, milliseconds: Math.round(reply.elapsedTime) };
    if (error) reply.log.error({ ...line, err: error }, 'An answer could not be sent');
    else reply.log.debug(line, 'A request was answered');
  }

  override streamError(error: Error, req: FastifyRequest, reply: FastifyReply): void {
    if (codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE') reply.log.debug({ req }, 'A download was abandoned');
    else reply.log.error({ req, err: error }, 'A download failed midway');
  }
}

/** Fastify's options for a log of JSON lines that hold no password, cookie or token. */
export function loggingOptions(settings: Settings): Pick<FastifyServerOptions, 'logger' | 'logController'> {
  const secrets = secretsOf(settings);
  return {
    logController: new RequestLog(),
    logger: {
      level: settings.LOG_LEVEL,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: (error) => describeError(error), req: describeRequest },
      hooks: { streamWrite: (line) => withoutSecrets(line, secrets) },
    },
  };
}
