import type { Server as HttpServer } from 'node:http';
import type { DefaultEventsMap, Socket } from 'socket.io';
import { MINUTE } from '@/domain/calendar';
import { isOwnOrigin, readCredential } from '@server/platform/accounts/credential';
import { endSession, findSession } from '@server/platform/accounts/sessions';
import { findActor } from '@server/platform/actor';
import { isId } from '@server/platform/ids';
import type { Services } from '@server/platform/services';
import type { SocketData } from './live';
import { roleRooms, rooms } from './rooms';

type Client = Socket<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, SocketData>;
type Handler = (payload: unknown) => Promise<boolean>;

const EXPIRY_CHECK_INTERVAL = 10 * MINUTE;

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

function handlersFor(services: Services, socket: Client): Record<string, Handler> {
  const { accountId, sessionId } = socket.data;
  const leaveBusiness = async (businessId: unknown): Promise<boolean> => {
    if (!isId(businessId)) return false;
    for (const room of [...socket.rooms]) {
      if (room.startsWith(rooms.business(businessId))) await socket.leave(room);
    }
    return true;
  };
  return {
    leaveBusiness,
    async joinGeneral() {
      await socket.join(rooms.general(accountId));
      return true;
    },
    async joinBusiness(businessId) {
      if (!isId(businessId)) return false;
      const actor = await findActor(services.database.read, accountId, businessId);
      if (!actor) return false;
      const memberRooms = [rooms.business(businessId), rooms.member(businessId, accountId)];
      await socket.join([...memberRooms, ...roleRooms(businessId, accountId, actor.role)]);
      return true;
    },
    async logout() {
      await endSession(services, sessionId);
      return true;
    },
  };
}

function serve(services: Services, socket: Client): void {
  const report = (error: unknown): false => {
    services.log.error({ err: error }, 'A socket event failed');
    return false;
  };
  void socket.join(rooms.session(socket.data.sessionId));

  // One after another, so that a leave never overtakes the join that was sent before it.
  let queue: Promise<unknown> = Promise.resolve();
  for (const [event, handle] of Object.entries(handlersFor(services, socket))) {
    socket.on(event, (...parts: unknown[]) => {
      const acknowledge = parts.at(-1);
      queue = queue
        .then(() => handle(parts[0]))
        .catch(report)
        .then((success) => typeof acknowledge === 'function' && (acknowledge({ success }) as unknown));
    });
  }

  const expiryCheck = setInterval(() => {
    findSession(services, socket.data.token).then((session) => session ?? socket.disconnect(), report);
  }, EXPIRY_CHECK_INTERVAL);
  socket.on('disconnect', () => clearInterval(expiryCheck));
}

export function acceptSockets(services: Services, server: HttpServer): void {
  const { io } = services.live;
  io.use((socket, next) => {
    identify(services, socket).then(
      (data) => {
        if (data) socket.data = data;
        next(data ? undefined : new Error('unauthenticated'));
      },
      () => next(new Error('storageUnavailable')),
    );
  });
  io.on('connection', (socket) => serve(services, socket));
  io.attach(server);
}
