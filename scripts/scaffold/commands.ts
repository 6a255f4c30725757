import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { LANGUAGES } from '@/domain/preferences';
import { MODULE_RULES } from '@/resources/modules';
import { findResource, MEMBERS, resources } from '@/resources/registry';
import { declarationFaults, describeFault } from '@/schema/declaration-faults';
import type { Field } from '@/schema/field-types';
import { defineResource, manage, routeOf, scope, type Resource } from '@/schema/resource';
import { root } from '../lib/run.js';
import { camelCase, Mistake, readRequest, singular, takesDefault, USAGE, type Request } from './arguments';
import {
  addToDeclaration,
  addToRegistry,
  addWords,
  declarationSource,
  migrationSource,
  wordsSource,
} from './sources';

export { Mistake };

const MIGRATIONS = 'server/migrations';
const REGISTRY = 'src/resources/registry.ts';

/** The text of each file to write, by its path, and what the developer does next. */
interface Plan {
  files: Record<string, string>;
  next: string[];
}

const read = (path: string): string => readFileSync(join(root, path), 'utf8');
const exists = (path: string): boolean => existsSync(join(root, path));
const migrations = (): string[] => readdirSync(join(root, MIGRATIONS));
const targetOf = (field: Field): Resource | undefined =>
  'target' in field ? findResource(field.target) : undefined;

function nextMigration(subject: string): string {
  const number = Math.max(...migrations().map((file) => parseInt(file) || 0)) + 1;
  return `${MIGRATIONS}/${String(number).padStart(4, '0')}-${subject}.ts`;
}

function hasTable(table: string): boolean {
  const creation = new RegExp(`table\\(\\s*(db,\\s*)?'${table}'`, 'i');
  return migrations().some((file) => creation.test(read(`${MIGRATIONS}/${file}`)));
}

/** Runs the check that the server runs at start, on the declaration as it would be, and some that only new fields need. */
function requireSound(resource: Resource, { name, fields, unique }: Request): void {
  const stray = unique.flat().find((field) => !Object.hasOwn(resource.fields, field));
  if (stray !== undefined) throw new Mistake(`--unique names "${stray}", which is not a field of "${name}".`);

  const others = resources.filter((other) => other.name !== name);
  const [fault] = declarationFaults({ resources: [...others, resource], members: MEMBERS });
  if (fault) throw new Mistake(describeFault(fault));

  for (const [fieldName, field] of Object.entries(fields)) {
    if (targetOf(field)?.root)
      throw new Mistake(`Every row already belongs to its business. Leave "${fieldName}" out.`);
    if (field.kind === 'reference' && field.target === name && !field.optional) {
      throw new Mistake(`The first row would have none for "${fieldName}" to refer to. Add :optional to it.`);
    }
    if (field.kind === 'links' && field.table && hasTable(field.table)) {
      throw new Mistake(
        `"${fieldName}" needs a table "${field.table}", and there is one. Choose another name.`,
      );
    }
  }
}

/** A name if there is one, or else the day that it happened. */
function chooseTitle({ name, fields }: Request): string {
  const required = Object.entries(fields).filter(([, field]) => !field.optional && !('multiline' in field));
  const [title] = [
    ...required.filter(([key, { kind }]) => kind === 'text' && /(name|title|number|code)$/i.test(key)),
    ...['date', 'instant', 'text', 'integer'].flatMap((wanted) =>
      required.filter(([, { kind }]) => kind === wanted),
    ),
  ];
  if (title) return title[0];
  throw new Mistake(
    `"${name}" has no field to call a row by. Add a required text, date, instant or integer.`,
  );
}

/** The reference that puts a row in a supervisor's fleets, provided that they can pick all that it points at. */
function supervisedThrough({ fields }: Request): string | undefined {
  const entries = Object.entries(fields);
  if (entries.some(([, field]) => targetOf(field) && !targetOf(field)?.access.supervisor?.read))
    return undefined;
  return entries.find(([, field]) => {
    const kind = targetOf(field)?.access.supervisor?.read?.kind;
    return field.kind === 'reference' && !field.optional && (kind === 'through' || kind === 'mine');
  })?.[0];
}

function stepsToTry(resource: Resource): string[] {
  return [
    `Run npm run typecheck, and npx vitest run tests/contract -t "^${resource.name} ".`,
    `Run npm start, and open ${routeOf(resource)}.`,
  ];
}

