import type { LiveMessage, LiveNotification } from '@/domain/live';
import { createStore } from './store';

interface Channel<Event> {
  emit: (event: Event) => void;
  listen: (listener: (event: Event) => void) => () => void;
}

function createChannel<Event>(): Channel<Event> {
  const listeners = new Set<(event: Event) => void>();
  return {
    emit: (event) => {
      for (const listener of [...listeners]) listener(event);
    },
    listen: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** The socket's events. Listeners subscribe here, so that they need not load socket.io. */
export const liveEvents = {
  message: createChannel<LiveMessage>(),
  notification: createChannel<LiveNotification>(),
  /** The socket has joined the business's room. Changes made before that were missed. */
  joined: createChannel<string>(),
};

/** True from losing the socket until it is back. */
export const connectionLost = createStore(false);
