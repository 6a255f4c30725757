import type { Client } from '@tests/support/client';
import { createCompany, createStaffedCompany, signUp, type Person } from '@tests/support/company';
import type { TestServer } from '@tests/support/server';

/**
 * The supervisor has the fleet, and the operator the vehicle, that the calls are about. `removed` was an
 * administrator and is still signed in. `stranger` owns another business.
 */
export const CALLERS = [
  'anonymous',
  'stranger',
  'removed',
  'accountant',
  'operator',
  'supervisor',
  'admin',
  'owner',
] as const;
export type Who = (typeof CALLERS)[number];

export const OWNER: Who[] = ['owner'];
export const ADMINS: Who[] = ['admin', ...OWNER];
export const MANAGERS: Who[] = ['supervisor', ...ADMINS];
/** Those who read the reports and the bills. */
export const READERS: Who[] = ['accountant', ...MANAGERS];
/** Those who log fuel. */
export const LOGGERS: Who[] = ['operator', ...MANAGERS];
export const MEMBERS: Who[] = ['accountant', ...LOGGERS];
export const SIGNED_IN: Who[] = ['stranger', 'removed', ...MEMBERS];
export const ANYONE: Who[] = ['anonymous', ...SIGNED_IN];

export async function createWorld(server: TestServer) {
  const company = await createStaffedCompany(server.origin, { business: { readPhotos: false } });
  const other = await createCompany(server.origin);
  const removed = await signUp(server.origin);
  const invitation = await company.api.post(`${company.base}/invitation`, {
    login: removed.username,
    role: 1,
  });
  await removed.api.post(`/invitation/${invitation.id}/accept`);
  await company.api.delete(`${company.base}/user/${removed.id}`);
  const accountant = await company.addMember(4);
  const log = await company.addFill(company.vehicle, 1000, 40, {}, company.operator);
  return { ...company, server, other, accountant, removed, stranger: other.owner, log };
}

export type World = Awaited<ReturnType<typeof createWorld>>;

export interface Attempt {
  /** The path's parameters, but for `businessId`. */
  params?: Record<string, string>;
  query?: string;
  body?: unknown;
}

export interface Expectation {
  /** These must succeed. Of the rest, anonymous must get 401, those outside the business 404, and members 403. */
  allowed: Who[];
  /** Where a refusal has another status than that. */
  refused?: Partial<Record<Who, number>>;
  /** A valid request, made anew for each caller. */
  attempt?: (world: World, caller: Person | undefined) => Attempt | Promise<Attempt>;
  /** Success spoils the world, so each caller who is allowed gets one of their own. */
  spoils?: true;
}

/** What each file in `expectations` exports, by `METHOD /path`, with `B` for `/business/:businessId`. */
export type Expectations = Record<string, Expectation>;

export function clientOf(world: World, who: Who): Client {
  return who === 'anonymous' ? world.server.anonymous : world[who].api;
}

/** The expectations of a declared resource's routes. `create` makes a row within every member's reach. */
export function resourceExpectations(
  path: string,
  rights: { read: Who[]; create: Who[]; update: Who[]; delete: Who[]; history: Who[] },
  fields: (world: World) => Record<string, unknown>,
): Expectations {
  const row = async (world: World) => ({
    params: { id: (await world.api.post(`${world.base}/${path}`, fields(world))).id },
  });
  return {
    [`GET B/${path}`]: { allowed: rights.read },
    [`POST B/${path}`]: { allowed: rights.create, attempt: (world) => ({ body: fields(world) }) },
    [`GET B/${path}/:id`]: { allowed: rights.read, attempt: row },
    [`PUT B/${path}/:id`]: {
      allowed: rights.update,
      attempt: async (world) => ({ ...(await row(world)), body: {} }),
    },
    [`DELETE B/${path}/:id`]: { allowed: rights.delete, attempt: row },
    [`POST B/${path}/:id/restore`]: { allowed: rights.delete, attempt: row },
    [`GET B/${path}/:id/history`]: { allowed: rights.history, attempt: row },
  };
}
