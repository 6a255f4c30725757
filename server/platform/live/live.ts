import type { FastifyBaseLogger } from 'fastify';
import { Server, type DefaultEventsMap } from 'socket.io';
import type { LiveMessage, LiveNotification } from '@/domain/live';
import { ROLES, type Role } from '@/domain/roles';
import type { Database } from '@server/platform/database/database';
import type { Settings } from '@server/platform/settings';
import { roleRooms, rooms } from './rooms';

interface ServerEvents {
  message(message: LiveMessage): void;
  notification(notification: LiveNotification): void;
}

/** An action on sockets, written as data so that it can be sent to the other server processes. */
type Order =
  | { kind: 'publish'; room: string; message: LiveMessage }
  | { kind: 'notify'; rooms: string[]; notification: LiveNotification }
  | { kind: 'changeRights'; businessId: string; userId: string; role?: Role }
  | { kind: 'disconnect'; sessionIds: string[] };

interface RelayEvents {
  orders(orders: Order[]): void;
}

export interface SocketData {
  sessionId: string;
  accountId: string;
  token: string;
}

type SocketServer = Server<DefaultEventsMap, ServerEvents, RelayEvents, SocketData>;

/** Speaks to open sockets, on whichever process they are. Call it after the commit, never before. */
export interface Live {
  io: SocketServer;
  publish(room: string, message: LiveMessage): void;
  notify(targetRooms: string[], notification: LiveNotification): void;
  /** Moves a member's open sockets to the rooms of their new role, or out of the business, and tells them. */
  changeRights(businessId: string, userId: string, role: Role | undefined): void;
  disconnect(sessionIds: string[]): void;
  close(): Promise<void>;
}

function carryOut({ local }: SocketServer, order: Order): void {
  switch (order.kind) {
    case 'publish':
      return void local.to(order.room).emit('message', order.message);
    case 'notify':
      return void local.to(order.rooms).emit('notification', order.notification);
    case 'disconnect':
      return local.in(order.sessionIds.map(rooms.session)).disconnectSockets();
    case 'changeRights': {
      const { businessId, userId, role } = order;
      const member = rooms.member(businessId, userId);
      const sockets = local.in(member);
      local.to([member, rooms.general(userId)]).emit('notification', { code: 'rightsChanged', businessId });
      sockets.socketsLeave(Object.values(ROLES).flatMap((held) => roleRooms(businessId, userId, held)));
      if (role) sockets.socketsJoin(roleRooms(businessId, userId, role));
      else sockets.socketsLeave([rooms.business(businessId), member]);
    }
  }
}

/** On PostgreSQL there may be other processes. SQLite has one. */
export async function openLive(
  { DATABASE_URL: url }: Settings,
  database: Database,
  log: FastifyBaseLogger,
): Promise<Live> {
  const io: SocketServer = new Server({ serveClient: false, maxHttpBufferSize: 10_000 });
  io.on('orders', (orders) => orders.forEach((order) => carryOut(io, order)));
  const relay = url
    ? await (await import('./postgres-relay')).openPostgresRelay(io, { url, database, log })
    : undefined;
  // This process's own sockets do not wait for the relay.
  const give = (order: Order): void => {
    carryOut(io, order);
    relay?.send(order);
  };
  return {
    io,
    publish: (room, message) => give({ kind: 'publish', room, message }),
    changeRights: (businessId, userId, role) => give({ kind: 'changeRights', businessId, userId, role }),
    // To socket.io, no rooms means every socket. Here it means none.
    notify(targetRooms, notification) {
      if (targetRooms.length > 0) give({ kind: 'notify', rooms: targetRooms, notification });
    },
    disconnect(sessionIds) {
      if (sessionIds.length > 0) give({ kind: 'disconnect', sessionIds });
    },
    close: async () => relay?.close(),
  };
}
