import { Server, type DefaultEventsMap } from 'socket.io';
import type { LiveMessage, LiveNotification } from '@/domain/live';
import { ROLES, type Role } from '@/domain/roles';
import { roleRooms, rooms } from './rooms';

interface ServerEvents {
  message(message: LiveMessage): void;
  notification(notification: LiveNotification): void;
}

export interface SocketData {
  sessionId: string;
  accountId: string;
  token: string;
}

export type SocketServer = Server<DefaultEventsMap, ServerEvents, DefaultEventsMap, SocketData>;

/** Speaks to open sockets. Call it after the commit, never before. */
export interface Live {
  io: SocketServer;
  publish(room: string, message: LiveMessage): void;
  notify(targetRooms: string[], notification: LiveNotification): void;
  /** Moves a member's open sockets to the rooms of their new role, or out of the business, and tells them. */
  changeRights(businessId: string, userId: string, role: Role | undefined): void;
  disconnect(sessionIds: string[]): void;
}

export function createLive(): Live {
  const io: SocketServer = new Server({ serveClient: false, maxHttpBufferSize: 10_000 });
  // To socket.io, no rooms means every socket. Here it means none.
  const notify: Live['notify'] = (targetRooms, notification) => {
    if (targetRooms.length > 0) io.to(targetRooms).emit('notification', notification);
  };
  return {
    io,
    notify,
    publish: (room, message) => void io.to(room).emit('message', message),
    changeRights(businessId, userId, role) {
      const member = rooms.member(businessId, userId);
      notify([member, rooms.general(userId)], { code: 'rightsChanged', businessId });
      io.in(member).socketsLeave(Object.values(ROLES).flatMap((held) => roleRooms(businessId, userId, held)));
      if (role) io.in(member).socketsJoin(roleRooms(businessId, userId, role));
      else io.in(member).socketsLeave([rooms.business(businessId), member]);
    },
    disconnect(sessionIds) {
      if (sessionIds.length > 0) io.in(sessionIds.map(rooms.session)).disconnectSockets();
    },
  };
}
