/**
 * Limits how many tasks run at once. Waiting tasks are started in rotation by owner, so an owner who queues a hundred
 * delays another owner by only one.
 */
export class FairShare {
  /** For each owner, the functions that start its waiting tasks. The first owner in the map is served next. */
  private readonly waiting = new Map<string, Set<() => void>>();
  /** The owner of each that is running. */
  private readonly running: string[] = [];

  constructor(
    private readonly places: number,
    private readonly placesOfOne = places,
  ) {}

  /** An abort withdraws what is still waiting. What has begun must heed the signal itself. */
  async run<Result>(owner: string, work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    await this.waitForPlace(owner, signal);
    try {
      return await work();
    } finally {
      this.running.splice(this.running.indexOf(owner), 1);
      this.sendToBack(owner);
      this.admit();
    }
  }

  private waitForPlace(owner: string, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const line = this.waiting.get(owner) ?? new Set();
      const withdraw = (): void => {
        line.delete(start);
        if (line.size === 0) this.waiting.delete(owner);
        reject(signal?.reason);
      };
      const start = (): void => {
        signal?.removeEventListener('abort', withdraw);
        resolve();
      };
      signal?.addEventListener('abort', withdraw, { once: true });
      this.waiting.set(owner, line.add(start));
      this.admit();
    });
  }

  private sendToBack(owner: string): void {
    const line = this.waiting.get(owner);
    this.waiting.delete(owner);
    if (line?.size) this.waiting.set(owner, line);
  }

  private admit(): void {
    // An owner who is moved to the end of the map is visited again by this loop.
    for (const [owner, line] of this.waiting) {
      if (this.running.length >= this.places) return;
      const [start] = line;
      if (!start || this.running.filter((other) => other === owner).length >= this.placesOfOne) continue;
      line.delete(start);
      this.running.push(owner);
      this.sendToBack(owner);
      start();
    }
  }
}
