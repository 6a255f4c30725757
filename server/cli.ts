#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readSettings } from './platform/settings';
import { StartupError } from './platform/startup-error';

interface Command {
  /** The names of its arguments, all required. */
  takes: string[];
  about: string;
  run(values: string[]): Promise<void>;
}

const publicFolder = fileURLToPath(new URL(/* @vite-ignore */ '../public', import.meta.url));

// Each command loads only its own code.
const commands: Record<string, Command> = {
  serve: {
    takes: [],
    about: 'Migrate the database and serve the app',
    run: async () => (await import('./commands/serve')).serve(readSettings(process.env), publicFolder),
  },
  demo: {
    takes: [],
    about: 'Serve a generated company, from a data folder of its own',
    run: async () => (await import('./commands/demo')).demo(process.env, publicFolder),
  },
  backup: {
    takes: ['FILE'],
    about: 'Write the database and its photos to a file, also while serving',
    run: async ([file = '']) => (await import('./commands/backup')).backup(readSettings(process.env), file),
  },
  restore: {
    takes: ['FILE'],
    about: 'Load a backup into an empty installation',
    run: async ([file = '']) => (await import('./commands/backup')).restore(readSettings(process.env), file),
  },
  move: {
    takes: [],
    about: 'Copy the SQLite installation in DATA_DIR to DATABASE_URL and S3_URL',
    run: async () => (await import('./commands/move')).move(readSettings(process.env)),
  },
  'reset-password': {
    takes: ['LOGIN'],
    about: 'Print a link that sets the password of a username or email',
    run: async ([login = '']) =>
      (await import('./commands/reset-password')).resetPassword(readSettings(process.env), login),
  },
};

function usage(): string {
  const lines = Object.entries(commands).map(
    ([name, { takes, about }]) => `  ${[name, ...takes].join(' ').padEnd(26)}${about}`,
  );
  return [
    'Usage: tanqueo COMMAND',
    '',
    ...lines,
    '',
    'Settings come from the environment, and from .env.',
  ].join('\n');
}

async function main([name = 'help', ...values]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(name)) {
    console.log(usage());
    return;
  }
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new StartupError(`There is no command "${name}".\n\n${usage()}`);
  if (values.length !== command.takes.length)
    throw new StartupError(`Usage: tanqueo ${[name, ...command.takes].join(' ')}`);
  if (existsSync('.env')) process.loadEnvFile();
  await command.run(values);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
