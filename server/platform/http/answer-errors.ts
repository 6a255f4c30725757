import type { FastifyReply, FastifyRequest } from 'fastify';
import { problemMessage } from '@/schema/wording';
import { Refusal } from '@server/platform/refusal';
import { codeOf } from '@server/platform/startup-error';
import { isStorageFault } from '@server/platform/storage-fault';
import { requestedLanguage, translateIn } from '@server/platform/translator';

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413) return new Refusal('bodyTooLarge');
  if (status === 403 || status === 404 || status === 414) return new Refusal('notFound');
  if (status < 500) return new Refusal('malformedRequest');
  // The checks before a write name the field. The database's own key catches two writes that raced past them.
  if (/^(23505|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/.test(codeOf(error)))
    return new Refusal({ code: 'duplicate', field: 'id' });
  return new Refusal(isStorageFault(error) ? 'storageUnavailable' : 'unexpected', { cause: error });
}

/** Gives every failure the API's one shape, in the language that the request asked for. */
export function answerError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { problem, status, data, cause } = refusalFor(error);
  const route = request.routeOptions.config?.route;
  // The route's pattern is logged, never the URL, which can hold a token.
  if (status >= 500)
    request.log.error({ err: cause, method: request.method, route: route?.path }, 'A request failed');
  if (status === 429) void reply.header('retry-after', Number(problem.params?.minutes ?? 1) * 60);
  const translate = translateIn(requestedLanguage(request.headers['accept-language']));
  void reply
    .status(status)
    .type('application/json')
    .removeHeader('content-disposition')
    .send({ success: false, ...problem, message: problemMessage(translate, problem, route?.resource), data });
}
