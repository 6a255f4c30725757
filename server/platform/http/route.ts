import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { Values } from '@/schema/row';
import type { Session } from '@server/platform/accounts/sessions';
import type { Actor } from '@server/platform/actor';
import type { Services } from '@server/platform/services';
import type { Remember } from './idempotency';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';
type NoFields = Record<never, never>;
type NoInput = z.ZodObject<NoFields>;

/** What a route takes and gives. Requests are validated against it, and the API is described from it. */
export interface Contract<Query = z.ZodObject, Body = z.ZodObject, Data = z.ZodType> {
  method: Method;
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
  /** Whatever body comes is left unread. */
  ignoresBody?: true;
  /** Takes an `Idempotency-Key`. Its handler must pass the answer to `remember`. */
  idempotent?: true;
  /** The largest file, when it is not an image. */
  fileBytes?: number;
  /** A file field may be repeated, this many times. It then arrives as a list. */
  mostFiles?: number;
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
  /** From `Prefer: wait`: when, by `performance.now()`, to stop waiting for the steps of a long write. */
  answerBy?: number;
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

/** A contract, with its method and path as literal types. */
type Declared<Verb, Path, Query, Body, Data, Beside> = Contract<Query, Body, Data> & {
  method: Verb;
  path: Path;
  beside?: Beside;
};

/** What a caller sends: the fields that the validator asks for, with the types that it checks them to have. */
type Sent<Shape, Given = z.input<Shape>> = {
  [Field in keyof Given]: z.output<Shape>[Field & keyof z.output<Shape>];
};

/** A route whose type tells the browser how to call it: see `server/api.ts`. `signature` exists only as a type. */
type TypedRoute<Name, Query, Body, Data, Beside extends z.ZodRawShape> = Route & {
  signature: {
    name: Name;
    query: Sent<Query>;
    body: Sent<Body>;
    answer: { data: z.output<Data> } & { [Field in keyof Beside]: z.output<Beside[Field]> };
  };
};

/** A route that needs no session. */
export function publicRoute<
  Verb extends Method,
  const Path extends string,
  Data extends z.ZodType,
  Query extends z.ZodObject = NoInput,
  Body extends z.ZodObject = NoInput,
  Beside extends z.ZodRawShape = NoFields,
>(
  route: Declared<Verb, Path, Query, Body, Data, Beside> & Handled<Call<Query, Body>, Data>,
): TypedRoute<`${Verb} ${Path}`, Query, Body, Data, NoInfer<Beside>> {
  return { ...route, audience: 'anyone' } as never;
}

/** A route for whoever is signed in, outside any one business. */
export function accountRoute<
  Verb extends Method,
  const Path extends string,
  Data extends z.ZodType,
  Query extends z.ZodObject = NoInput,
  Body extends z.ZodObject = NoInput,
  Beside extends z.ZodRawShape = NoFields,
>(
  route: Declared<Verb, Path, Query, Body, Data, Beside> &
    Handled<Call<Query, Body> & { session: Session }, Data>,
): TypedRoute<`${Verb} ${Path}`, Query, Body, Data, NoInfer<Beside>> {
  return { ...route, audience: 'account' } as never;
}

/**
 * A route of one business; its `path` is under `/business/:businessId`. To anyone who is not a member it answers
 * 404, and to a member whom `permits` turns away 403, both before the body is read.
 */
export function memberRoute<
  Verb extends Method,
  const Path extends string,
  Data extends z.ZodType,
  Query extends z.ZodObject = NoInput,
  Body extends z.ZodObject = NoInput,
  Beside extends z.ZodRawShape = NoFields,
>(
  route: Declared<Verb, Path, Query, Body, Data, Beside> & { permits(actor: Actor): boolean } & Handled<
      Call<Query, Body> & { session: Session; actor: Actor },
      Data
    >,
): TypedRoute<`${Verb} .${Path}`, Query, Body, Data, NoInfer<Beside>> {
  return { ...route, path: `/business/:businessId${route.path}`, audience: 'member' } as never;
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
