// npm runs this before it packs, and in the clone of a git URL that it installs. Both need the build.
import { ensureBuilt } from './lib/ensure.js';

// It also runs after `npm ci`, which `ensureBuilt` itself calls, and which may have left out the build tools.
if (process.env.npm_command !== 'ci') ensureBuilt();
