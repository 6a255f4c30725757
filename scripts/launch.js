// Runs the `tanqueo` command from a checkout, after installing and building whatever is missing or stale.
import { ensureBuilt } from './lib/ensure.js';

ensureBuilt();
await import(new URL('../dist/server/cli.js', import.meta.url).href);
