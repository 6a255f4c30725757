import { Mistake } from './arguments.js';
import { camelCase, inWords, singular } from './names.js';

/** @import { Resource } from '@/schema/resource' */
/** @import { Messages } from '@locales/messages' */

/**
 * Adds an entry at the end of a list or an object.
 * @param {string} text
 * @param {RegExp} upToEnd Matches up to the bracket that closes it.
 * @param {string} entry
 * @returns {string}
 */
function append(text, upToEnd, entry) {
  if (!upToEnd.test(text)) throw new Mistake(`There is no place for this, so nothing was written:\n${entry}`);
  return text.replace(upToEnd, (found) => `${found.replace(/[,\s]*$/, '')},\n${entry}`);
}

/**
 * @param {string} text
 * @param {Resource} resource
 * @returns {string}
 */
export function addToRegistry(text, { name }) {
  const identifier = camelCase(name);
  if (new RegExp(`(const|function|import \\{) ${identifier}\\b`).test(text)) {
    throw new Mistake(`The registry already uses the name "${identifier}". Choose another.`);
  }
  const line = `import { ${identifier} } from './${name}';\n`;
  const imports = [...text.matchAll(/^import .* from '\.\/(.*)';\n/gm)];
  const previous = imports.findLast(([, file = '']) => file < name);
  const place = previous ? previous.index + previous[0].length : (imports[0]?.index ?? 0);
  return append(text.slice(0, place) + line + text.slice(place), /declarations = \[[^\]]*/, identifier);
}

/**
 * A field takes the word that another resource has for its name. One that is shared by all needs none.
 * @param {string} text
 * @param {Resource} resource
 * @param {Messages} messages
 * @returns {string}
 */
export function addWords(text, { name, fields }, messages) {
  const known = new Map(Object.values(messages.resources).flatMap((words) => Object.entries(words.fields)));
  const labels = Object.keys(fields)
    .filter((field) => !Object.hasOwn(messages.fields, field))
    .map((field) => [field, known.get(field) ?? inWords(field)]);
  const options = Object.entries(fields).flatMap(([key, field]) =>
    field.kind === 'choice'
      ? [[key, Object.fromEntries(field.options.map((option) => [option, inWords(String(option))]))]]
      : [],
  );
  const words = {
    one: inWords(singular(name)),
    many: inWords(name),
    fields: Object.fromEntries(labels),
    ...(options.length > 0 && { options: Object.fromEntries(options) }),
  };
  return append(text, /[\s,]*(?=\n\};\s*$)/, `'${name}': ${JSON.stringify(words, null, 2)}`);
}

/**
 * @param {string} text
 * @param {Resource} resource
 * @returns {string}
 */
export function addModuleWord(text, { name, page }) {
  return append(text, /\bmodules: \{[^}]*/, `'${page.module}': '${inWords(name)}'`);
}
