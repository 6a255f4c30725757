import { createStore } from './store';

/** False when the device knows that it has no network. True is no promise that the server will answer. */
export const isOnline = createStore(navigator.onLine);

for (const event of ['online', 'offline'])
  window.addEventListener(event, () => isOnline.set(navigator.onLine));
