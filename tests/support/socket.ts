import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import type { Person } from './company';

/** A person's socket, with what it has received. It closes when the test ends. */
export async function connect(origin: string, person: Person, overrides: Parameters<typeof io>[1] = {}) {
  const socket = io(origin, {
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    auth: { sessionId: person.sessionId, userId: person.id },
    extraHeaders: person.api.headers,
    ...overrides,
  });
  onTestFinished(() => void socket.close());
  const messages: { businessId: string; resource: string; type: string; ids?: string[] }[] = [];
  const notifications: { code: string }[] = [];
  socket.on('message', (message) => messages.push(message));
  socket.on('notification', (notification) => notifications.push(notification));
  await new Promise<void>((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return {
    socket,
    notifications,
    join: async (businessId: unknown) => (await socket.emitWithAck('joinBusiness', businessId)).success,
    /** The messages since the last call. The round trip ensures that all sent before it have arrived. */
    async drain() {
      await socket.emitWithAck('joinGeneral', { sessionId: person.sessionId });
      return messages.splice(0);
    },
  };
}
