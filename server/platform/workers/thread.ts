import type { MessagePort } from 'node:worker_threads';
import type { Problem } from '@/domain/problem';
import { Refusal } from '@server/platform/refusal';

/** Tells the request thread something on the way, such as the task's progress. */
export type Report<Message> = (message: Message) => void;

export interface Order {
  name: string;
  input: unknown;
  reports?: MessagePort;
}

/** An error that crosses threads keeps only its message and stack, so a refusal crosses as data. */
export type Outcome = { output: unknown } | { problem: Problem; status: number };

type Task = (input: unknown, report: Report<unknown>) => unknown;

const tasks = Object.entries(import.meta.glob<Task>('../../**/*.task.ts', { import: 'task' }));

/** What every worker thread runs. It loads a task's code when it is first asked for. */
export async function runTask({ name, input, reports }: Order): Promise<Outcome> {
  try {
    const [found, twin] = tasks.filter(([path]) => path.endsWith(`/${name}.task.ts`));
    if (!found || twin) throw new Error(`Exactly one file must be named ${name}.task.ts.`);
    const task = await found[1]();
    return { output: await task(input, (message) => reports?.postMessage(message)) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem, status: error.status };
    throw error;
  }
}
