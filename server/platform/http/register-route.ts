import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Values } from '@/schema/row';
import { validate } from '@/schema/validate';
import type { Session } from '@server/platform/accounts/sessions';
import { findActor, type Actor } from '@server/platform/actor';
import { isId } from '@server/platform/ids';
import { accept, Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { authenticate, authenticateProgram } from './authenticate';
import { createOnce, findEarlier, rememberNothing, type KeyedRequest, type Remember } from './idempotency';
import { readBody, textLimit } from './read-body';
import { queryReader } from './read-query';
import { isIdParameter, param, type Route } from './route';
import { requireTokenReach } from './token-reach';
import { Uploads, type Allowance } from './uploads';

declare module 'fastify' {
  interface FastifyContextConfig {
    route?: Route;
  }
}

interface Caller {
  params: Record<string, string>;
  session?: Session;
  actor?: Actor;
}

function paramsOf(request: FastifyRequest): Record<string, string> {
  return Object.fromEntries(
    Object.entries(request.params as Record<string, string>).map(([name, value]) => {
      const wantsId = isIdParameter(name);
      if (wantsId ? !isId(value.toLowerCase()) : /\p{Cc}/u.test(value)) throw new Refusal('notFound');
      return [name, wantsId ? value.toLowerCase() : value];
    }),
  );
}

async function admit(
  services: Services,
  route: Route,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Caller> {
  if (route.audience === 'anyone') return { params: paramsOf(request) };
  const session =
    (await authenticateProgram(services, request)) ?? (await authenticate(services, request, reply));
  if (!session) throw new Refusal('unauthenticated');
  const params = paramsOf(request);
  requireTokenReach(session, route, params.businessId);
  if (route.audience === 'account') return { params, session };
  const actor = await findActor(services.database.read, session.account.id, param({ params }, 'businessId'));
  if (!actor) throw new Refusal('notFound');
  if (!route.permits(actor)) throw new Refusal('forbidden');
  return { params, session, actor };
}

function keyedOf(
  route: Route,
  request: FastifyRequest,
  { params, session }: Caller,
): KeyedRequest | undefined {
  const key = route.idempotent && request.headers['idempotency-key']?.toString();
  return key ? { key, path: route.path, accountId: session?.account.id, params } : undefined;
}

function allowancesOf(route: Route, request: FastifyRequest, { session }: Caller): Allowance[] {
  if (!session) return [['address', request.ip], ['strangers']];
  const own: Allowance = ['account', session.account.id];
  return route.fileBytes ? [own, ['largeFiles']] : [own];
}

function answerByOf(request: FastifyRequest): number | undefined {
  const seconds = /\bwait=(\d{1,4})\b/.exec(request.headers.prefer?.toString() ?? '')?.[1];
  return seconds === undefined ? undefined : performance.now() + Number(seconds) * 1000;
}

export function registerRoute(app: FastifyInstance, services: Services, route: Route): void {
  // Made at first use, since all routes' validators together take megabytes.
  let readQuery: ReturnType<typeof queryReader> | undefined;
  let bodyValidator: z.ZodObject | undefined;
  const callers = new WeakMap<FastifyRequest, Caller>();

  app.route({
    method: route.method,
    url: `/api${route.path}`,
    config: { route },
    bodyLimit: textLimit(route),
    async onRequest(request, reply) {
      void reply.header('cache-control', 'no-store');
      const caller = await admit(services, route, request, reply);
      callers.set(request, caller);
      if (!route.beforeBody) return;
      // A repeated request gets its first answer, even if that first request used up the plan's limit.
      const keyed = keyedOf(route, request, caller);
      if (!(keyed && (await findEarlier(services, keyed))))
        await route.beforeBody({ services, request, session: caller.session });
    },
    async handler(request, reply) {
      readQuery ??= queryReader(route.query);
      bodyValidator ??= (route.body ?? z.object({})).strict();
      const query = readQuery(request.query as Values);
      // `admit` has supplied the session and the actor to each audience that takes them.
      const caller = callers.get(request) as Required<Caller>;
      const uploads = new Uploads(allowancesOf(route, request, caller));
      try {
        const input = await readBody(request, route, uploads);
        const body = route.bodyCheckedByEngine ? input : accept(validate(bodyValidator, input));
        const handle = (remember: Remember): Promise<object> =>
          route.handle({
            services,
            query,
            body,
            request,
            reply,
            remember,
            answerBy: answerByOf(request),
            ...caller,
          });
        const keyed = keyedOf(route, request, caller);
        const answer = await (keyed ? createOnce(services, keyed, body, handle) : handle(rememberNothing));
        return route.response ? { success: true, ...answer } : reply;
      } finally {
        await uploads.discard();
      }
    },
  });
}
