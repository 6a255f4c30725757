const claimed = new Set<string>();

/** Runs the work unless someone else is sending that log: in any tab, or without HTTPS, in this one. */
export async function withClaim<Result>(
  id: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  if (claimed.has(id)) return undefined;
  claimed.add(id);
  try {
    if (!('locks' in navigator)) return await work();
    return await navigator.locks.request(`log-${id}`, { ifAvailable: true }, (lock) =>
      lock ? work() : undefined,
    );
  } finally {
    claimed.delete(id);
  }
}
