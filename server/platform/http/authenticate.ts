import type { FastifyReply, FastifyRequest } from 'fastify';
import { isApiToken, openApiSession } from '@server/platform/accounts/api-tokens';
import { isOwnOrigin, readCredential, setSessionCookie } from '@server/platform/accounts/credential';
import { findSession, slideSession, type Session } from '@server/platform/accounts/sessions';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';

export function requireOwnOrigin(services: Services, request: FastifyRequest): void {
  if (!isOwnOrigin(request.headers, services.settings)) throw new Refusal('forbidden');
}

/** The request's session, if it has a valid one. Using a session extends it. */
export async function authenticate(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Session | undefined> {
  const credential = readCredential(request.headers);
  const session = credential && (await findSession(services, credential.token));
  if (!credential || !session) return undefined;
  if (credential.fromCookie && !['GET', 'HEAD'].includes(request.method)) requireOwnOrigin(services, request);
  if (slideSession(services, session) && credential.fromCookie) {
    setSessionCookie(reply, services.settings, credential.token, session.lifetime);
  }
  return session;
}

/**
 * A session for the request's API token, if it has a valid one. A token is accepted only in the Authorization header.
 */
export async function authenticateProgram(
  services: Services,
  request: FastifyRequest,
): Promise<Session | undefined> {
  const credential = readCredential(request.headers);
  if (!credential || credential.fromCookie || !isApiToken(credential.token)) return undefined;
  return openApiSession(services, credential.token);
}
