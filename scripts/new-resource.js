// Writes a new entity's declaration, migration, registry entry and words. See docs/adding-an-entity.md.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail, root } from './lib/run.js';
import { Mistake, USAGE } from './new-resource/arguments.js';
import { planFiles } from './new-resource/plan-files.js';

const [name, ...fields] = process.argv.slice(2);
if (!name || ['--help', '-h'].includes(name)) {
  console.log(USAGE);
  process.exit(name ? 0 : 1);
}

try {
  // Everything is worked out before anything is written, so a refusal leaves the project as it was.
  const { files, route } = await planFiles(name, fields);
  for (const [path, text] of files) await writeFile(join(root, path), text);
  console.log([...files.keys()].map((path) => `  wrote ${path}`).join('\n'));
  console.log(`
Next:
  1. Translate the new words in locales. Those that the project did not have yet are in English.
  2. Check who may do what, under "access" in the declaration.
  3. Say the same in tests/api/route-walk/expectations, which fails for a route that nobody has vouched for.
  4. Run npm start, and open ${route}.`);
} catch (error) {
  if (error instanceof Mistake) fail(error.message);
  throw error;
}
