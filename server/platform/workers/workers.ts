import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { threadUrl } from 'virtual:worker-thread';
import { MINUTE } from '@/domain/calendar';
import { Refusal } from '@server/platform/refusal';
import type { Services } from '@server/platform/services';
import { FairShare } from './fair-share';
import type { Order, Outcome, Report } from './thread';

declare module '@server/platform/services' {
  interface Services {
    workers: Workers;
  }
}

/**
 * A task is a file `<name>.task.ts`, anywhere in `server`, that exports a function `task` and adds its type here under
 * that name. What goes in and comes out is copied between threads, so it is plain data, and a Buffer arrives as a
 * Uint8Array. The request thread imports only types from such a file.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tasks {}

type InputOf<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type OutputOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;
type MessageOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, Report<infer Message>] ? Message : never;

/** Each pool has threads of its own, so a task waits only for others of its kind. */
type PoolName =
  /** A second's work or less, in little memory, that a save waits for. */
  | 'quick'
  /** Long queries, so that a list never waits for a file. */
  | 'queries'
  /** Large images, which a save waits for too. The threads keep the memory that they took, so they are few. */
  | 'images'
  /** Reading photos. The threads hold the models for as long as they live. */
  | 'recognition'
  | 'long';

interface TaskOptions<Message> {
  /** Who the task is for: a business, an account outside any, or `STRANGERS`. Owners are served in rotation. */
  owner: string;
  /** By default, `long`. */
  pool?: PoolName;
  /** Withdraws the task, or ends its thread. */
  signal?: AbortSignal;
  onReport?: Report<Message>;
}

/** Everyone who is not signed in counts as one owner. */
export const STRANGERS = 'strangers';

const IDLE_TIME = MINUTE / 2;

/** A small young generation makes a thread collect its garbage early, instead of growing. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 512 };

interface Pool {
  threads: number;
  /** How far the system ranks its threads below the one that answers requests. */
  niceIncrement: number;
  share: FairShare;
  piscina?: Promise<Piscina>;
}

function poolOf(threads: number, niceIncrement: number): Pool {
  // Where there are several threads, no owner gets the last.
  return { threads, niceIncrement, share: new FairShare(threads, Math.max(1, threads - 1)) };
}

async function runReporting<Message>(
  piscina: Piscina,
  order: Order,
  onReport: Report<Message>,
  signal?: AbortSignal,
): Promise<Outcome> {
  const { port1: heard, port2: reports } = new MessageChannel();
  heard.on('message', onReport);
  try {
    const outcome: Outcome = await piscina.run({ ...order, reports }, { signal, transferList: [reports] });
    // The answer can overtake the last reports.
    for (let late; (late = receiveMessageOnPort(heard));) onReport(late.message);
    return outcome;
  } finally {
    heard.close();
  }
}

/** Threads for work that would hold up requests. Each starts when it is needed, and ends when it has been idle. */
export class Workers {
  /** Work that takes hundreds of megabytes, in any thread, takes turns here: a large import, or a huge image. */
  readonly memory: FairShare;
  private readonly pools: Record<PoolName, Pool>;

  constructor(
    { WORKER_THREADS }: Services['settings'],
    private readonly log: Services['log'],
  ) {
    this.memory = new FairShare(WORKER_THREADS, Math.max(1, WORKER_THREADS - 1));
    this.pools = {
      quick: poolOf(WORKER_THREADS + 2, 0),
      queries: poolOf(WORKER_THREADS + 2, 2),
      images: poolOf(WORKER_THREADS, 2),
      recognition: poolOf(WORKER_THREADS, 5),
      long: poolOf(WORKER_THREADS, 5),
    };
  }

  /** Pass a large input as a function. It is called only when the task starts, so a queued task takes no memory. */
  run<Name extends keyof Tasks>(
    name: Name,
    input: InputOf<Name> | (() => Promise<InputOf<Name>>),
    { owner, pool = 'long', signal, onReport }: TaskOptions<MessageOf<Name>>,
  ): Promise<OutputOf<Name>> {
    const chosen = this.pools[pool];
    const work = async (): Promise<OutputOf<Name>> => {
      const order: Order = { name, input: typeof input === 'function' ? await input() : input };
      const piscina = await (chosen.piscina ??= this.open(chosen));
      const outcome: Outcome = await (onReport
        ? runReporting(piscina, order, onReport, signal)
        : piscina.run(order, { signal }));
      if ('problem' in outcome) throw new Refusal(outcome.problem, { status: outcome.status });
      return outcome.output as OutputOf<Name>;
    };
    return chosen.share.run(owner, work, signal);
  }

  async close(): Promise<void> {
    for (const { piscina } of Object.values(this.pools)) await (await piscina)?.destroy();
  }

  private async open({ threads, niceIncrement }: Pool): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const piscina = new Piscina({
      filename: threadUrl,
      name: 'runTask',
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_TIME,
      niceIncrement,
      resourceLimits: HEAP_LIMITS,
      // With atomics an idle thread is frozen, and so cannot collect its garbage.
      atomics: 'disabled',
      recordTiming: false,
      execArgv: [],
    });
    return piscina.on('error', (error) => this.log.error({ err: error }, 'An idle worker thread failed'));
  }
}
