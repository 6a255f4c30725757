import type { Server as HttpServer } from 'node:http';
import type { DefaultEventsMap, Socket } from 'socket.io';
import { MINUTE } from '@/domain/calendar';
import { isOwnOrigin, readCredential } from '@server/platform/accounts/credential';
import { endSession, findSession } from '@server/platform/accounts/sessions';
import { findActor } from '@server/platform/actor';
import { isId } from '@server/platform/ids';
import type { Services } from '@server/platform/services';
import type { SocketData } from './live';
import { businessesAmong, roleRooms, rooms } from './rooms';

type Client = Socket<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, SocketData>;
type Handler = (payload: unknown) => Promise<boolean>;

const RECHECK_INTERVAL = 5 * MINUTE;

async function identify(services: Services, { handshake }: Client): Promise<SocketData | undefined> {
  const credential =
    readCredential(handshake.headers) ??
    (typeof handshake.auth.token === 'string'
      ? { token: handshake.auth.token, fromCookie: false }
      : undefined);
  if (!credential || (credential.fromCookie && !isOwnOrigin(handshake.headers, services.settings))) return;
  const session = await findSession(services, credential.token);
  if (!session || session.id !== handshake.auth.sessionId || session.account.id !== handshake.auth.userId)
    return;
  return { sessionId: session.id, accountId: session.account.id, token: credential.token };
}

async function leave(socket: Client, businessId: string): Promise<void> {
  for (const room of [...socket.rooms]) {
    if (room.startsWith(rooms.business(businessId))) await socket.leave(room);
  }
}

/**
 * Puts a socket in the rooms of its member's role, or out of the business. It reads the role again after each move,
 * since a change made between the read and the move would have passed the socket by.
 */
async function follow({ database }: Services, socket: Client, businessId: string): Promise<boolean> {
  const { accountId } = socket.data;
  for (;;) {
    const actor = await findActor(database.read, accountId, businessId);
    if (!socket.connected) return false;
    if (actor && socket.rooms.has(rooms.role(businessId, actor.role))) return true;
    await leave(socket, businessId);
    if (!actor) return false;
    const memberRooms = [rooms.business(businessId), rooms.member(businessId, accountId)];
    await socket.join([...memberRooms, ...roleRooms(businessId, accountId, actor.role)]);
  }
}

/** Catches a session that has expired, and a change of rights that another process died before relaying. */
async function recheck(services: Services, socket: Client): Promise<boolean> {
  if (!(await findSession(services, socket.data.token))) socket.disconnect();
  for (const businessId of businessesAmong(socket.rooms)) await follow(services, socket, businessId);
  return true;
}

function handlersFor(services: Services, socket: Client): Record<string, Handler> {
  const { accountId, sessionId } = socket.data;
  return {
    joinBusiness: async (businessId) => isId(businessId) && follow(services, socket, businessId),
    async leaveBusiness(businessId) {
      if (isId(businessId)) await leave(socket, businessId);
      return isId(businessId);
    },
    async joinGeneral() {
      await socket.join(rooms.general(accountId));
      return true;
    },
    async logout() {
      await endSession(services, sessionId);
      return true;
    },
  };
}

/** A browser gives up on a socket that is refused, but comes back after a lost connection, and joins again. */
function dropAfterFault({ log }: Services, socket: Client, error: unknown): false {
  log.error({ err: error }, 'A socket event failed');
  socket.conn.close();
  return false;
}

function serve(services: Services, socket: Client): void {
  // One after another, so that a leave never overtakes the join that was sent before it.
  let queue = Promise.resolve(true);
  const enqueue = (step: () => Promise<boolean>): Promise<boolean> =>
    (queue = queue.then(step).catch((error: unknown) => dropAfterFault(services, socket, error)));

  for (const [event, handle] of Object.entries(handlersFor(services, socket))) {
    socket.on(event, (...parts: unknown[]) => {
      const acknowledge = parts.at(-1);
      void enqueue(() => handle(parts[0])).then(
        (success) => typeof acknowledge === 'function' && (acknowledge({ success }) as unknown),
      );
    });
  }

  void socket.join(rooms.session(socket.data.sessionId));
  const check = (): void => void enqueue(() => recheck(services, socket));
  // The session may have ended since the handshake read it, when the socket was in no room yet.
  check();
  const timer = setInterval(check, RECHECK_INTERVAL);
  socket.on('disconnect', () => clearInterval(timer));
}

export function acceptSockets(services: Services, server: HttpServer): void {
  const { io } = services.live;
  io.use((socket, next) => {
    identify(services, socket).then(
      (data) => {
        if (data) socket.data = data;
        next(data ? undefined : new Error('unauthenticated'));
      },
      (error: unknown) => dropAfterFault(services, socket, error),
    );
  });
  io.on('connection', (socket) => serve(services, socket));
  io.attach(server);
}
