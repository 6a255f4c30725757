import type { IncomingHttpHeaders } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { publicUrl, type Settings } from '@server/platform/settings';

export const SESSION_COOKIE = 'tanqueo_session';

export interface Credential {
  token: string;
  /** A browser attaches a cookie by itself, whichever site asks, so its requests need their origin checked. */
  fromCookie: boolean;
}

export function readCredential(headers: IncomingHttpHeaders): Credential | undefined {
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  if (bearer) return { token: bearer, fromCookie: false };
  const cookie = fastifyCookie.parse(headers.cookie ?? '')[SESSION_COOKIE];
  return cookie ? { token: cookie, fromCookie: true } : undefined;
}

/** Browsers always name a foreign origin, so a request that names none is from our own pages or a program. */
export function isOwnOrigin(headers: IncomingHttpHeaders, settings: Settings): boolean {
  const { origin, host } = headers;
  if (origin === undefined) return ['same-origin', 'none', undefined].includes(headers['sec-fetch-site']);
  return origin === publicUrl(settings) || (URL.canParse(origin) && new URL(origin).host === host);
}

/** A lifetime of zero removes the cookie. */
export function setSessionCookie(
  reply: FastifyReply,
  settings: Settings,
  token: string,
  lifetime: number,
): void {
  void reply.setCookie(SESSION_COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: reply.request.protocol === 'https' || publicUrl(settings).startsWith('https:'),
    maxAge: lifetime / 1000,
  });
}
