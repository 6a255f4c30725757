// Locks on the logs of this device. They hold across tabs; without HTTPS, which Web Locks need, within one tab.

/** `open`: a form has the log, so the outbox leaves it alone. `send`: it is on its way to the server. */
type LockName = `${'open' | 'send'}-${string}`;

const lastInLine = new Map<LockName, Promise<unknown>>();

function lineUp<Result>(
  name: LockName,
  options: LockOptions,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  const result = Promise.resolve(lastInLine.get(name))
    .then(() =>
      'locks' in navigator
        ? navigator.locks.request(name, options, async (lock) => (lock ? work() : undefined))
        : work(),
    )
    .finally(() => {
      if (lastInLine.get(name) === finished) lastInLine.delete(name);
    });
  const finished: Promise<unknown> = result.catch(() => undefined);
  lastInLine.set(name, finished);
  return result;
}

/** Runs the work once the lock is free. */
export function whenFree<Result>(name: LockName, work: () => Promise<Result>): Promise<Result | undefined> {
  return lineUp(name, {}, work);
}

/** Runs the work unless someone has the lock. */
export async function ifFree<Result>(
  name: LockName,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  return lastInLine.has(name) ? undefined : lineUp(name, { ifAvailable: true }, work);
}
