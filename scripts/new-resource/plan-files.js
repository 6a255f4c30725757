import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';
import { root } from '../lib/run.js';
import { Mistake, readFields } from './arguments.js';
import { draftResource } from './draft-resource.js';
import { addModuleWord, addToRegistry, addWords } from './edits.js';
import { camelCase } from './names.js';
import { declarationSource, migrationSource } from './sources.js';

/** @import { Resource } from '@/schema/resource' */
/** @typedef {typeof import('./project')} Project */

const MIGRATIONS = 'server/migrations';
const REGISTRY = 'src/resources/registry.ts';

/** @param {string} path */
const read = (path) => readFile(join(root, path), 'utf8');

/**
 * @param {string} path
 * @param {string} text
 * @returns {Promise<string>}
 */
async function formatted(path, text) {
  const filepath = join(root, path);
  return format(text, { ...(await resolveConfig(filepath)), filepath }).catch(
    (/** @type {Error} */ error) => {
      throw new Mistake(`${path} would not compile, so nothing was written. ${error.message}`);
    },
  );
}

/**
 * Runs the check that the server runs at start, and refuses the names of what is not declared.
 * @param {Project} project
 * @param {Resource} resource
 * @param {string[]} migrations
 * @returns {Promise<void>}
 */
async function requireSound(project, resource, migrations) {
  const { name } = resource;
  const [fault] = project.declarationFaults({
    resources: [...project.resources, resource],
    members: project.MEMBERS,
  });
  if (fault) throw new Mistake(project.describeFault(fault));

  const history = (await Promise.all(migrations.map((file) => read(`${MIGRATIONS}/${file}`)))).join('');
  const files = await readdir(join(root, 'src/resources'));
  const uses = {
    'a table': new RegExp(`table\\(\\s*(db,\\s*)?'${camelCase(name)}'`, 'i').test(history),
    'a module': Object.hasOwn(project.MODULE_RULES, name),
    'a file in src/resources': files.includes(`${name}.ts`),
  };
  const [use] = Object.entries(uses).find(([, isTaken]) => isTaken) ?? [];
  if (use) throw new Mistake(`"${name}" is already the name of ${use}. Choose another.`);
}

/**
 * @param {string} name
 * @param {string[]} specs
 * @returns {Promise<{ files: Map<string, string>, route: string }>} The text of each file to write, by its path.
 */
export async function planFiles(name, specs) {
  const fields = readFields(name, specs);
  /** @type {{ module: Project }} */
  const { module: project } = await runnerImport(join(root, 'scripts/new-resource/project.ts'), {
    root,
    resolve: { tsconfigPaths: true },
  });
  const resource = draftResource(name, fields, project.resources);
  const migrations = await readdir(join(root, MIGRATIONS));
  await requireSound(project, resource, migrations);

  const number = Math.max(...migrations.map((file) => parseInt(file) || 0)) + 1;
  const files = new Map([
    [`src/resources/${name}.ts`, declarationSource(resource)],
    [
      `${MIGRATIONS}/${String(number).padStart(4, '0')}-${name}.ts`,
      migrationSource(resource, project.columnSpec),
    ],
    [REGISTRY, addToRegistry(await read(REGISTRY), resource)],
  ]);
  for (const [language, messages] of Object.entries(project.locales)) {
    const [words, options] = [`locales/${language}/resources.ts`, `locales/${language}/options.ts`];
    files.set(words, addWords(await read(words), resource, messages));
    files.set(options, addModuleWord(await read(options), resource));
  }
  for (const [path, text] of files) files.set(path, await formatted(path, text));
  return { files, route: `/${resource.path}` };
}
