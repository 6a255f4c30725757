import { Worker } from 'node:worker_threads';

/** Tells whoever ran the command what it is doing now. */
export type Progress = (line: string) => void;

const SECONDS_BETWEEN_REMINDERS = 5;

/**
 * A thread of its own, because a long SQLite statement stops the main thread's timers. It writes straight to the
 * standard output, since a thread's console also goes through the main thread. Each message starts its count again.
 */
const REMINDER = `
  const { writeSync } = require('node:fs');
  const { parentPort, workerData: every } = require('node:worker_threads');
  let timer;
  parentPort.on('message', () => {
    const start = performance.now();
    const seconds = () => Math.round((performance.now() - start) / 1000);
    clearInterval(timer);
    timer = setInterval(() => writeSync(1, '    Still at work, after ' + seconds() + ' s\\n'), every * 1000);
  });`;

function startReminder(): Worker {
  const worker = new Worker(REMINDER, { eval: true, workerData: SECONDS_BETWEEN_REMINDERS });
  // An output that is full or closed ends the reminders, and must not end the work.
  return worker.on('error', () => {});
}

/** Prints each line that the work reports. From the first on, it also breaks any long silence until the work ends. */
export async function withProgress<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
  let reminder: Worker | undefined;
  try {
    return await work((line) => {
      console.log(line);
      (reminder ??= startReminder()).postMessage(null);
    });
  } finally {
    await reminder?.terminate();
  }
}
