import { io, type Socket } from 'socket.io-client';
import type { LiveMessage, LiveNotification } from '@/domain/live';
import { connectionLost, liveEvents } from './live-events';
import { sessionStore, tabHistory } from './session';
import { inBackground, refreshAccount } from './session-sync';

const JOIN_DELAY = { afterLogin: 500, afterLoad: 1000 };
/** Lets a logout's own answer arrive before the disconnection that it causes is acted on. */
const MANUAL_RECONNECT_DELAY = 500;
const OPTIONS = {
  path: '/socket.io/',
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  withCredentials: true,
  autoConnect: false,
  reconnectionAttempts: 10,
  reconnectionDelay: 2000,
  reconnectionDelayMax: 5000,
  timeout: 20_000,
};

let current: { socket: Socket; sessionId: string } | undefined;
let room: string | undefined;

function join(businessId: string): void {
  if (!businessId) return console.warn('Id de empresa no válido; no se entra en su sala');
  room = businessId;
  if (!current?.socket.connected)
    return console.warn('Socket desconectado; se entrará en la sala al conectar');
  current.socket.emit('joinBusiness', businessId, () => liveEvents.joined.emit(businessId));
}

function leave(): void {
  if (room && current?.socket.connected) current.socket.emit('leaveBusiness', room);
  else if (room) console.warn('Socket desconectado; no se puede salir de la sala de la empresa');
  room = undefined;
}

function listen(socket: Socket, sessionId: string): void {
  socket.on('connect', () => {
    console.info('Socket conectado');
    connectionLost.set(false);
    socket.emit('joinGeneral', { sessionId });
    if (room) join(room);
  });
  socket.on('disconnect', (reason) => {
    console.info('Socket desconectado:', reason);
    if (reason === 'io server disconnect') window.setTimeout(reconnect, MANUAL_RECONNECT_DELAY);
    else if (socket.active) connectionLost.set(true);
  });
  socket.on('connect_error', (error) => {
    console.warn('No se pudo conectar el socket:', error.message);
    connectionLost.set(true);
    // An inactive socket was turned away, which is how an ended session shows.
    if (!socket.active) inBackground(refreshAccount);
  });
  socket.on('message', (message: LiveMessage) => {
    console.debug('Mensaje recibido:', message);
    liveEvents.message.emit(message);
  });
  socket.on('notification', (notification: LiveNotification) => {
    console.debug('Notificación recibida:', notification);
    liveEvents.notification.emit(notification);
  });
}

/** Tries now, also after the automatic attempts have run out. */
export function reconnect(): void {
  if (current && !current.socket.connected) current.socket.disconnect().connect();
}

function stop(): void {
  if (!current) return;
  const { socket, sessionId } = current;
  if (tabHistory.loggedOut) socket.emit('logout', { sessionId });
  socket.disconnect();
  current = undefined;
  room = undefined;
  connectionLost.set(false);
}

/** Connects the stored session's socket, which stays until that session ends. */
export function startRealtime(): void {
  const { sessionId, user } = sessionStore.get() ?? {};
  if (!sessionId || !user?.id) return console.warn('Falta sessionId o userId; no se inicia el socket');
  if (current) return;
  const socket = io({ ...OPTIONS, forceNew: true, auth: { sessionId, userId: user.id } });
  current = { socket, sessionId };
  listen(socket, sessionId);
  socket.connect();
}

/** Joins a business's room, and returns the way to leave it. */
export function enterBusinessRoom(businessId: string): () => void {
  const timer = window.setTimeout(
    () => join(businessId),
    tabHistory.restored ? JOIN_DELAY.afterLoad : JOIN_DELAY.afterLogin,
  );
  return () => {
    window.clearTimeout(timer);
    leave();
  };
}

sessionStore.subscribe(() => {
  if (sessionStore.get()?.sessionId !== current?.sessionId) stop();
});
window.addEventListener('online', reconnect);
document.addEventListener('visibilitychange', () => {
  if (!document.hidden && connectionLost.get()) reconnect();
});