function planResource(request: Request): Plan {
  const { name, fields, unique } = request;
  if (findResource(name))
    throw new Mistake(`"${name}" is already an entity. To add to it, run npm run new:field.`);
  const through = supervisedThrough(request);
  const resource = defineResource({
    name,
    path: singular(name),
    title: [chooseTitle(request)],
    fields,
    unique,
    access: { admin: manage(scope.business), ...(through && { supervisor: manage(scope.through(through)) }) },
    page: { module: name, roles: through ? ['admin', 'supervisor'] : ['admin'], icon: 'checklist' },
  });
  requireSound(resource, request);

  const [declaration, words] = [`src/resources/${name}.ts`, `locales/entities/${name}.ts`];
  const uses = {
    'a table': hasTable(camelCase(name)),
    'a module': Object.hasOwn(MODULE_RULES, name),
    'a file in src/resources': exists(declaration),
    'a file in locales/entities': exists(words),
  };
  const [use] = Object.entries(uses).find(([, isTaken]) => isTaken) ?? [];
  if (use) throw new Mistake(`"${name}" is already the name of ${use}. Choose another.`);

  return {
    files: {
      [declaration]: declarationSource(resource, request),
      [nextMigration(name)]: migrationSource(request, 'createResourceTable'),
      [REGISTRY]: addToRegistry(read(REGISTRY), name),
      [words]: wordsSource(request),
    },
    next: ['Check who may do what, under "access" in the declaration.', ...stepsToTry(resource)],
  };
}

function planFields(request: Request): Plan {
  const { name, fields, unique } = request;
  const resource = findResource(name);
  if (!resource) {
    throw new Mistake(
      `No entity is named "${name}". Name one of ${resources.map((known) => known.name).join(', ')}.`,
    );
  }
  if (resource.root || name === MEMBERS) {
    throw new Mistake(
      `The rows of "${name}" are also made outside their form. Add the field and its migration by hand.`,
    );
  }
  for (const [fieldName, field] of Object.entries(fields)) {
    if (Object.hasOwn(resource.fields, fieldName)) {
      throw new Mistake(`"${name}" already has a field "${fieldName}". Choose another name.`);
    }
    if (!field.optional && !('default' in field) && field.kind !== 'links') {
      const orDefault = takesDefault(field) ? ', or =VALUE for a default' : '';
      throw new Mistake(`The rows that are stored have no "${fieldName}". Add :optional to it${orDefault}.`);
    }
  }
  const alike = unique.find((names) => names.every((key) => 'default' in (fields[key] ?? {})));
  if (alike)
    throw new Mistake(
      `Every stored row would get the same "${alike}", so it cannot be unique. Make it :optional.`,
    );
  requireSound(
    {
      ...resource,
      fields: { ...resource.fields, ...fields },
      unique: [...(resource.unique ?? []), ...unique],
    },
    request,
  );

  const [declaration, words] = [`src/resources/${name}.ts`, `locales/entities/${name}.ts`];
  if (!exists(declaration)) throw new Mistake(`There is no ${declaration}. Move the declaration there.`);
  const wordFiles = exists(words)
    ? [[words, addWords(read(words), request)]]
    : LANGUAGES.map((language) => {
        const path = `locales/${language}/resources.ts`;
        return [path, addWords(read(path), request, language)];
      });
  const subject = Object.keys(fields)[0]?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return {
    files: {
      [declaration]: addToDeclaration(read(declaration), request),
      [nextMigration(`${name}-${subject}`)]: migrationSource(request, 'addFields'),
      ...Object.fromEntries(wordFiles),
    },
    next: [
      'If the declaration has a "list", name there what the grid should show, filter by or search.',
      ...stepsToTry(resource),
    ],
  };
}

async function formatted(path: string, text: string): Promise<string> {
  const filepath = join(root, path);
  return format(text, { ...(await resolveConfig(filepath)), filepath }).catch((error: Error) => {
    throw new Mistake(`${path} would not compile, so nothing was written. ${error.message}`);
  });
}

/** Answers with what to print. All is worked out before anything is written, so a refusal changes nothing. */
export async function scaffold(command: 'resource' | 'field', words: string[]): Promise<string> {
  if (words.some((word) => ['--help', '-h'].includes(word))) return USAGE;
  const { files, next } = (command === 'field' ? planFields : planResource)(readRequest(words));
  const texts = new Map<string, string>();
  for (const [path, text] of Object.entries(files)) texts.set(path, await formatted(path, text));
  for (const [path, text] of texts) writeFileSync(join(root, path), text);
  return [
    ...[...texts.keys()].map((path) => `  wrote ${path}`),
    '\nNext:',
    ...['Translate the new words: all but the commonest are in English.', ...next].map(
      (step, at) => `  ${at + 1}. ${step}`,
    ),
  ].join('\n');
}
