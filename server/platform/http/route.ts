import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Values } from '@/schema/row';
import type { Session } from '@server/platform/accounts/sessions';
import type { Actor } from '@server/platform/actor';
import type { Services } from '@server/platform/services';
import type { Remember } from './idempotency';

type NoInput = z.ZodObject<Record<never, never>>;

/** What a route takes and gives. Requests are validated against it, and the API is described from it. */
export interface Contract<Query = z.ZodObject, Body = z.ZodObject, Data = z.ZodType> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Under `/api`. A parameter named `id` or `…Id` must be a UUID, or the answer is 404. */
  path: string;
  summary: string;
  /** The resource whose words name the fields in messages. */
  resource?: string;
  /** Parameters and fields that these do not list are refused. */
  query?: Query;
  body?: Body;
  /** Leaves the body to the engine, whose checks depend on the caller and the stored row. */
  bodyCheckedByEngine?: true;
  /** Takes an `Idempotency-Key`. Its handler must pass the answer to `remember`. */
  idempotent?: true;
  /** The largest file, when it is not an image. */
  fileBytes?: number;
  /** Refuses, by throwing, what can be refused before the body is read. A write still checks for itself. */
  beforeBody?(call: { services: Services; request: FastifyRequest; session?: Session }): Promise<void>;
  /** The shape of `data`. A route without one answers by itself, with a file or a redirect. */
  response?: Data;
  /** What the answer has beside `data`, such as `total`. */
  beside?: z.ZodRawShape;
  /** The media type of an answer that is not JSON. */
  produces?: string | readonly string[];
  /**
   * Opens or closes the route to API tokens, where the default of `token-reach.ts` is not right. An open route
   * outside a business must itself keep to `session.apiToken.businessId`.
   */
  apiTokens?: boolean;
}

export interface Call<Query = z.ZodObject, Body = z.ZodObject> {
  services: Services;
  params: Record<string, string>;
  query: z.output<Query>;
  body: z.output<Body>;
  request: FastifyRequest;
  reply: FastifyReply;
  remember: Remember;
}

type Answer<Data> = Promise<({ data: z.output<Data> } & Values) | FastifyReply>;
type Handled<Context, Data> = { handle(call: Context): Answer<NoInfer<Data>> };

export type Route = Contract &
  (
    | ({ audience: 'anyone' } & Handled<Call, z.ZodType>)
    | ({ audience: 'account' } & Handled<Call & { session: Session }, z.ZodType>)
    | ({ audience: 'member'; permits(actor: Actor): boolean } & Handled<
        Call & { session: Session; actor: Actor },
        z.ZodType
      >)
  );

declare module '@server/platform/services' {
  interface Services {
    routes: readonly Route[];
  }
}

/** A route that needs no session. */
export function publicRoute<
  Data extends z.ZodType,
  Query extends z.ZodObject = NoInput,
  Body extends z.ZodObject = NoInput,
>(route: Contract<Query, Body, Data> & Handled<Call<Query, Body>, Data>): Route {
  return { ...route, audience: 'anyone' } as Route;
}

/** A route for whoever is signed in, outside any one business. */
export function accountRoute<
  Data extends z.ZodType,
  Query extends z.ZodObject = NoInput,
  Body extends z.ZodObject = NoInput,
>(route: Contract<Query, Body, Data> & Handled<Call<Query, Body> & { session: Session }, Data>): Route {
  return { ...route, audience: 'account' } as Route;
}

/**
 * A route of one business; its `path` is under `/business/:businessId`. To anyone who is not a member it answers
 * 404, and to a member whom `permits` turns away 403, both before the body is read.
 */
export function memberRoute<
  Data extends z.ZodType,
  Query extends z.ZodObject = NoInput,
  Body extends z.ZodObject = NoInput,
>(
  route: Contract<Query, Body, Data> & { permits(actor: Actor): boolean } & Handled<
      Call<Query, Body> & { session: Session; actor: Actor },
      Data
    >,
): Route {
  return { ...route, path: `/business/:businessId${route.path}`, audience: 'member' } as Route;
}

/** The value of a parameter that the route's path declares. */
export function param({ params }: Pick<Call, 'params'>, name: string): string {
  const value = params[name];
  if (value === undefined) throw new Error(`The route's path has no parameter ":${name}".`);
  return value;
}

export function isIdParameter(name: string): boolean {
  return name === 'id' || name.endsWith('Id');
}
